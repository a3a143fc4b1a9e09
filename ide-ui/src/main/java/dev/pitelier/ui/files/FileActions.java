package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.assets.importing.Importer;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.pictures.NewPicture;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeScripts;
import dev.pitelier.ui.scene.NodeTypes;
import dev.pitelier.ui.sounds.SoundPage;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Outline;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Making, moving, copying and deleting files. Each is one step to undo. */
final class FileActions {
    static final String SCOPE = "files";

    final Action library;
    final Action upload;
    private final OpenProject project;
    private final Navigator navigator;
    private final Outline outline;
    private final List<Action> making;
    private final List<Action> clipping;
    private final List<Action> changing;
    private List<ResPath> selection = List.of();
    private List<ResPath> clipboard = List.of();
    private boolean cutting;

    FileActions(OpenProject project, Navigator navigator, Outline outline, Actions actions) {
        this.project = project;
        this.navigator = navigator;
        this.outline = outline;
        boolean edits = project.canEdit();
        BooleanSupplier some = () -> !selection().isEmpty();
        BooleanSupplier one = () -> selection().size() == 1;
        BooleanSupplier oneFile =
                () -> one.getAsBoolean() && project.files().exists(selection().getFirst());
        Action newScene = Action.of(text("files.newScene"), "clapperboard", this::newScene)
                .keys("Alt+N");
        Action newScript = Action.of(text("script.new"), "file-code", this::newScript);
        upload = Action.of(
                        text("files.upload"),
                        "upload",
                        () -> outline.getElement()
                                .executeJs("this.closest('pitelier-drop-zone').choose($0)", folderOr("assets")))
                .onlyIf(edits);
        library = Action.of(text("library.title"), "library-big", () -> new LibraryDialog(project, this::reveal).show())
                .onlyIf(edits);
        making = List.of(
                newScene.onlyIf(edits),
                newScript.onlyIf(edits),
                Action.of(
                                text("picture.new"),
                                "image-plus",
                                () -> NewPicture.ask(project, newAsset("sprite.png"), this::showNew))
                        .onlyIf(edits),
                Action.of(
                                text("sound.new"),
                                "audio-waveform",
                                () -> SoundPage.askNew(project, newAsset("sound.wav"), this::showNew))
                        .onlyIf(edits),
                Action.of(text("files.newFolder"), "folder-plus", this::newFolder)
                        .onlyIf(edits),
                upload,
                library);
        clipping = List.of(
                keyed(text("files.cut"), "scissors", "Ctrl+X", () -> remember(true))
                        .when(some),
                keyed(text("files.copy"), "copy", "Ctrl+C", () -> remember(false))
                        .when(some),
                keyed(text("files.paste"), "clipboard-paste", "Ctrl+V", this::paste)
                        .when(() -> !clipboard.isEmpty()),
                keyed(text("files.duplicate"), "copy-plus", "Ctrl+D", () -> copy(selection(), ResPath::folder))
                        .when(some));
        changing = List.of(
                keyed(
                                text("files.rename"),
                                "pencil",
                                "F2",
                                () -> outline.startRenaming(
                                        selection().getFirst().path()))
                        .when(one),
                Action.of(text("files.copyPath"), "link", this::copyPath).when(one),
                Action.of(
                                text("files.openText"),
                                "file-text",
                                () -> navigator.openText(selection().getFirst(), 1, 1))
                        .when(() -> oneFile.getAsBoolean()
                                && selection().getFirst().kind().isText()),
                Action.of(
                                text("files.import"),
                                "import",
                                () -> FileImports.run(
                                        project, navigator, selection().getFirst()))
                        .onlyIf(edits)
                        .when(() -> oneFile.getAsBoolean()
                                && Importer.canImport(
                                        project.files(), selection().getFirst())),
                Action.of(text("files.download"), "download", this::download).when(oneFile),
                keyed(text("files.delete"), "trash", "Delete Backspace", this::delete)
                        .when(some));
        menu().forEach(group -> group.forEach(actions::add));
    }

    List<Action> making() {
        return making;
    }

    List<List<Action>> menu() {
        return List.of(making, clipping, changing);
    }

    void select(List<String> ids) {
        selection = ids.stream().map(ResPath::of).toList();
    }

    void reveal(List<ResPath> paths) {
        selection = paths;
        outline.select(paths.stream().map(ResPath::path).toList());
    }

    void rename(ResPath path, String name) {
        ResPath renamed = project.files().exists(path) && !name.contains(".")
                ? FilePrompts.withExtension(path.sibling(name).path(), path.extension())
                : path.sibling(name);
        project.move(Map.of(path, renamed));
        reveal(List.of(renamed));
    }

    void move(List<ResPath> paths, String folder) {
        Map<ResPath, ResPath> moves = new LinkedHashMap<>();
        topmost(paths).stream()
                .filter(path -> !path.folder().equals(folder) && !path.path().equals(folder))
                .forEach(path -> moves.put(path, inFolder(folder, path.name())));
        if (!moves.isEmpty()) {
            project.move(moves);
            reveal(List.copyOf(moves.values()));
        }
    }

    /** The folder itself, or the one that holds the file. */
    String folderOf(ResPath path) {
        return project.files().exists(path) ? path.folder() : path.path();
    }

    private Action keyed(String label, String icon, String keys, Runnable work) {
        return Action.of(label, icon, work).keys(keys).in(SCOPE).onlyIf(project.canEdit());
    }

    private List<ResPath> selection() {
        return selection.stream()
                .filter(path -> project.files().exists(path)
                        || project.files().folders().contains(path))
                .toList();
    }

    private static List<ResPath> topmost(List<ResPath> paths) {
        return paths.stream()
                .filter(path -> paths.stream().noneMatch(other -> !other.equals(path) && path.isWithin(other)))
                .toList();
    }

    /** A selected folder, or else the usual one for this kind of file. */
    private String folderOr(String usual) {
        return selection().stream()
                .filter(path -> !project.files().exists(path))
                .map(ResPath::path)
                .findFirst()
                .orElse(usual);
    }

    private static ResPath inFolder(String folder, String name) {
        return ResPath.of(folder.isEmpty() ? name : folder + "/" + name);
    }

    private void newScene() {
        TextField path = FilePrompts.pathField(
                inFolder(folderOr("scenes"), "new_scene.ptscn").path());
        Select<String> root = new Select<>();
        root.setLabel(text("files.rootType"));
        root.setItems(NodeTypes.offered(project).stream().map(NodeType::name).toList());
        root.setValue("Node2D");
        new FormDialog(text("files.newScene"), path, root).ask(text("file.create"), () -> {
            ResPath file = FilePrompts.free(project, path.getValue(), "ptscn");
            create(
                    text("files.newScene"),
                    file,
                    Scene.of(root.getValue(), Names.pascalCase(file.stem())).toText());
        });
        path.focus();
    }

    private void newScript() {
        FilePrompts.askNew(
                project,
                text("script.new"),
                inFolder(folderOr("scripts"), "new_script.py").path(),
                file -> create(text("script.new"), file, NodeScripts.starter(file)));
    }

    private void create(String label, ResPath file, String content) {
        project.change(label, draft -> draft.writeText(file, content));
        showNew(file);
    }

    private String newAsset(String name) {
        return inFolder(folderOr("assets"), name).path();
    }

    private void showNew(ResPath file) {
        reveal(List.of(file));
        navigator.open(file);
    }

    private void newFolder() {
        FilePrompts.askNew(
                project,
                text("files.newFolder"),
                inFolder(folderOr(""), "new_folder").path(),
                folder -> {
                    project.change(text("files.newFolder"), draft -> draft.createFolder(folder));
                    reveal(List.of(folder));
                });
    }

    private void remember(boolean cut) {
        clipboard = selection();
        cutting = cut;
    }

    private void paste() {
        String folder = selection().stream().map(this::folderOf).findFirst().orElse("");
        if (cutting) {
            move(clipboard, folder);
            clipboard = List.of();
        } else {
            copy(clipboard, path -> folder);
        }
    }

    private void copy(List<ResPath> paths, Function<ResPath, String> folder) {
        List<ResPath> copies = new ArrayList<>();
        project.change(
                text("files.copy"),
                draft -> topmost(paths).forEach(path -> {
                    copies.add(draft.freePath(inFolder(folder.apply(path), path.name())));
                    draft.copy(path, copies.getLast());
                }));
        reveal(copies);
    }

    private void delete() {
        List<ResPath> paths = topmost(selection());
        project.change(text("files.delete"), draft -> paths.forEach(draft::delete));
        Toasts.news(text("files.deleted", paths.stream().map(ResPath::name).collect(Collectors.joining(", "))));
    }

    private void copyPath() {
        Browser.copy(selection().getFirst().toString());
    }

    private void download() {
        Browser.download(
                project.addressOf(selection().getFirst()),
                selection().getFirst().name());
    }
}
