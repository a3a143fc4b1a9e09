package dev.pitelier.ui.admin;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.checks.CheckQueue;
import dev.pitelier.ide.people.PersonalData;
import dev.pitelier.ide.people.Usage;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.pages.Sections;
import dev.pitelier.ui.pages.Sheet;
import dev.pitelier.ui.widgets.Layouts;
import jakarta.annotation.security.PermitAll;
import java.util.List;

/** The server at a glance, its people and its log. */
@Route("admin")
@PermitAll
public final class AdminView extends Page {
    private static final int SHOWN_ENTRIES = 200;

    private final Ide ide;
    private final DataFolder data;
    private final School school;
    private final PersonalData personalData;

    public AdminView(SignedIn signedIn, Ide ide, DataFolder data, School school, PersonalData personalData) {
        super(signedIn, ide.accounts());
        this.ide = ide;
        this.data = data;
        this.school = school;
        this.personalData = personalData;
    }

    @Override
    protected String build(Main main, BeforeEnterEvent event) {
        Accounts.requireAdministrator(account);
        Sections sections = new Sections(text("admin.title"));
        sections.addSection("users", text("admin.people"), () -> {
            Usage usage = Usage.measure(ide.database(), data);
            return List.of(
                    figures(usage), new PeopleList(account, ide.accounts(), personalData, usage, sections::refresh));
        });
        sections.addSection("history", text("admin.log"), this::log);
        main.add(new H1(text("admin.title")), sections);
        return text("admin.title");
    }

    private Component figures(Usage usage) {
        CheckQueue.Load load = school.queue().load();
        return Layouts.div(
                "figures",
                figure(
                        text("admin.people"),
                        String.valueOf(ide.accounts().list(account).size()),
                        ide.database().isEmbedded() ? text("admin.embedded") : text("admin.postgres")),
                figure(
                        text("admin.projects"),
                        String.valueOf(usage.total().projects()),
                        text("admin.published", PeopleList.size(usage.publishedBytes()))),
                figure(
                        text("admin.storage"),
                        PeopleList.size(usage.total().bytes() + usage.publishedBytes()),
                        text("admin.free", PeopleList.size(usage.freeBytes()))),
                figure(
                        text("admin.queue"),
                        String.valueOf(load.waiting()),
                        text("admin.running", load.running(), load.workers(), load.finished())));
    }

    private static Component figure(String label, String value, String note) {
        return Layouts.div(
                "figure",
                Layouts.span("muted", label),
                Layouts.span("figure-value", value),
                Layouts.span("muted", note));
    }

    private List<Component> log() {
        Input filter = Layouts.filter(text("admin.filter"));
        Div list = new Div(entries(""));
        filter.addValueChangeListener(change -> {
            list.removeAll();
            list.add(entries(filter.getValue()));
        });
        return List.of(
                Layouts.div(
                        "row",
                        Layouts.span("muted grow", text("admin.logAdvice", SHOWN_ENTRIES, AuditLog.KEPT.toDays())),
                        filter),
                list);
    }

    private Component entries(String username) {
        Sheet sheet = new Sheet(
                text("admin.log"),
                List.of(
                        text("log.time"),
                        text("log.actor"),
                        text("log.deed"),
                        text("log.subject"),
                        text("log.detail")));
        for (AuditLog.Entry entry : ide.accounts().audit().latest(username, SHOWN_ENTRIES)) {
            sheet.addRow(
                    Layouts.span("muted", Dates.show(entry.time())),
                    new Span(entry.actor().orElse(text("log.erased"))),
                    new Span(text("deed." + entry.deed())),
                    new Span(entry.subject().orElse(text("log.erased"))),
                    Layouts.span("muted", entry.detail()));
        }
        return sheet;
    }
}
