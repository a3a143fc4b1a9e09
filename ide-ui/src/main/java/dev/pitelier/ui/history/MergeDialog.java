package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import dev.pitelier.assets.merge.Side;
import dev.pitelier.ide.history.Choice;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.Branches;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries a merge through, and asks which value to keep wherever both sides changed one thing. */
final class MergeDialog {
    private static final int MOST_SHOWN = 100;
    private static final int MOST_CHARACTERS = 2_000;

    private final Branches.Merging merging;
    private final String ours;
    private final String theirs;
    private final Runnable done;
    private final Map<String, Side> answers = new HashMap<>();
    private final List<Runnable> markers = new ArrayList<>();

    private MergeDialog(Branches.Merging merging, String ours, String theirs, Runnable done) {
        this.merging = merging;
        this.ours = ours;
        this.theirs = theirs;
        this.done = done;
    }

    /** @param ours with {@code theirs}, what to call the two sides */
    static void start(Branches.Merging merging, String ours, String theirs, Runnable done) {
        new MergeDialog(merging, ours, theirs, done).attempt();
    }

    private void attempt() {
        HostedBranch.Merge merge = merging.attempt(answers);
        if (merge instanceof HostedBranch.Merge.NeedsAnswers(List<Choice> choices)) {
            ask(choices);
        } else {
            Toasts.news(
                    merge instanceof HostedBranch.Merge.Done
                            ? text("merge.done", theirs, ours)
                            : text("merge.nothing", theirs, ours));
            done.run();
        }
    }

    private void ask(List<Choice> all) {
        List<Choice> choices = all.subList(0, Math.min(all.size(), MOST_SHOWN));
        Div list = Layouts.div("stack");
        choices.forEach(choice -> list.add(Layouts.div(
                "merge-choice",
                Layouts.div("row", Layouts.span("grow", choice.label()), Layouts.span("muted", choice.path())),
                option(choice, Side.OURS),
                option(choice, Side.THEIRS))));
        Div wholesale = Layouts.div(
                "row",
                Buttons.plain(text("merge.all", ours), () -> answer(all, Side.OURS)),
                Buttons.plain(text("merge.all", theirs), () -> answer(all, Side.THEIRS)));
        wholesale.setVisible(all.size() > 1);
        Paragraph advice = Layouts.styled(new Paragraph(text("merge.advice")), "muted");
        Layouts.styled(new FormDialog(text("merge.title", theirs, ours), advice, wholesale, list), "wide")
                .ask(text("merge.verb"), () -> {
                    if (!choices.stream().map(Choice::key).allMatch(answers::containsKey)) {
                        throw Refusal.invalid(text("merge.unanswered"));
                    }
                    attempt();
                });
    }

    private Component option(Choice choice, Side side) {
        String value = side == Side.OURS ? choice.ours() : choice.theirs();
        NativeButton option = Buttons.button(
                "merge-option",
                () -> answer(List.of(choice), side),
                Layouts.span("muted", side == Side.OURS ? ours : theirs),
                Layouts.span(
                        "merge-value",
                        value.length() > MOST_CHARACTERS ? value.substring(0, MOST_CHARACTERS) + "…" : value));
        markers.add(() -> Buttons.setPressed(option, answers.get(choice.key()) == side));
        Buttons.setPressed(option, false);
        return option;
    }

    private void answer(List<Choice> choices, Side side) {
        choices.forEach(choice -> answers.put(choice.key(), side));
        markers.forEach(Runnable::run);
    }
}
