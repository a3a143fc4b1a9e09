package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.remotes.Remote;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import java.util.Optional;

/** Makes a project from an outside Git repository. */
public final class ImportDialog {
    private ImportDialog() {}

    public static Component button(Account account) {
        return Buttons.plain("git-branch", text("import.git"), () -> show(account));
    }

    private static void show(Account account) {
        Remotes remotes = Beans.of(Remotes.class);
        Projects projects = Beans.of(Projects.class);
        var fields = new RemoteFields(Optional.empty());
        var dialog = new FormDialog(text("import.gitTitle"), fields);
        dialog.getFooter()
                .add(
                        Buttons.plain(text("dialog.cancel"), dialog::close),
                        Buttons.primary(
                                text("import.verb"),
                                () -> dialog.attempt(() -> {
                                    Remote remote =
                                            remotes.describe(fields.address(), fields.username(), fields.token());
                                    Waiting.on(
                                            dialog, () -> remotes.importProject(projects, account, remote), project -> {
                                                dialog.close();
                                                UI.getCurrent().navigate("project/" + project.id());
                                            });
                                })));
        dialog.open();
    }
}
