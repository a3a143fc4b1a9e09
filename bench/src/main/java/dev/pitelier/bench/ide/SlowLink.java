package dev.pitelier.bench.ide;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Forwards connections to a port on loopback, and delays what passes in each direction. */
final class SlowLink implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final Duration eachWay;

    SlowLink(int target, Duration roundTrip) throws IOException {
        eachWay = roundTrip.dividedBy(2);
        Thread.startVirtualThread(() -> accept(target));
    }

    int port() {
        return listener.getLocalPort();
    }

    private void accept(int target) {
        try {
            while (!listener.isClosed()) {
                Socket browser = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
                Thread.startVirtualThread(() -> forward(browser, server));
                Thread.startVirtualThread(() -> forward(server, browser));
            }
        } catch (IOException failure) {
            if (!listener.isClosed()) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    private void forward(Socket from, Socket to) {
        try (to;
                var later = Executors.newSingleThreadScheduledExecutor(
                        Thread.ofVirtual().factory())) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[65_536];
            for (int count = from.getInputStream().read(buffer);
                    count >= 0;
                    count = from.getInputStream().read(buffer)) {
                byte[] chunk = Arrays.copyOf(buffer, count);
                var unused = later.schedule(
                        () -> {
                            to.getOutputStream().write(chunk);
                            return true;
                        },
                        eachWay.toNanos(),
                        TimeUnit.NANOSECONDS);
            }
        } catch (IOException hungUp) {
            // Either end may close at any time, which ends the other too.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
