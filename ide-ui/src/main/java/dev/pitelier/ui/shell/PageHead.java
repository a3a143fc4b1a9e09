package dev.pitelier.ui.shell;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.internal.JacksonUtils;
import com.vaadin.flow.server.DefaultErrorHandler;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.Toasts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Puts the IDE's script, styles and text into the page ahead of Vaadin's own script, so that our elements are defined
 * before any view gives them a property.
 */
public final class PageHead implements VaadinServiceInitListener {
    @Override
    public void serviceInit(ServiceInitEvent event) {
        String script = addressOf("ide.js");
        String styles = addressOf("ide.css");
        event.getSource().addSessionInitListener(start -> start.getSession().setErrorHandler(PageHead::reportFault));
        event.addIndexHtmlRequestListener(response -> {
            Document page = response.getDocument();
            String messages = JacksonUtils.mapToJson(
                            Messages.forBrowser(response.getVaadinRequest().getLocale()))
                    .toString();
            // Addresses are relative to <base>, so they must come after it.
            Element base = Objects.requireNonNull(page.head().selectFirst("base"));
            base.after(page.createElement("script").attr("type", "module").attr("src", script));
            base.after(page.createElement("link").attr("rel", "stylesheet").attr("href", styles));
            base.after(
                    page.createElement("meta").attr("name", "pitelier-messages").attr("content", messages));
        });
        event.getSource()
                .addUIInitListener(start ->
                        start.getUI().getReconnectDialogConfiguration().setDialogText(text("connection.lost")));
    }

    private static void reportFault(ErrorEvent fault) {
        new DefaultErrorHandler().error(fault);
        if (UI.getCurrent() != null && !(fault.getThrowable() instanceof UIDetachedException)) {
            Toasts.problem(text("fault.advice"));
        }
    }

    /** The address changes with the content, so that no browser keeps an old build. */
    private static String addressOf(String file) {
        try (InputStream content = PageHead.class.getResourceAsStream("/META-INF/resources/ide/" + file)) {
            Objects.requireNonNull(content, () -> file + " is not built. Run: node ide-ui/build.mjs");
            return "ide/" + file + "?v=" + Integer.toHexString(Arrays.hashCode(content.readAllBytes()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
