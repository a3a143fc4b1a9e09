package dev.pitelier.ide.remotes;

import dev.pitelier.ide.rules.Refusal;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The outside servers that projects may talk to.
 *
 * @param hosts the allowed names. {@code *} allows any, and {@code *.example.org} any under that one
 * @param privateHosts names that are allowed even though they lead to a private address, such as the school's own server
 * @param certificates a PEM file of the authorities to trust instead of Java's own
 */
public record RemotePolicy(List<String> hosts, List<String> privateHosts, Optional<Path> certificates) {
    public static final RemotePolicy NONE = new RemotePolicy(List.of(), List.of(), Optional.empty());

    /** Those of IANA's special-purpose registries, for IPv4. */
    private static final List<Range> SPECIAL = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3")
            .map(Range::parse)
            .toList();

    private record Range(int start, int bits) {
        static Range parse(String text) {
            int[] parts = Arrays.stream(text.split("[./]", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            return new Range(parts[0] << 24 | parts[1] << 16 | parts[2] << 8 | parts[3], parts[4]);
        }

        boolean holds(int address) {
            return (address ^ start) >>> (Integer.SIZE - bits) == 0;
        }
    }

    /** Checks what can be told from an address alone, and gives it in the form to store. */
    URI parse(String address) {
        URI uri;
        try {
            uri = new URI(address.strip());
        } catch (URISyntaxException e) {
            uri = URI.create("");
        }
        if (!"https".equalsIgnoreCase(uri.getScheme()) || uri.getHost() == null || uri.getRawFragment() != null) {
            throw Refusal.invalid("Give the repository's HTTPS address, such as https://example.org/team/game.git.");
        }
        if (uri.getRawUserInfo() != null) {
            throw Refusal.invalid("Leave the username and token out of the address, and put them in their own fields.");
        }
        if (!matches(hosts, uri) && !matches(privateHosts, uri)) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    "This server may not reach " + uri.getHost()
                            + ". Its administrator can allow that with the setting pitelier.remotes.hosts.");
        }
        return uri;
    }

    /** Comes before every connection, so also after every redirect. */
    void checkReachable(String address) throws UnknownHostException {
        URI uri = parse(address);
        if (!matches(privateHosts, uri)
                && !Arrays.stream(InetAddress.getAllByName(uri.getHost())).allMatch(RemotePolicy::isPublic)) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    uri.getHost()
                            + " is a private address. The administrator can allow it with the setting pitelier.remotes.private-hosts.");
        }
    }

    private static boolean matches(List<String> patterns, URI uri) {
        String host = uri.getHost().toLowerCase(Locale.ROOT);
        return patterns.stream()
                .map(pattern -> pattern.strip().toLowerCase(Locale.ROOT))
                .anyMatch(pattern -> pattern.equals("*")
                        || pattern.equals(host)
                        || (pattern.startsWith("*.") && host.endsWith(pattern.substring(1))));
    }

    static boolean isPublic(InetAddress address) {
        int first = ByteBuffer.wrap(address.getAddress()).getInt();
        if (address instanceof Inet4Address) {
            return SPECIAL.stream().noneMatch(range -> range.holds(first));
        }
        // Global unicast, without the blocks for protocols (Teredo), documentation and 6to4, which can wrap an IPv4
        // address.
        return first >>> 29 == 1 && first >>> 9 != 0x20010000 >>> 9 && first != 0x20010db8 && first >>> 16 != 0x2002;
    }
}
