package dev.pitelier.ui.team;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Member;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Copyable;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who may open the project. Its owner also adds, changes and removes them here. */
public final class MembersDialog {
    private static final List<Integer> LINK_DAYS = List.of(1, 7, 30);

    private final Members members = Beans.of(Members.class);
    private final EditorSession session;
    private final Account account;
    private final ProjectId project;
    private final boolean owns;
    private final Div list = new Div();
    private final Div fresh = Layouts.div("stack unless-empty");
    private final Div links = new Div();
    private final FormDialog dialog;

    private MembersDialog(EditorSession session) {
        this.session = session;
        account = session.account();
        project = session.project().id();
        owns = session.project().access() == Access.OWNER;
        Div body = Layouts.div("stack", list);
        dialog = Layouts.styled(new FormDialog(text("members.title"), body), "members");
        if (owns) {
            body.addComponentAsFirst(byName());
            body.add(new H3(text("members.byLink")), byLink(), fresh, links);
        }
    }

    public static void install(Workbench workbench) {
        Action people = workbench.addToMenu(Action.of(
                text("members.title"),
                "users",
                () -> new MembersDialog(workbench.project().session()).show()));
        workbench.at(Workbench.Place.BAR_END).add(workbench.actions().tool(people));
    }

    private void show() {
        refresh();
        dialog.show();
    }

    private void change(Runnable change) {
        dialog.attempt(change);
        refresh();
    }

    private Component byName() {
        TextField name = FormDialog.field(text("members.username"), "");
        Select<Access> access = accessChoice(Access.EDITOR, text("members.newAccess"));
        Runnable add = () -> change(() -> {
            members.grant(account, project, name.getValue(), access.getValue());
            name.clear();
        });
        name.getElement()
                .addEventListener("keydown", key -> add.run())
                .setFilter("event.key === 'Enter' && !event.isComposing");
        return Layouts.div("row with-labels", name, access, Buttons.primary(text("members.add"), add));
    }

    private Component byLink() {
        Select<Access> access = accessChoice(Access.EDITOR, text("members.linkAccess"));
        Select<Integer> days = new Select<>();
        days.setAriaLabel(text("members.linkLife"));
        days.setItems(LINK_DAYS);
        days.setItemLabelGenerator(count -> count == 1 ? text("members.day") : text("members.days", count));
        days.setValue(LINK_DAYS.get(1));
        return Layouts.div(
                "row",
                access,
                days,
                Buttons.plain(
                        "link",
                        text("members.makeLink"),
                        () -> change(() -> {
                            String secret = members.invite(
                                    account, project, access.getValue(), Duration.ofDays(days.getValue()));
                            fresh.removeAll();
                            fresh.add(
                                    Copyable.address(text("members.link"), "join/" + secret),
                                    Layouts.span(
                                            "muted",
                                            account.isAdministrator()
                                                    ? text("members.linkAdviceAdministrator")
                                                    : text("members.linkAdvice")));
                        })));
    }

    private static Select<Access> accessChoice(Access initial, String label) {
        Select<Access> choice = new Select<>();
        choice.setAriaLabel(label);
        choice.setItems(Access.EDITOR, Access.VIEWER);
        choice.setItemLabelGenerator(MembersDialog::labelOf);
        choice.setValue(initial);
        return choice;
    }

    private static String labelOf(Access access) {
        return switch (access) {
            case OWNER -> text("members.owner");
            case EDITOR -> text("members.editor");
            case VIEWER -> text("members.viewer");
        };
    }

    private void refresh() {
        list.removeAll();
        members.list(account, project).forEach(member -> list.add(line(member)));
        links.removeAll();
        for (Members.Invitation link : owns ? members.invitations(account, project) : List.<Members.Invitation>of()) {
            long hours = Duration.between(Instant.now(), link.expiresAt()).toHours() + 1;
            String life =
                    hours > 48 ? text("members.daysLeft", Math.round(hours / 24.0)) : text("members.hoursLeft", hours);
            links.add(Layouts.div(
                    "row list-line",
                    Icon.of("link").create(),
                    new Span(labelOf(link.access())),
                    Layouts.span("muted grow", life),
                    Buttons.plain(
                            text("tokens.revoke"),
                            () -> change(() -> {
                                members.revoke(account, link);
                                fresh.removeAll();
                            }))));
        }
    }

    private Component line(Member member) {
        Account person = member.account();
        boolean isMe = person.id().equals(account.id());
        boolean isHere =
                session.present().stream().anyMatch(present -> present.id().equals(person.id()));
        Div line = Layouts.div(
                "row list-line",
                Layouts.span("clip", person.displayName()),
                Layouts.span(
                        "muted grow clip",
                        Stream.of(
                                        person.username().equalsIgnoreCase(person.displayName())
                                                ? ""
                                                : person.username(),
                                        isHere && !isMe ? text("members.here") : "")
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining(" · "))));
        if (owns && !isMe) {
            Select<Access> access = accessChoice(member.access(), text("members.accessOf", person.displayName()));
            access.addValueChangeListener(
                    chosen -> change(() -> members.grant(account, project, person.username(), chosen.getValue())));
            line.add(
                    access,
                    Buttons.tool(
                            "x",
                            text("members.remove", person.displayName()),
                            () -> change(() -> members.remove(account, project, person.id()))));
        } else {
            line.add(Layouts.span("muted", labelOf(member.access())));
        }
        if (isMe && !owns) {
            line.add(Buttons.plain(
                    text("members.leave"),
                    () -> FormDialog.confirm(
                            text("members.leaveTitle"), text("members.leaveQuestion"), text("members.leave"), () -> {
                                members.remove(account, project, account.id());
                                dialog.close();
                                UI.getCurrent().navigate("");
                            })));
        }
        return line;
    }
}
