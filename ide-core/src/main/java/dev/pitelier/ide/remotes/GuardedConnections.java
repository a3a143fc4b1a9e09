package dev.pitelier.ide.remotes;

import dev.pitelier.ide.rules.Quotas;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.HttpConnectionFactory;
import org.eclipse.jgit.transport.http.JDKHttpConnection;

/** The connections of one fetch or push. Each is checked against the policy, and together they may read only so much. */
final class GuardedConnections implements HttpConnectionFactory {
    private final RemotePolicy policy;
    private final Quotas quotas;
    private final AtomicLong received = new AtomicLong();

    GuardedConnections(RemotePolicy policy, Quotas quotas) {
        this.policy = policy;
        this.quotas = quotas;
    }

    @Override
    public HttpConnection create(URL url) throws IOException {
        return create(url, Proxy.NO_PROXY);
    }

    @Override
    public HttpConnection create(URL url, Proxy proxy) throws IOException {
        policy.checkReachable(url.toString());
        var connection = new JDKHttpConnection(url, proxy) {
            @Override
            public InputStream getInputStream() throws IOException {
                return counted(super.getInputStream());
            }
        };
        connection.setInstanceFollowRedirects(false);
        if (policy.certificates().isPresent()) {
            try {
                connection.configure(null, trust(policy.certificates().get()), null);
            } catch (GeneralSecurityException e) {
                throw new IOException("The file in pitelier.remotes.certificates holds no usable certificate", e);
            }
        }
        return connection;
    }

    private InputStream counted(InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                quotas.checkProject(0, received.addAndGet(count));
                return count;
            }
        };
    }

    private static TrustManager[] trust(Path pem) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = Files.newInputStream(pem)) {
            for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority-" + store.size(), certificate);
            }
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory.getTrustManagers();
    }
}
