package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes many files of a folder, all or nothing, even if the process dies.
 *
 * <p>New content is first written to a hidden folder. Writing the plan there commits the change. Then every file that
 * leaves its place is renamed into that folder, and after that every file is renamed out of it to its new place. Both
 * rounds can be repeated, so {@link #recover} finishes whatever was begun, and discards what had no plan.
 */
public final class Transaction {
    private static final ResPath FOLDER = new ResPath(".pitelier-pending");
    private static final String HEADER = "pitelier-pending 1";
    private static final String TAKING = "taking";
    private static final String PLACING = "placing";

    /** The file that is kept under this slot's index comes from {@code from} and goes to {@code to}. */
    private record Slot(@Nullable ResPath from, @Nullable ResPath to) {}

    private final FolderFiles files;
    private final Path folder;
    private final Runnable afterEachStep;

    /** @param afterEachStep where a test stops the work, as a crash would */
    Transaction(FolderFiles files, Runnable afterEachStep) {
        this.files = files;
        this.folder = files.locate(FOLDER);
        this.afterEachStep = afterEachStep;
    }

    /** Works out a change, and writes it unless that throws. */
    public static <T> T run(FolderFiles files, Function<WritableFiles, T> change) {
        recover(files);
        var staged = new StagedFiles(files);
        T result = change.apply(staged);
        if (!staged.isUnchanged()) new Transaction(files, () -> {}).commit(staged);
        return result;
    }

    /** Finishes a change that was cut short. Call it before reading a project's folder. */
    public static void recover(FolderFiles files) {
        var transaction = new Transaction(files, () -> {});
        if (Files.exists(transaction.folder)) transaction.locked(transaction::finish);
    }

    void commit(StagedFiles staged) {
        locked(() -> {
            finish();
            List<Slot> slots = new ArrayList<>();
            for (var file : staged.written.entrySet()) {
                AtomicFiles.write(kept(slots.size()), file.getValue());
                slots.add(new Slot(null, file.getKey()));
                afterEachStep.run();
            }
            Set<ResPath> moved = Set.copyOf(staged.origins.values());
            staged.origins.forEach((to, from) -> slots.add(new Slot(from, to)));
            staged.vacated.stream()
                    .filter(path -> !moved.contains(path))
                    .forEach(path -> slots.add(new Slot(path, null)));
            var plan = new StringBuilder(HEADER);
            for (Slot slot : slots) {
                checkWritable(slot.from(), staged);
                checkWritable(slot.to(), staged);
                plan.append('\n')
                        .append(Objects.toString(slot.from(), ""))
                        .append('\t')
                        .append(Objects.toString(slot.to(), ""));
            }
            AtomicFiles.write(folder.resolve(TAKING), plan.toString().getBytes(UTF_8));
            afterEachStep.run();
            finish();
        });
    }

    /** What would fail halfway has to fail now, while nothing has changed. */
    private void checkWritable(@Nullable ResPath path, StagedFiles staged) throws IOException {
        if (path == null) return;
        Path file = files.locate(path);
        Path parent = requireNonNull(file.getParent());
        while (!Files.exists(parent)) parent = requireNonNull(parent.getParent());
        boolean blocked = Files.isDirectory(file)
                || (!Files.isDirectory(parent) && !staged.vacated.contains(files.pathOf(parent)));
        boolean tooLong = Stream.of(path.path().split("/", -1)).anyMatch(name -> name.getBytes(UTF_8).length > 255);
        if (blocked || tooLong || !Files.isWritable(parent)) {
            finish();
            throw new ProblemException(
                    Diagnostic.Kind.PROJECT,
                    path.location(),
                    "this file cannot be written, so nothing was changed",
                    blocked || tooLong ? "Choose another name." : "Check the permissions of its folder.");
        }
    }

    private void finish() throws IOException {
        if (Files.exists(folder.resolve(TAKING))) {
            take(plan(TAKING));
            Files.move(folder.resolve(TAKING), folder.resolve(PLACING), StandardCopyOption.ATOMIC_MOVE);
            AtomicFiles.syncFolder(folder);
            afterEachStep.run();
        }
        if (Files.exists(folder.resolve(PLACING))) {
            place(plan(PLACING));
            Files.delete(folder.resolve(PLACING));
        }
        if (Files.exists(folder)) deleteFlat(folder);
    }

    private void take(List<Slot> slots) throws IOException {
        for (int i = 0; i < slots.size(); i++) {
            ResPath from = slots.get(i).from();
            if (from == null || Files.exists(kept(i), LinkOption.NOFOLLOW_LINKS) || !files.exists(from)) continue;
            Files.move(files.locate(from), kept(i), StandardCopyOption.ATOMIC_MOVE);
            afterEachStep.run();
        }
        for (Slot slot : slots) {
            if (slot.from() != null)
                removeEmptyFolders(requireNonNull(files.locate(slot.from()).getParent()));
        }
        AtomicFiles.syncFolder(folder);
    }

    private void place(List<Slot> slots) throws IOException {
        Set<Path> changed = new HashSet<>();
        for (int i = 0; i < slots.size(); i++) {
            ResPath to = slots.get(i).to();
            if (to == null || !Files.exists(kept(i), LinkOption.NOFOLLOW_LINKS)) continue;
            Path target = files.locate(to);
            if (Files.isSymbolicLink(target)) target = target.toRealPath();
            Path parent = requireNonNull(target.getParent());
            if (changed.add(parent) && !Files.isDirectory(parent)) Files.createDirectories(parent);
            AtomicFiles.copyPermissions(target, kept(i));
            Files.move(kept(i), target, StandardCopyOption.ATOMIC_MOVE);
            afterEachStep.run();
        }
        for (Path parent : changed) AtomicFiles.syncFolder(parent);
    }

    private List<Slot> plan(String name) throws IOException {
        List<String> lines = List.of(Files.readString(folder.resolve(name)).split("\n", -1));
        if (!lines.getFirst().equals(HEADER) || lines.stream().skip(1).anyMatch(line -> !line.contains("\t"))) {
            throw new ProblemException(
                    Diagnostic.Kind.PROJECT,
                    FOLDER.location(),
                    "this unfinished change is damaged, or from a newer Pitelier",
                    "Finish it with the Pitelier that began it. The folder holds files of yours, so do not delete it unseen.");
        }
        return lines.stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(paths -> new Slot(
                        paths[0].isEmpty() ? null : ResPath.of(paths[0]),
                        paths[1].isEmpty() ? null : ResPath.of(paths[1])))
                .toList();
    }

    private Path kept(int slot) {
        return folder.resolve(Integer.toString(slot));
    }

    private void removeEmptyFolders(Path start) throws IOException {
        for (Path at = start;
                !at.equals(files.root()) && Files.isDirectory(at, LinkOption.NOFOLLOW_LINKS);
                at = requireNonNull(at.getParent())) {
            Path cache = at.resolve(ProjectFiles.CACHE_FOLDER);
            try (Stream<Path> entries = Files.list(at)) {
                if (!entries.allMatch(cache::equals)) return;
            }
            if (Files.exists(cache, LinkOption.NOFOLLOW_LINKS)) deleteFlat(cache);
            Files.delete(at);
        }
    }

    private static void deleteFlat(Path folder) throws IOException {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> entries = Files.list(folder)) {
                for (Path entry : entries.toList()) Files.delete(entry);
            }
        }
        Files.delete(folder);
    }

    private interface Work {
        void run() throws IOException;
    }

    /** Keeps one process from discarding what another is still preparing. A file lock belongs to the whole JVM. */
    private void locked(Work work) {
        synchronized (Transaction.class) {
            try (FileChannel lock = FileChannel.open(
                    files.cacheFile("", "lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                work.run();
            } catch (IOException e) {
                throw ProblemException.io("change", files.root().toString(), e);
            }
        }
    }
}
