package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import dev.pitelier.ide.history.Choice;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Copyable;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.QrCode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One link in the Share dialog: its address, the version that it plays, and its terms. */
final class LinkCard extends Div {
    private static final int COMMITS_OFFERED = 30;
    private static final List<Integer> DAYS = List.of(1, 7, 30, 365);

    /** A line of a drop-down list, and what choosing it does. */
    private record Choice(String label, Runnable action) {}

    private final EditorSession session;
    private final Versions versions;
    private final ShareLink link;
    private final ShareLink.Terms terms;
    private final Consumer<Runnable> change;

    /** {@code change} runs an edit, shows a refusal, and draws the cards again. */
    LinkCard(EditorSession session, ShareLink link, Consumer<Runnable> change) {
        this.session = session;
        this.link = link;
        this.change = change;
        versions = session.versions();
        terms = link.terms();
        addClassNames("row", "share-link");

        Input address = Layouts.styled(new Input(), "field grow");
        address.setReadOnly(true);
        address.setAriaLabel(text("share.link"));
        String game = link.isOpen() ? Beans.of(Premises.class).addressOfGame(link.path()) : link.path();
        Anchor open = Layouts.styled(new Anchor(game, Icon.of("external-link").create()), "tool");
        open.setTarget(AnchorTarget.BLANK);
        open.setTitle(text("share.open"));
        open.setAriaLabel(text("share.open"));
        Browser.withAddress(game, url -> {
            address.setValue(url);
            add(Layouts.styled(QrCode.of(url, text("share.qr")), "qr-code"));
        });
        add(Layouts.div(
                "stack grow",
                Layouts.div(
                        "row",
                        address,
                        Buttons.plain("copy", text("share.copy"), () -> Browser.copy(address.getValue())),
                        Buttons.plain(text("share.embed"), () -> showEmbed(address.getValue())),
                        open),
                Layouts.div("row", version(), audience(), expiry()),
                Layouts.div(
                        "row",
                        remix(),
                        Layouts.span(
                                "muted grow",
                                text(
                                        "share.about",
                                        Messages.ago(link.createdAt()),
                                        link.commit().substring(0, 7))),
                        revoke())));
    }

    private Component version() {
        List<Choice> choices = new ArrayList<>();
        String branch = terms.follows().orElse(session.branch());
        Choice latest = new Choice(text("share.latest", branch), () -> set(terms.following(Optional.of(branch))));
        choices.add(latest);
        Choice current = terms.follows().isPresent() ? latest : null;
        for (Commit commit : versions.log(COMMITS_OFFERED)) {
            choices.add(new Choice(
                    commit.shortId() + " " + commit.subject(), () -> versions.moveLink(link.id(), commit.id())));
            current = current == null && commit.id().equals(link.commit()) ? choices.getLast() : current;
        }
        return choice(
                text("share.version"),
                choices,
                Objects.requireNonNullElseGet(
                        current, () -> new Choice(link.commit().substring(0, 7), () -> {})));
    }

    private Component audience() {
        List<Choice> choices = Stream.of(ShareLink.Audience.values())
                .map(audience -> new Choice(
                        switch (audience) {
                            case LISTED -> text("share.listed");
                            case UNLISTED -> text("share.unlisted");
                            case MEMBERS -> text("share.members");
                        },
                        () -> set(terms.withAudience(audience))))
                .toList();
        return choice(
                text("share.audience"), choices, choices.get(terms.audience().ordinal()));
    }

    private Component expiry() {
        List<Choice> choices = new ArrayList<>(
                List.of(new Choice(text("share.never"), () -> set(terms.withExpiry(Optional.empty())))));
        for (int days : DAYS) {
            choices.add(new Choice(
                    days == 1 ? text("members.day") : text("members.days", days),
                    () -> set(terms.withExpiry(Optional.of(Instant.now().plus(Duration.ofDays(days)))))));
        }
        Choice current = terms.expiresAt()
                .map(end -> new Choice(timeLeft(end), () -> {}))
                .orElse(choices.getFirst());
        return choice(text("share.expiry"), choices, current);
    }

    private String timeLeft(Instant end) {
        long hours = Duration.between(Instant.now(), end).toHours() + 1;
        if (link.hasExpired()) {
            return text("share.expired");
        }
        return hours > 48 ? text("members.daysLeft", Math.round(hours / 24.0)) : text("members.hoursLeft", hours);
    }

    private Component remix() {
        Checkbox box = new Checkbox(text("share.remix"), terms.remixable());
        box.setEnabled(session.canEdit());
        box.addValueChangeListener(ticked -> change.accept(() -> set(terms.withRemix(ticked.getValue()))));
        return box;
    }

    private Component revoke() {
        NativeButton button = Buttons.button(
                "link",
                () -> FormDialog.confirm(
                        text("share.revokeTitle"),
                        text("share.revokeQuestion"),
                        text("share.revoke"),
                        () -> change.accept(() -> versions.revoke(link.id()))),
                new Span(text("share.revoke")));
        button.setEnabled(session.canEdit());
        return button;
    }

    private Component choice(String label, List<Choice> choices, Choice current) {
        Select<Choice> select = new Select<>();
        select.setAriaLabel(label);
        select.setItems(Stream.concat(Stream.of(current).filter(choice -> !choices.contains(choice)), choices.stream())
                .toList());
        select.setItemLabelGenerator(Choice::label);
        select.setValue(current);
        select.setEnabled(session.canEdit());
        select.addValueChangeListener(chosen -> change.accept(chosen.getValue().action()));
        return select;
    }

    private void set(ShareLink.Terms newTerms) {
        versions.changeLink(link.id(), newTerms);
    }

    private void showEmbed(String address) {
        String snippet =
                "<iframe src=\"%s\" title=\"%s\" width=\"960\" height=\"540\" allow=\"fullscreen; gamepad; autoplay\"></iframe>"
                        .formatted(escapeHtml4(address), escapeHtml4(link.title()));
        new FormDialog(
                        text("share.embed"),
                        Layouts.note(text("share.embedAdvice")),
                        new Copyable(text("share.snippet"), snippet))
                .show();
    }
}
