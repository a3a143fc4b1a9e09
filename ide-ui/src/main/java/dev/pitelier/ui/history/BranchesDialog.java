package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.session.Branches;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.project.Addresses;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;

/** The project's branches: to switch to, start, merge into this one, or delete. */
final class BranchesDialog {
    private final EditorSession session;
    private final Branches branches;
    private final Div list = new Div();
    private final FormDialog dialog;

    BranchesDialog(EditorSession session) {
        this.session = session;
        branches = session.branches();
        NativeButton create = Buttons.plain("plus", text("branches.new"), this::create);
        create.setVisible(session.canEdit());
        dialog = Layouts.styled(
                new FormDialog(
                        text("branches.title"),
                        Layouts.styled(new Paragraph(text("branches.advice")), "muted"),
                        list,
                        Layouts.div("row", create)),
                "wide");
    }

    void show() {
        refresh();
        dialog.show();
    }

    private void refresh() {
        list.removeAll();
        branches.list().forEach(branch -> list.add(line(branch)));
    }

    private Component line(BranchRefs.Branch branch) {
        String name = branch.name();
        Div line = Layouts.div(
                "row list-line",
                Icon.of("git-branch").create(),
                ListAndDetail.twoLines(
                        name,
                        text(
                                "branches.about",
                                branch.tip().author(),
                                Messages.ago(branch.tip().time()),
                                branch.tip().subject())));
        line.getElement().setAttribute("data-branch", name);
        if (name.equals(session.branch())) {
            line.add(Layouts.span("muted", text("branches.here")));
            return line;
        }
        if (session.canEdit() && branch.ahead() > 0) {
            line.add(Buttons.plain(
                    "git-merge",
                    text("branches.merge", session.branch()),
                    () -> dialog.attempt(
                            () -> MergeDialog.start(branches.merge(name), session.branch(), name, this::refresh))));
        }
        line.add(Buttons.plain(text("branches.switch"), () -> open(name)));
        if (session.canEdit() && !name.equals(Repositories.MAIN_BRANCH)) {
            line.add(Buttons.tool("trash-2", text("branches.delete", name), () -> delete(branch)));
        }
        return line;
    }

    private void open(String name) {
        UI.getCurrent()
                .getPage()
                .setLocation("project/" + session.project().id()
                        + (name.equals(Repositories.MAIN_BRANCH) ? "" : "?branch=" + Addresses.encoded(name)));
    }

    private void create() {
        TextField name = FormDialog.field(text("branches.name"), "");
        var withChanges = new Checkbox(text("branches.withChanges"), true);
        withChanges.setVisible(!session.versions().changes().isEmpty());
        new FormDialog(text("branches.new"), name, withChanges).ask(text("branches.create"), () -> {
            String typed = name.getValue().strip().replaceAll("\\s+", "-");
            branches.create(typed, withChanges.isVisible() && withChanges.getValue());
            open(typed);
        });
        name.focus();
    }

    private void delete(BranchRefs.Branch branch) {
        String question = branch.ahead() > 0
                ? text("branches.deleteUnmerged", session.branch())
                : text("branches.deleteMerged", session.branch());
        FormDialog.confirm(text("branches.delete", branch.name()), question, text("branches.deleteVerb"), () -> {
            branches.delete(branch.name());
            refresh();
        });
    }
}
