package dev.pitelier.cli.ide;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;

/** Finds the address by which others on the local network reach this computer. It sends nothing. */
final class LanAddress {
    private LanAddress() {}

    static Optional<String> find() throws SocketException {
        var found = new ArrayList<InetAddress>();
        for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (card.isUp()
                    && !card.isLoopback()
                    && !card.getName().matches("(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun).*")) {
                card.inetAddresses()
                        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                        .forEach(found::add);
            }
        }
        return found.stream()
                .max(Comparator.comparing(InetAddress::isSiteLocalAddress))
                .map(InetAddress::getHostAddress);
    }
}
