package dev.pitelier.assets.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.engine.pack.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;

/**
 * @param from the address that answered, after redirects
 */
public record Download(URI from, Bytes content) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int MOST_REDIRECTS = 5;

    /**
     * Empty if the server has no such file.
     *
     * @throws ProblemException if it cannot be reached, refuses, or sends more than an asset may hold
     */
    public static Optional<Download> of(String address, String accepted) {
        String shown = address.replaceFirst("//[^/]*@", "//");
        try {
            URI uri = URI.create(address);
            for (int hop = 0;
                    hop <= MOST_REDIRECTS && String.valueOf(uri.getScheme()).matches("https?");
                    hop++) {
                var connection = (HttpURLConnection) uri.toURL().openConnection();
                connection.setConnectTimeout((int) PATIENCE.toMillis());
                connection.setReadTimeout((int) PATIENCE.toMillis());
                connection.setInstanceFollowRedirects(false);
                connection.setRequestProperty("Accept", accepted);
                if (uri.getUserInfo() != null)
                    connection.setRequestProperty(
                            "Authorization",
                            "Basic "
                                    + Base64.getEncoder()
                                            .encodeToString(uri.getUserInfo().getBytes(UTF_8)));
                int status = connection.getResponseCode();
                String next = connection.getHeaderField("Location");
                if (status == 404) return Optional.empty();
                if (status / 100 == 3
                        && next != null
                        && !(uri.getScheme().equals("https") && next.startsWith("http:"))) {
                    uri = uri.resolve(next);
                    continue;
                }
                if (status != 200) throw failure(shown, "the server answered " + status);
                try (InputStream in = connection.getInputStream()) {
                    byte[] bytes = in.readNBytes((int) Limits.ASSET_BYTES + 1);
                    if (bytes.length > Limits.ASSET_BYTES)
                        throw failure(shown, "it is larger than the limit of 100 MB");
                    return Optional.of(new Download(uri, Bytes.of(bytes)));
                }
            }
            throw failure(shown, "it does not lead to a file by HTTP or HTTPS");
        } catch (IOException | IllegalArgumentException e) {
            throw failure(
                    shown,
                    e instanceof UnknownHostException
                            ? "there is no such host"
                            : String.valueOf(e.getMessage()).replace(address, shown));
        }
    }

    private static ProblemException failure(String address, String reason) {
        return new ProblemException(
                Diagnostic.Kind.PROJECT,
                Location.PROJECT,
                "cannot fetch " + address + ": " + reason,
                "Check the address and the network.");
    }
}
