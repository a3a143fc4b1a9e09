package dev.pitelier.ui.project;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scripts.Lineage;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A session as one page sees it. Its listeners run with the page locked, and {@link #files} moves on only as they are
 * told, so all panels show the same moment.
 */
public final class OpenProject implements AutoCloseable {
    private final EditorSession session;
    private final List<Consumer<FilesChanged>> changeListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<ProjectEvent>> eventListeners = new CopyOnWriteArrayList<>();
    private final Map<ResPath, Read> read = new HashMap<>();
    private final Runnable stopListening;
    private Snapshot files;
    private NodeCatalog catalog;
    private String catalogStamp;
    private @Nullable SearchPath searchPath;

    private record Read(String stamp, Object meaning) {}

    public OpenProject(EditorSession session, UI page) {
        this.session = session;
        files = session.files();
        catalog = NodeCatalog.load(files);
        catalogStamp = catalog.stamp(files);
        stopListening = session.listen(event -> deliver(page, event));
    }

    private void deliver(UI page, ProjectEvent event) {
        try {
            var unused = page.access(() -> {
                catchUp();
                eventListeners.forEach(listener -> listener.accept(event));
            });
        } catch (UIDetachedException gone) {
            session.close();
        }
    }

    public EditorSession session() {
        return session;
    }

    /** False for a viewer, whose page then offers nothing that would change the project. */
    public boolean canEdit() {
        return session.canEdit();
    }

    public Snapshot files() {
        return files;
    }

    public NodeCatalog catalog() {
        return catalog;
    }

    public void onChange(Consumer<FilesChanged> listener) {
        changeListeners.add(listener);
    }

    public <E extends ProjectEvent> void on(Class<E> type, Consumer<E> listener) {
        eventListeners.add(event -> {
            if (type.isInstance(event)) {
                listener.accept(type.cast(event));
            }
        });
    }

    /** Brings the page up to the latest saved files now, without waiting to be told of them. */
    public void catchUp() {
        Snapshot now = session.files();
        if (now.revision() == files.revision()) {
            return;
        }
        FilesChanged changed = FilesChanged.between(files, now);
        files = now;
        read.keySet().removeAll(changed.paths());
        if (changed.listChanged()) {
            searchPath = null;
        }
        if (!catalog.stamp(now).equals(catalogStamp)) {
            catalog = NodeCatalog.load(now);
            catalogStamp = catalog.stamp(now);
        }
        changeListeners.forEach(listener -> listener.accept(changed));
    }

    /** Changes any files as one step to undo. {@code change} runs on the project's writer, and must not touch the page. */
    public void change(String label, Consumer<Draft> change) {
        session.change(label, draft -> {
            List<ResPath> before = draft.list();
            change.accept(draft);
            if (!draft.list().equals(before)) {
                Registry.noteWritten(draft, Set.of());
            }
        });
        catchUp();
    }

    public void editText(String label, ResPath path, UnaryOperator<String> edit) {
        change(label, draft -> draft.writeText(path, edit.apply(draft.text(path))));
    }

    /** Edits a TOML file in place. */
    public void editToml(String label, ResPath path, UnaryOperator<TomlDocument> edit) {
        editText(
                label,
                path,
                text -> edit.apply(TomlDocument.parse(path.path(), Diagnostic.Kind.PROJECT, text))
                        .text());
    }

    /** Gives the ids of the nodes that the edit added. */
    public List<String> editScene(ResPath path, String label, SceneEdit edit) {
        List<String> created = session.editScene(label, path, edit).created();
        catchUp();
        return created;
    }

    /** Moves files and folders. References to them follow. */
    public void move(Map<ResPath, ResPath> moves) {
        session.move(moves);
        catchUp();
    }

    public List<ResPath> filesOf(FileKind kind) {
        return files.list().stream().filter(path -> path.kind() == kind).toList();
    }

    /** The file that a reference in another file names, if it exists. */
    public Optional<ResPath> resolve(ResPath from, String written) {
        return written.isEmpty()
                ? Optional.empty()
                : new PathResolver(files).tryResolve(from, written).filter(files::exists);
    }

    public Optional<ResPath> mainScene() {
        return resolve(ResPath.SETTINGS, catalog.settings().mainScene());
    }

    /** Where the browser gets a file. The address changes when the file does. */
    public String addressOf(ResPath path) {
        return Addresses.file(session, path, files.exists(path) ? files.stamp(path) : "");
    }

    /** @throws ProblemException if it cannot be read, as do the methods below */
    public SceneDocument scene(ResPath path) {
        return session.scene(path);
    }

    public AtlasData atlas(ResPath path) {
        return atlasFile(path).data(files);
    }

    public AtlasFile atlasFile(ResPath path) {
        return meaning(path, AtlasFile.class, () -> AtlasFile.parse(path, files.text(path)));
    }

    public TileMapData map(ResPath path) {
        return meaning(
                path,
                TileMapData.class,
                () -> MapFile.parse(path, files.text(path)).data());
    }

    /** A script that does not parse has no classes. */
    public ScriptFacts script(ResPath path) {
        return meaning(path, ScriptFacts.class, () -> ScriptFacts.of(path, files.read(path)));
    }

    /** A class and then those that it inherits from, as far as they are in the project's own files. */
    public List<ScriptClass> lineage(ResPath script, String className) {
        return Lineage.of(script, className, this::script, this::searchPath);
    }

    private SearchPath searchPath() {
        if (searchPath == null) {
            searchPath = SearchPath.ofGame(
                    filesOf(FileKind.SCRIPT).stream().map(ResPath::toString).toList());
        }
        return searchPath;
    }

    private <T> T meaning(ResPath path, Class<T> type, Supplier<T> reader) {
        Read known = read.get(path);
        if (known == null || !type.isInstance(known.meaning()) || !known.stamp().equals(files.stamp(path))) {
            known = new Read(files.stamp(path), reader.get());
            read.put(path, known);
        }
        return type.cast(known.meaning());
    }

    @Override
    public void close() {
        stopListening.run();
        session.close();
    }
}
