package dev.pitelier.server.security;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import dev.pitelier.ide.storage.Tokens;
import org.springframework.stereotype.Component;

/** The content security policy of the IDE's pages: nothing loads from, or is sent to, any other origin. */
@Component
final class PagePolicy implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1L;

    /** Vaadin's client and TeaVM's loader both build functions from text, and Vaadin and CodeMirror add style elements. */
    private static final String POLICY =
            "default-src 'none'; script-src 'self' 'nonce-NONCE' 'unsafe-eval'; style-src 'self' 'unsafe-inline';"
                    + " connect-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; font-src 'self' data:; worker-src 'self';"
                    + " frame-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'";

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(page -> {
            String nonce = Tokens.random(24);
            page.getDocument().getElementsByTag("script").attr("nonce", nonce);
            page.getVaadinResponse().setHeader("Content-Security-Policy", POLICY.replace("NONCE", nonce));
        });
    }
}
