package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Article;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.stream.Collectors;

/** A person's classes, above their projects. Someone with none, who cannot start one, sees nothing of it. */
public final class ClassList extends Div {
    public ClassList(School school, Account account) {
        addClassName("stack");
        List<SchoolClass> classes = school.classes().list(account);
        setVisible(!classes.isEmpty() || account.canTeach() || account.role() == Account.Role.STUDENT);
        Div head = Layouts.div("row", Layouts.styled(new H2(text("classes.title")), "grow section-title"));
        head.add(
                account.canTeach()
                        ? Buttons.plain(
                                "graduation-cap",
                                text("classes.new"),
                                () -> FormDialog.prompt(
                                        text("classes.new"),
                                        text("classes.name"),
                                        "",
                                        text("classes.create"),
                                        title -> UI.getCurrent()
                                                .navigate(ClassView.addressOf(school.classes()
                                                        .create(account, title)
                                                        .id()))))
                        : Page.link("user-plus", text("code.title"), "code"));
        Div cards = Layouts.div("cards");
        for (SchoolClass joined : classes) {
            String about = joined.teaches()
                    ? text(
                            "classes.students",
                            school.classes().students(account, joined.id()).size())
                    : school.classes().teachers(account, joined.id()).stream()
                            .map(Account::displayName)
                            .collect(Collectors.joining(", "));
            cards.add(Layouts.styled(
                    new Article(Layouts.div(
                            "card-text",
                            Layouts.styled(
                                    new Anchor(ClassView.addressOf(joined.id()), joined.title()), "card-title clip"),
                            Layouts.span("muted clip", joined.archived() ? text("class.archived") : about))),
                    "card class-card"));
        }
        add(
                head,
                classes.isEmpty()
                        ? Layouts.span(
                                "muted", account.canTeach() ? text("classes.emptyTeacher") : text("classes.empty"))
                        : cards);
    }
}
