package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.progressbar.ProgressBar;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.server.streams.DownloadHandler;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.Exports;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import org.jspecify.annotations.Nullable;

/** Makes a download of the game as it is now. Closing the dialog cancels it. */
public final class ExportDialog {
    private final EditorSession session;
    private final Select<Exports.Target> target = new Select<>();
    private final Div status = Layouts.div("stack");
    private final FormDialog dialog;
    private Exports.@Nullable Job job;

    private ExportDialog(EditorSession session) {
        this.session = session;
        target.setAriaLabel(text("export.target"));
        target.setItems(Exports.Target.values());
        target.setItemLabelGenerator(ExportDialog::labelOf);
        target.setValue(Exports.Target.WEB);
        dialog = new FormDialog(
                text("export.title"),
                Layouts.div("row", Layouts.styled(target, "grow"), Buttons.primary(text("export.start"), this::start)),
                status);
        dialog.addDetachListener(closed -> cancel());
        status.getElement().setAttribute("role", "status");
    }

    public static void install(Workbench workbench) {
        workbench.addToMenu(Action.of(
                text("export.title"), "download", () -> show(workbench.project().session())));
    }

    static void show(EditorSession session) {
        new ExportDialog(session).dialog.show();
    }

    private static String labelOf(Exports.Target target) {
        return switch (target) {
            case WEB -> text("export.web");
            case SINGLE_FILE -> text("export.singleFile");
            case WINDOWS -> "Windows";
            case MACOS -> "macOS";
            case LINUX -> "Linux";
        };
    }

    private void start() {
        cancel();
        UI page = UI.getCurrent();
        // Each job has a panel of its own, so that a cancelled one's last words go nowhere.
        Div panel = Layouts.div("stack");
        dialog.attempt(() -> {
            session.applyTyping();
            job = Beans.of(Exports.class)
                    .start(session.files(), target.getValue(), page.accessLater(state -> show(panel, state), () -> {}));
            show(panel, new Exports.State.Working(text("export.waiting")));
            status.add(panel);
        });
    }

    private void show(Div panel, Exports.State state) {
        panel.removeAll();
        switch (state) {
            case Exports.State.Working working -> {
                ProgressBar bar = new ProgressBar();
                bar.setIndeterminate(true);
                bar.getElement().setAttribute("aria-label", working.step());
                panel.add(
                        bar,
                        Layouts.div(
                                "row",
                                Layouts.span("muted grow", working.step()),
                                Buttons.plain(text("export.cancel"), this::cancel)));
            }
            case Exports.State.Done done -> {
                Anchor download = new Anchor(
                        DownloadHandler.forFile(done.file().toFile(), done.name()),
                        text("export.download", done.name()));
                panel.add(Layouts.styled(download, "button primary"));
                if (done.needsJava()) {
                    panel.add(Layouts.note(text("export.needsJava")));
                }
            }
            case Exports.State.Failed failed -> panel.add(Layouts.notice("error", failed.reason()));
        }
    }

    private void cancel() {
        if (job != null) {
            job.close();
        }
        status.removeAll();
    }
}
