package dev.pitelier.bench.measure;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Runs the main class that its first argument names, and then ends this process and all that it started, whether or not
 * the benchmark failed. The threads of a browser's driver or a server would keep it alive.
 */
public final class Launcher {
    /** Time for a browser to close by itself, which also deletes its profile. */
    private static final int GRACE_SECONDS = 5;

    private Launcher() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Runtime.getRuntime().addShutdownHook(new Thread(Launcher::endChildren));
        try {
            Class.forName("dev.pitelier.bench." + arguments[0])
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (InvocationTargetException failure) {
            failure.getTargetException().printStackTrace();
            System.exit(1);
        }
        System.exit(0);
    }

    private static void endChildren() {
        List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
        CompletableFuture.allOf(children.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
