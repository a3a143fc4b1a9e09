package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.templates.Templates;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Pictures;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** The starter sprites, tiles and sounds, from which a person copies what they want into {@code assets/}. */
final class LibraryDialog {
    /** A window in which the library's 16-pixel sprites are as large as a game's characters should be. */
    private static final int SMALL_WIDTH = 320;

    private static final int SMALL_HEIGHT = 180;

    private final OpenProject project;
    private final Consumer<List<ResPath>> onAdded;
    private final Map<String, byte[]> library = Templates.starterLibrary();
    private final Set<ResPath> chosen = new LinkedHashSet<>();
    private final Checkbox shrink = new Checkbox(text("library.small", SMALL_WIDTH, SMALL_HEIGHT));

    LibraryDialog(OpenProject project, Consumer<List<ResPath>> onAdded) {
        this.project = project;
        this.onAdded = onAdded;
    }

    void show() {
        Div cards = Layouts.div("cards library");
        library.keySet().stream()
                .map(ResPath::of)
                .filter(path -> path.kind() == FileKind.IMAGE || path.kind() == FileKind.SOUND)
                .sorted(Comparator.comparing(ResPath::kind))
                .forEach(path -> cards.add(card(path)));
        Paragraph advice = Layouts.styled(new Paragraph(text("library.advice")), "muted");
        // Later on, another size would move what has been laid out.
        shrink.setVisible(project.filesOf(FileKind.IMAGE).isEmpty()
                && project.catalog().settings().windowWidth() > 2 * SMALL_WIDTH);
        Layouts.styled(new FormDialog(text("library.title"), advice, shrink, cards), "wide")
                .ask(text("library.add"), this::add);
    }

    private Component card(ResPath path) {
        boolean sound = path.kind() == FileKind.SOUND;
        Component picture = sound ? FileIcons.of(path).create() : Pictures.of(bytes(path), "");
        // An animation's sheet is a row of square frames, of which the first is shown.
        picture.setClassName(
                "first-frame",
                path.folder().equals("sprites")
                        && library.containsKey(
                                path.sibling(path.stem() + ".ptatlas").path()));
        NativeButton card = Buttons.button("card", () -> {}, picture, new Span(path.stem()));
        Buttons.setPressed(card, false);
        card.addClickListener(click -> {
            boolean nowChosen = chosen.add(path) || !chosen.remove(path);
            Buttons.setPressed(card, nowChosen);
            if (sound && nowChosen) {
                card.getElement()
                        .executeJs(
                                "window.pitelier.playSound($0)",
                                Base64.getEncoder().encodeToString(bytes(path)));
            }
        });
        return card;
    }

    private void add() {
        if (chosen.isEmpty()) {
            throw Refusal.invalid(text("library.noneChosen"));
        }
        List<ResPath> added = new ArrayList<>();
        project.change(
                text("library.title"),
                draft -> chosen.forEach(path -> {
                    ResPath wanted = ResPath.of("assets/" + path.name());
                    boolean isThere = draft.exists(wanted) && Arrays.equals(draft.read(wanted), bytes(path));
                    ResPath target = isThere ? wanted : draft.freePath(wanted);
                    draft.write(target, bytes(path));
                    byte[] atlas =
                            library.get(path.sibling(path.stem() + ".ptatlas").path());
                    ResPath atlasTarget = target.sibling(target.stem() + ".ptatlas");
                    if (atlas != null && !draft.exists(atlasTarget)) {
                        TomlDocument document = TomlDocument.parse(
                                atlasTarget.path(), Diagnostic.Kind.ATLAS, new String(atlas, StandardCharsets.UTF_8));
                        draft.writeText(
                                atlasTarget,
                                document.with(List.of("texture"), TomlValue.of(target.toString()))
                                        .text());
                    }
                    added.add(atlas == null ? target : atlasTarget);
                }));
        if (shrink.getValue()) {
            project.editToml(
                    text("settings.title"),
                    ResPath.SETTINGS,
                    settings -> settings.with(List.of("project", "window_width"), TomlValue.of((long) SMALL_WIDTH))
                            .with(List.of("project", "window_height"), TomlValue.of((long) SMALL_HEIGHT)));
        }
        // Only one is selected, or dragging any of them would drag them all.
        onAdded.accept(added.subList(0, 1));
    }

    private byte[] bytes(ResPath path) {
        return Objects.requireNonNull(library.get(path.path()));
    }
}
