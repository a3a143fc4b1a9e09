package dev.pitelier.ide.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.ide.rules.FileNaming;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Splice;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The changes of one step, to any number of files. It reads as the project will once the step is done. If anything
 * throws before the step ends, none of it happens.
 */
public final class Draft implements WritableFiles {
    private final Snapshot base;
    private final Blobs blobs;
    private final Quotas quotas;
    private final Map<DocumentId, FileChange> changes = new LinkedHashMap<>();
    private final Map<ResPath, Optional<DocumentId>> paths = new HashMap<>();
    private final Map<ResPath, Boolean> folders = new TreeMap<>();
    private final Map<DocumentId, List<Splice>> typed = new HashMap<>();
    private @Nullable Map<String, ResPath> spellings;

    private final Map<ResPath, DocumentId> formerIds;

    /** @param formerIds the file that last moved away from each path */
    Draft(Snapshot base, Blobs blobs, Quotas quotas, Map<ResPath, DocumentId> formerIds) {
        this.formerIds = formerIds;
        this.base = base;
        this.blobs = blobs;
        this.quotas = quotas;
    }

    @Override
    public List<ResPath> list() {
        return Stream.concat(base.list().stream(), paths.keySet().stream())
                .distinct()
                .filter(this::exists)
                .sorted()
                .toList();
    }

    @Override
    public boolean exists(ResPath path) {
        return idAt(path).isPresent();
    }

    public boolean isFolder(ResPath path) {
        return folders.getOrDefault(path, base.folders().contains(path));
    }

    @Override
    public byte[] read(ResPath path) {
        return paths.containsKey(path) ? base.read(path, state(path).content()) : base.read(path);
    }

    byte[] read(ResPath path, Content content) {
        return base.read(path, content);
    }

    @Override
    public long size(ResPath path) {
        return paths.containsKey(path) ? state(path).content().size() : base.size(path);
    }

    @Override
    public String stamp(ResPath path) {
        return paths.containsKey(path) ? ContentHash.hex(read(path)) : base.stamp(path);
    }

    /** The file's text, with its byte order mark and line ends. */
    @Override
    public String text(ResPath path) {
        if (!exists(path)) {
            throw missing(path);
        }
        return (paths.containsKey(path) ? decode(state(path)) : base.editableText(path))
                .orElseThrow(() -> Refusal.invalid(path.path() + " is not a text file."));
    }

    /** Creates or replaces a text file. Editors that have it open keep their place. */
    @Override
    public void writeText(ResPath path, String text) {
        if (exists(path)
                && (paths.containsKey(path) ? decode(state(path)) : base.editableText(path))
                        .filter(text::equals)
                        .isPresent()) {
            return;
        }
        put(path, new Content.Text(text));
    }

    /** Creates or replaces a file. */
    @Override
    public void write(ResPath path, byte[] bytes) {
        quotas.checkFile(path, bytes.length);
        if (!exists(path) || size(path) > quotas.fileBytes() || !Arrays.equals(read(path), bytes)) {
            put(path, blobs.keep(bytes));
        }
    }

    /** Creates or replaces a file with what was uploaded. */
    public void write(ResPath path, Upload upload) {
        put(path, blobs.keep(upload.file()));
    }

    /** Makes a folder and those above it. One that exists is fine. */
    public void createFolder(ResPath path) {
        if (!isFolder(path)) {
            checkFree(path, true);
            createParent(path);
            folders.put(path, true);
            spellings().put(path.folded(), path);
        }
    }

    /** Deletes a file, or a folder with all that it holds. */
    @Override
    public void delete(ResPath path) {
        for (ResPath file : filesWithin(path)) {
            FileChange change = touch(file);
            vacate(file);
            changes.put(change.id(), new FileChange(change.id(), change.before(), null));
        }
        foldersWithin(path).forEach(this::removeFolder);
    }

    /** Moves a file or a folder, and leaves references to it as they are. */
    @Override
    public void move(ResPath from, ResPath to) {
        if (to.isWithin(from) && !to.equals(from)) {
            throw Refusal.invalid("A folder cannot be moved into itself.");
        }
        List<ResPath> movedFolders = foldersWithin(from);
        List<FileChange> moved = filesWithin(from).stream().map(this::touch).toList();
        moved.forEach(change -> vacate(requireNonNull(change.after()).path()));
        movedFolders.forEach(this::removeFolder);
        checkFree(to, !movedFolders.isEmpty());
        movedFolders.forEach(folder -> createFolder(folder.rebased(from, to)));
        for (FileChange change : moved) {
            FileChange.State state = requireNonNull(change.after());
            place(change.id(), state.path().rebased(from, to), state.content());
        }
    }

    /** Copies a file or a folder. */
    public void copy(ResPath from, ResPath to) {
        List<ResPath> files = filesWithin(from);
        checkFree(to, isFolder(from));
        foldersWithin(from).forEach(folder -> createFolder(folder.rebased(from, to)));
        files.forEach(file -> write(file.rebased(from, to), read(file)));
    }

    /** {@code path} if that is free, or else the first free one of {@code name_2}, {@code name_3} and so on. */
    public ResPath freePath(ResPath path) {
        String extension = path.name().substring(path.stem().length());
        ResPath candidate = path;
        for (int n = 2; spellings().containsKey(candidate.folded()); n++) {
            candidate = path.sibling(path.stem() + "_" + n + extension);
        }
        return candidate;
    }

    /** The file itself, or the files in the folder. */
    public List<ResPath> filesWithin(ResPath path) {
        if (exists(path)) {
            return List.of(path);
        }
        if (!isFolder(path)) {
            throw missing(path);
        }
        return list().stream().filter(file -> file.isWithin(path)).toList();
    }

    /** Where a file is now. */
    public Optional<ResPath> pathOf(DocumentId id) {
        FileChange change = changes.get(id);
        return change == null
                ? base.pathOf(id)
                : Optional.ofNullable(change.after()).map(FileChange.State::path);
    }

    /** Where the file that someone last saw at this path is now: it may have been moved while they were offline. */
    public ResPath follow(ResPath seen) {
        return exists(seen)
                ? seen
                : Optional.ofNullable(formerIds.get(seen))
                        .flatMap(this::pathOf)
                        .or(() -> pathOf(DocumentId.implied(seen)))
                        .orElseThrow(() -> missing(seen));
    }

    /** Deletes the folders above a path for as long as they are empty, as Git does. */
    public void prune(ResPath path) {
        for (String folder = path.folder(); !folder.isEmpty(); folder = new ResPath(folder).folder()) {
            removeFolderIfEmpty(new ResPath(folder));
        }
    }

    /** Applies an editor's changes, which count only against the version that the editor had. */
    public void type(DocumentId id, long version, List<Splice> splices) {
        ResPath path = pathOf(id).orElseThrow(() -> Refusal.notFound("This file has been deleted."));
        Document document = base.documents().get(path);
        if (document == null || document.version() != version || changes.containsKey(id)) {
            throw new Refusal(Refusal.Reason.STALE, path.path() + " has changed since.");
        }
        put(path, new Content.Text(EditorText.edit(document.text(), splices)));
        typed.put(id, splices);
    }

    /** Keeps text that has lost its file, beside where that was. */
    public void rescue(ResPath path, String text) {
        writeText(
                freePath(path.sibling(path.stem() + "_recovered"
                        + path.name().substring(path.stem().length()))),
                text);
    }

    void put(ResPath path, Content content) {
        if (!exists(path)) {
            place(DocumentId.fresh(), path, content);
            return;
        }
        quotas.checkFile(path, content.size());
        FileChange change = touch(path, content instanceof Content.Text);
        changes.put(change.id(), new FileChange(change.id(), change.before(), new FileChange.State(path, content)));
    }

    /** Puts a file that has no place, because it is new, deleted or on the move, at a free path. */
    void place(DocumentId id, ResPath path, Content content) {
        quotas.checkFile(path, content.size());
        checkFree(path, false);
        createParent(path);
        FileChange earlier = changes.get(id);
        changes.put(
                id, new FileChange(id, earlier == null ? null : earlier.before(), new FileChange.State(path, content)));
        paths.put(path, Optional.of(id));
        spellings().put(path.folded(), path);
    }

    void removeFolderIfEmpty(ResPath path) {
        if (isFolder(path) && filesWithin(path).isEmpty() && foldersWithin(path).size() == 1) {
            removeFolder(path);
        }
    }

    FileChange.State state(ResPath path) {
        return requireNonNull(touch(path).after());
    }

    Optional<String> decode(FileChange.State state) {
        if (state.content() instanceof Content.Text text) {
            return Optional.of(text.text());
        }
        return state.content().size() > Limits.TOML_BYTES
                ? Optional.empty()
                : EditorText.decode(base.read(state.path(), state.content()));
    }

    private FileChange touch(ResPath path) {
        return touch(path, false);
    }

    /** Notes how a file stands before its first change. Unless its text is wanted, its exact bytes are kept. */
    private FileChange touch(ResPath path, boolean asText) {
        DocumentId id = idAt(path).orElseThrow(() -> missing(path));
        paths.put(path, Optional.of(id));
        return changes.computeIfAbsent(id, untouched -> {
            Content known = requireNonNull(base.entry(path)).content();
            Content content = (asText ? base.editableText(path) : Optional.<String>empty())
                    .<Content>map(Content.Text::new)
                    .orElseGet(
                            () -> known != null ? known : blobs.keep(base.disk().locate(path)));
            var state = new FileChange.State(path, content);
            return new FileChange(id, state, state);
        });
    }

    private Optional<DocumentId> idAt(ResPath path) {
        return paths.getOrDefault(path, Optional.ofNullable(base.entry(path)).map(Snapshot.Entry::id));
    }

    private void vacate(ResPath path) {
        spellings().remove(path.folded());
        paths.put(path, Optional.empty());
    }

    private void removeFolder(ResPath path) {
        spellings().remove(path.folded());
        folders.put(path, false);
    }

    private void createParent(ResPath path) {
        if (!path.folder().isEmpty()) {
            createFolder(new ResPath(path.folder()));
        }
    }

    private List<ResPath> foldersWithin(ResPath path) {
        return Stream.concat(base.folders().stream(), folders.keySet().stream())
                .filter(folder -> folder.isWithin(path) && isFolder(folder))
                .distinct()
                .sorted()
                .toList();
    }

    private void checkFree(ResPath path, boolean folder) {
        FileNaming.check(path, folder);
        // A link that leads out of the project, or a file that we do not list, may stand there.
        if (Files.isSymbolicLink(base.disk().locate(path)) && !base.exists(path)) {
            throw Refusal.invalid(path.path() + " is a link. Choose another name.");
        }
        ResPath taken = exists(path) || isFolder(path) ? path : spellings().get(path.folded());
        if (taken != null) {
            throw Refusal.invalid(taken.path() + " already exists"
                    + (taken.equals(path) ? "" : ", and on Windows and macOS that is the same name")
                    + ". Choose another name.");
        }
    }

    /** Every file and folder, by its name in lower case. */
    private Map<String, ResPath> spellings() {
        if (spellings == null) {
            var all = new HashMap<String, ResPath>();
            Stream.concat(base.list().stream(), base.folders().stream()).forEach(path -> all.put(path.folded(), path));
            spellings = all;
        }
        return spellings;
    }

    private static Refusal missing(ResPath path) {
        return Refusal.notFound(path.path() + " does not exist. It may have been moved or deleted.");
    }

    /** What the step comes to, without what it only looked at or put back. */
    Step finish(String label, String gesture) {
        List<FileChange> real = changes.values().stream()
                .filter(change -> !Objects.equals(change.before(), change.after()) || typed.containsKey(change.id()))
                .toList();
        var realFolders = new TreeMap<>(folders);
        realFolders
                .entrySet()
                .removeIf(folder -> folder.getValue() == base.folders().contains(folder.getKey()));
        long growth = real.stream()
                .mapToLong(change -> sizeOf(change.after()) - sizeOf(change.before()))
                .sum();
        if (growth > 0 && typed.isEmpty()) {
            quotas.checkProject(list().size(), base.totalSize() + growth);
        } else if (real.stream().anyMatch(change -> change.before() == null) || !realFolders.isEmpty()) {
            int more = (int) real.stream()
                    .mapToLong(change -> (change.after() == null ? 0 : 1) - (change.before() == null ? 0 : 1))
                    .sum();
            quotas.checkProject(more > 0 ? list().size() : 0, 0);
        }
        return new Step(label, gesture, real, realFolders);
    }

    private static long sizeOf(FileChange.@Nullable State state) {
        return state == null ? 0 : state.content().size();
    }

    /** The splices, in an editor's positions, of each document that was typed in. */
    Map<DocumentId, List<Splice>> typing() {
        return typed;
    }
}
