package dev.pitelier.ui.widgets;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import java.util.function.Consumer;

/** The few things that only the browser itself can do. */
public final class Browser {
    private Browser() {}

    /** Runs a command that an element offers. */
    public static void run(String command) {
        UI.getCurrent().getPage().executeJs("window.pitelier.run($0)", command);
    }

    /** Gives the whole address of a path on this server, as this browser reaches it. A proxy hides that from us. */
    public static void withAddress(String path, Consumer<String> use) {
        UI.getCurrent()
                .getPage()
                .executeJs("return new URL($0, document.baseURI).href", path.replaceFirst("^/", ""))
                .then(String.class, use::accept);
    }

    public static void copy(String content) {
        UI.getCurrent()
                .getPage()
                .executeJs("return window.pitelier.copy($0)", content)
                .then(Boolean.class, copied -> {
                    if (Boolean.TRUE.equals(copied)) {
                        Toasts.news(text("clipboard.copied"));
                    } else {
                        new FormDialog(text("clipboard.refused"), FormDialog.field(text("clipboard.byHand"), content))
                                .show();
                    }
                });
    }

    public static void download(String address, String name) {
        UI.getCurrent().getPage().executeJs("window.pitelier.download($0, $1)", address, name);
    }
}
