package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.UI;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work that waits on another server, without holding up the person's pages meanwhile. */
final class Waiting {
    private Waiting() {}

    /** The dialog is disabled until it ends, and shows why if it is refused. */
    static <T> void on(FormDialog dialog, Supplier<T> work, Consumer<T> then) {
        UI page = UI.getCurrent();
        HtmlContainer progress = Layouts.element("progress");
        progress.getElement().setAttribute("aria-label", text("remote.waiting"));
        dialog.getHeader().add(progress);
        dialog.setEnabled(false);
        Thread.ofPlatform().name("outside-git").daemon().start(() -> {
            var task = new FutureTask<>(work::get);
            task.run();
            page.accessLater(
                            () -> {
                                progress.removeFromParent();
                                dialog.setEnabled(true);
                                dialog.attempt(() -> {
                                    if (task.state() == Future.State.FAILED) {
                                        throw task.exceptionNow() instanceof RuntimeException failure
                                                ? failure
                                                : new IllegalStateException(task.exceptionNow());
                                    }
                                    then.accept(task.resultNow());
                                });
                            },
                            () -> {})
                    .run();
        });
    }
}
