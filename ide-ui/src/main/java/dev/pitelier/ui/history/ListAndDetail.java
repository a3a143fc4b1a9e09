package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A list of entries on the left, and the chosen one on the right. */
class ListAndDetail extends Div {
    static final int MOST_FILES = 40;

    protected final Div side = Layouts.div("versions-side");
    protected final Div list = Layouts.div("scroll");
    protected final Div detail = Layouts.div("scroll versions-detail");

    private final List<NativeButton> entries = new ArrayList<>();

    ListAndDetail() {
        addClassName("versions-page");
        detail.getElement().setAttribute("tabindex", "0");
        side.add(list);
        add(side, detail);
    }

    protected final void clear() {
        entries.clear();
        list.removeAll();
        detail.removeAll();
    }

    /** The first one made is shown at once. The caller adds it to the list. */
    protected final NativeButton entry(Supplier<List<Component>> shown, Component... content) {
        int index = entries.size();
        Runnable choose = () -> {
            entries.forEach(each -> Buttons.setPressed(each, each == entries.get(index)));
            detail.removeAll();
            detail.add(shown.get());
        };
        entries.add(Buttons.button("entry", choose, content));
        if (index == 0) {
            choose.run();
        }
        return entries.get(index);
    }

    protected static Component twoLines(String first, String second) {
        return Layouts.div("grow two-lines", Layouts.span("clip", first), Layouts.span("muted clip", second));
    }

    protected static Component playButton(EditorSession session, Commit commit) {
        Anchor play = Layouts.styled(
                new Anchor(
                        "api/projects/%s/commits/%s/play"
                                .formatted(session.project().id(), commit.id()),
                        Icon.of("play").create(),
                        new Span(text("commits.play"))),
                "button");
        play.setTarget(AnchorTarget.BLANK);
        return play;
    }

    /** The diffs of the first files, with the manifest last since it only follows the others. */
    protected static List<Component> diffs(List<ChangedFile> files, Function<ChangedFile, Component> diff) {
        List<Component> shown = new ArrayList<>(
                manifestLast(files).stream().limit(MOST_FILES).map(diff).toList());
        if (files.size() > MOST_FILES) {
            shown.add(Layouts.note(text("diff.more", files.size() - MOST_FILES)));
        }
        return shown;
    }

    protected static List<ChangedFile> manifestLast(List<ChangedFile> files) {
        return files.stream()
                .sorted(Comparator.comparing(file -> file.path().equals(ResPath.ASSET_MANIFEST.path())))
                .toList();
    }
}
