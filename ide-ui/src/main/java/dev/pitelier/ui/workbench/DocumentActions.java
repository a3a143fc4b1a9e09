package dev.pitelier.ui.workbench;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Picker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Opening, closing and splitting tabs. The browser remembers which were open, and which were used last. */
final class DocumentActions {
    private static final int RECENT_FILES = 10;

    private final OpenProject project;
    private final Documents documents;
    private final List<ResPath> recent = new ArrayList<>();
    private boolean restored;

    private record Remembered(List<String> open, List<String> recent) {}

    DocumentActions(Workbench workbench) {
        project = workbench.project();
        documents = workbench.documents();
        Actions actions = workbench.actions();
        BooleanSupplier any = () -> documents.front().isPresent();
        Action open = workbench.addToMenu(
                Action.of(text("documents.open"), "folder-open", this::pickFile).keys("Ctrl+O Ctrl+P"));
        Action split = actions.add(Action.of(text("documents.split"), "columns-2", documents::splitFront)
                .keys("Ctrl+\\")
                .when(() -> documents
                        .front()
                        .filter(path -> path.kind().isText() || documents.isTextInFront())
                        .isPresent()));
        actions.add(Action.of(text("documents.close"), "x", documents::closeFront)
                .keys("Alt+W")
                .when(any));
        actions.add(Action.of(text("documents.next"), "chevron-right", () -> documents.cycle(1))
                .keys("Alt+PageDown")
                .when(any));
        actions.add(Action.of(text("documents.previous"), "chevron-left", () -> documents.cycle(-1))
                .keys("Alt+PageUp")
                .when(any));
        documents.addTools(actions.tool(split));
        documents.showWhenEmpty(
                Layouts.emptyState("folder-open", text("documents.none"), Buttons.plain(open.label(), open::run)));
        documents.onChange(() -> remember(workbench));
        Events.on(workbench, "editor-remembered", Remembered.class, remembered -> {
            restore(remembered);
            remember(workbench);
        });
    }

    private void restore(Remembered remembered) {
        List<ResPath> open = existing(remembered.open());
        List<ResPath> used = existing(remembered.recent());
        open.forEach(documents::open);
        used.stream().findFirst().filter(open::contains).ifPresent(documents::open);
        used.stream().filter(path -> !recent.contains(path)).forEach(recent::add);
        restored = true;
    }

    private List<ResPath> existing(List<String> paths) {
        return paths.stream()
                .flatMap(path -> ResPath.tryOf(path).stream())
                .filter(project.files()::exists)
                .toList();
    }

    private void remember(Component workbench) {
        documents.front().ifPresent(front -> {
            recent.remove(front);
            recent.addFirst(front);
        });
        if (restored) {
            workbench
                    .getElement()
                    .setPropertyBean(
                            "remembered",
                            new Remembered(
                                    documents.paths().stream()
                                            .map(ResPath::path)
                                            .toList(),
                                    recent.stream()
                                            .limit(RECENT_FILES)
                                            .map(ResPath::path)
                                            .toList()));
        }
    }

    private void pickFile() {
        List<ResPath> paths = Stream.concat(
                        recent.stream().limit(RECENT_FILES).filter(project.files()::exists),
                        project.files().list().stream())
                .distinct()
                .toList();
        FilePrompts.addFiles(new Picker(), project, paths, documents::open).open(text("documents.open"));
    }
}
