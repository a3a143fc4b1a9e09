package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import dev.pitelier.assets.importing.Importer;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Outline;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.workbench.Documents;
import dev.pitelier.ui.workbench.Workbench;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The project's folders and files. Files from the desktop can be dropped on it. */
public final class FilePanel extends Section {
    /** A project with more files than this starts with its folders closed. */
    private static final int FEW_FILES = 12;

    private final OpenProject project;
    private final Outline outline = new Outline(text("files.name"));
    private final FileActions actions;
    private final boolean folded;

    private record Uploaded(List<String> paths) {}

    public static void install(Workbench workbench) {
        FilePanel panel = new FilePanel(workbench.project(), workbench.documents(), workbench.actions());
        workbench.at(Workbench.Place.LEFT).add(Layouts.splitter("files", false, true), panel);
        Documents documents = workbench.documents();
        workbench
                .actions()
                .add(Action.of(
                                text("files.reveal"),
                                "folder-search",
                                () -> panel.actions.reveal(
                                        documents.front().stream().toList()))
                        .when(() -> documents.front().isPresent()));
        Events.on(
                workbench,
                "files-uploaded",
                Uploaded.class,
                uploaded -> panel.received(
                        uploaded.paths().stream().map(ResPath::of).toList(), documents));
    }

    private void received(List<ResPath> paths, Navigator navigator) {
        project.catchUp();
        actions.reveal(paths.stream().limit(1).toList());
        paths.stream()
                .filter(path -> Importer.canImport(project.files(), path))
                .toList()
                .forEach(path -> Refusals.shown(() -> FileImports.run(project, navigator, path)));
    }

    private FilePanel(OpenProject project, Navigator navigator, Actions all) {
        this.project = project;
        folded = project.files().list().size() > FEW_FILES;
        actions = new FileActions(project, navigator, outline, all);
        addClassNames("dock", "dock-files");
        getElement().setAttribute("aria-label", text("files.title")).setAttribute("data-scope", FileActions.SCOPE);
        HtmlContainer zone = Layouts.styled(Layouts.element("pitelier-drop-zone", outline), "panel");
        Component create = Menus.tool("plus", text("files.new"), List.of(actions.making()));
        add(
                Layouts.div(
                        "strip",
                        new H2(text("files.title")),
                        create,
                        all.tool(actions.upload),
                        all.tool(actions.library)),
                zone);

        outline.onSelect(actions::select);
        outline.onOpen(id -> {
            if (project.files().exists(ResPath.of(id))) {
                navigator.open(ResPath.of(id));
            }
        });
        outline.onRename((id, name) -> actions.rename(ResPath.of(id), name));
        if (project.canEdit()) {
            outline.onDrop(
                    "files",
                    "files",
                    drop -> actions.move(
                            drop.ids().stream().map(ResPath::of).toList(),
                            drop.target().isEmpty() ? "" : actions.folderOf(ResPath.of(drop.target()))));
        }

        Menus.context(outline, actions.menu());
        project.onChange(change -> {
            if (change.listChanged()) {
                refresh();
            }
        });
        refresh();
    }

    private void refresh() {
        Map<String, List<ResPath>> byFolder = Stream.concat(
                        project.files().folders().stream(), project.files().list().stream())
                .sorted(Comparator.comparing(project.files()::exists)
                        .thenComparing(ResPath::name, String.CASE_INSENSITIVE_ORDER))
                .collect(Collectors.groupingBy(ResPath::folder));
        List<Outline.Row> rows = new ArrayList<>();
        addRows(rows, byFolder, "", 0);
        outline.setRows(rows);
    }

    private void addRows(List<Outline.Row> rows, Map<String, List<ResPath>> byFolder, String folder, int depth) {
        for (ResPath path : byFolder.getOrDefault(folder, List.of())) {
            boolean isFolder = !project.files().exists(path);
            Icon icon = isFolder ? FileIcons.FOLDER : FileIcons.of(path);
            boolean closed = isFolder && folded && !Set.of("scenes", "scripts").contains(path.path());
            rows.add(new Outline.Row(
                    path.path(),
                    depth,
                    path.name(),
                    icon.name(),
                    icon.tone(),
                    path.toString(),
                    false,
                    isFolder,
                    closed,
                    List.of()));
            if (isFolder) {
                addRows(rows, byFolder, path.path(), depth + 1);
            }
        }
    }
}
