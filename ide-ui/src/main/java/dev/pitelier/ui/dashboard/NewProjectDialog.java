package dev.pitelier.ui.dashboard;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;

/** Asks for a name and a template, and opens the new project. */
final class NewProjectDialog {
    private final Projects projects;
    private final Account account;
    private final TemplateCards cards = new TemplateCards(this::choose);
    private String template = TemplateCards.EMPTY;

    NewProjectDialog(Projects projects, Account account) {
        this.projects = projects;
        this.account = account;
    }

    void show(String suggestedTemplate) {
        choose(suggestedTemplate);
        TextField title = FormDialog.field(text("dashboard.name"), text("dashboard.usualName"));
        Layouts.styled(new FormDialog(text("dashboard.new"), title, cards), "wide")
                .ask(text("file.create"), () -> {
                    Project made = template.equals(TemplateCards.EMPTY)
                            ? projects.createEmpty(account, title.getValue())
                            : projects.createFromTemplate(account, title.getValue(), template);
                    ProjectCard.open(made.id());
                });
        title.focus();
    }

    private void choose(String id) {
        template = id;
        cards.mark(id);
    }
}
