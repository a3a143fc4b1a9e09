package dev.pitelier.ide.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.EditorText;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A branch's files at one revision, with edits that have not yet reached the working folder. Safe on any thread. */
public final class Snapshot implements ProjectFiles {
    /**
     * @param stamp differs whenever the content does
     * @param content what was last written, or null for a file that is as it was found on the disk
     */
    record Entry(
            DocumentId id,
            long size,
            String stamp,
            @Nullable Content content) {}

    private final FolderFiles disk;
    private final long revision;
    private final NavigableMap<ResPath, Entry> entries;
    private final NavigableSet<ResPath> folders;
    private final Map<ResPath, Document> documents;

    /** Entries of the files whose text has been edited. Apart, so that a keystroke does not copy all the others. */
    private final Map<ResPath, Entry> edited;

    Snapshot(
            FolderFiles disk,
            long revision,
            NavigableMap<ResPath, Entry> entries,
            NavigableSet<ResPath> folders,
            Map<ResPath, Document> documents,
            Map<ResPath, Entry> edited) {
        this.disk = disk;
        this.revision = revision;
        this.entries = entries;
        this.folders = folders;
        this.documents = documents;
        this.edited = edited;
    }

    /** Grows with every change to any file. */
    public long revision() {
        return revision;
    }

    /** Every folder, empty ones too, sorted. */
    public NavigableSet<ResPath> folders() {
        return Collections.unmodifiableNavigableSet(folders);
    }

    @Override
    public List<ResPath> list() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public boolean exists(ResPath path) {
        return entries.containsKey(path);
    }

    @Override
    public byte[] read(ResPath path) {
        return read(path, required(path).content());
    }

    byte[] read(ResPath path, @Nullable Content content) {
        try {
            return switch (content) {
                case null -> disk.read(path);
                case Content.Text text -> text.text().getBytes(UTF_8);
                case Content.Blob blob -> Files.readAllBytes(blob.file());
            };
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    @Override
    public String text(ResPath path) {
        return required(path).content() instanceof Content.Text text ? text.text() : ProjectFiles.super.text(path);
    }

    @Override
    public long size(ResPath path) {
        return required(path).size();
    }

    @Override
    public String stamp(ResPath path) {
        return required(path).stamp();
    }

    /** The file as an editor would open it, or nothing if it is binary, too large or gone. */
    public Optional<String> editableText(ResPath path) {
        Document document = documents.get(path);
        if (document != null) {
            return Optional.of(document.text());
        }
        try {
            return size(path) > Limits.TOML_BYTES ? Optional.empty() : EditorText.decode(read(path));
        } catch (ProblemException unreadable) {
            return Optional.empty();
        }
    }

    /** The text files that someone has opened or edited. */
    public Map<ResPath, Document> documents() {
        return Collections.unmodifiableMap(documents);
    }

    /** The id that a file keeps when it is moved. */
    public Optional<DocumentId> idOf(ResPath path) {
        return Optional.ofNullable(entry(path)).map(Entry::id);
    }

    /** Where a file is now. */
    public Optional<ResPath> pathOf(DocumentId id) {
        return documents.values().stream()
                .filter(document -> document.id().equals(id))
                .map(Document::path)
                .findAny()
                .or(() -> entries.entrySet().stream()
                        .filter(entry -> entry.getValue().id().equals(id))
                        .map(Map.Entry::getKey)
                        .findAny());
    }

    @Nullable
    Entry entry(ResPath path) {
        Entry entry = edited.get(path);
        return entry != null ? entry : entries.get(path);
    }

    private Entry required(ResPath path) {
        Entry entry = entry(path);
        if (entry == null) {
            throw ProjectFiles.missing(path);
        }
        return entry;
    }

    FolderFiles disk() {
        return disk;
    }

    long totalSize() {
        return entries.keySet().stream().mapToLong(this::size).sum();
    }

    Builder next(long nextRevision) {
        return new Builder(nextRevision);
    }

    /** Makes the following snapshot, and copies the list of files only if that changes. */
    final class Builder {
        private final long nextRevision;
        private final Map<ResPath, Document> nextDocuments = new HashMap<>(documents);
        private final Map<ResPath, Entry> nextEdited = new HashMap<>(edited);
        private NavigableMap<ResPath, Entry> nextEntries = entries;
        private NavigableSet<ResPath> nextFolders = folders;

        private Builder(long nextRevision) {
            this.nextRevision = nextRevision;
        }

        void put(ResPath path, Entry entry) {
            Entry listed = nextEntries.get(path);
            if (entry.content() instanceof Content.Text
                    && listed != null
                    && listed.id().equals(entry.id())) {
                nextEdited.put(path, entry);
            } else {
                nextEdited.remove(path);
                ownEntries().put(path, entry);
            }
        }

        void put(Document document) {
            nextDocuments.put(document.path(), document);
        }

        void remove(ResPath path) {
            ownEntries().remove(path);
            nextEdited.remove(path);
            nextDocuments.remove(path);
        }

        void folder(ResPath path, boolean exists) {
            if (nextFolders == folders) {
                nextFolders = new TreeSet<>(folders);
            }
            if (exists) {
                nextFolders.add(path);
            } else {
                nextFolders.remove(path);
            }
        }

        private NavigableMap<ResPath, Entry> ownEntries() {
            if (nextEntries == entries) {
                nextEntries = new TreeMap<>(entries);
            }
            return nextEntries;
        }

        Snapshot build() {
            return new Snapshot(disk, nextRevision, nextEntries, nextFolders, nextDocuments, nextEdited);
        }
    }
}
