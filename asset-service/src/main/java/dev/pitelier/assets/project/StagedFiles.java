package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Changes held in memory over a project, until {@link Transaction} writes them. */
public final class StagedFiles implements WritableFiles {
    private final ProjectFiles base;
    final SortedMap<ResPath, byte[]> written = new TreeMap<>();

    /** Where each moved file lies in the base, by where it is going. */
    final SortedMap<ResPath, ResPath> origins = new TreeMap<>();

    /** The files of the base that leave their place. */
    final SortedSet<ResPath> vacated = new TreeSet<>();

    public StagedFiles(ProjectFiles base) {
        this.base = base;
    }

    public boolean isUnchanged() {
        return written.isEmpty() && vacated.isEmpty();
    }

    /** The files that are new or have new content. */
    public SortedMap<ResPath, byte[]> written() {
        return Collections.unmodifiableSortedMap(written);
    }

    @Override
    public List<ResPath> list() {
        NavigableSet<ResPath> all = new TreeSet<>(base.list());
        vacated.forEach(all::remove);
        Stream.concat(written.keySet().stream(), origins.keySet().stream())
                .filter(ProjectFiles::isContent)
                .forEach(all::add);
        return List.copyOf(all);
    }

    @Override
    public boolean exists(ResPath path) {
        return written.containsKey(path) || origins.containsKey(path) || (!vacated.contains(path) && base.exists(path));
    }

    @Override
    public byte[] read(ResPath path) {
        byte[] bytes = written.get(path);
        return bytes != null ? bytes : base.read(inBase(path));
    }

    @Override
    public long size(ResPath path) {
        return written.containsKey(path) ? read(path).length : base.size(inBase(path));
    }

    @Override
    public String stamp(ResPath path) {
        return written.containsKey(path) ? ContentHash.hex(read(path)) : base.stamp(inBase(path));
    }

    private ResPath inBase(ResPath path) {
        if (vacated.contains(path) && !origins.containsKey(path)) throw ProjectFiles.missing(path);
        return origins.getOrDefault(path, path);
    }

    @Override
    public void write(ResPath path, byte[] bytes) {
        Limits.checkSize(path, bytes.length);
        if (exists(path) && size(path) == bytes.length && Arrays.equals(read(path), bytes)) return;
        origins.remove(path);
        written.put(path, bytes);
    }

    @Override
    public void writeText(ResPath path, String text) {
        write(path, exists(path) ? TextFile.decode(path.path(), read(path)).encode(text) : text.getBytes(UTF_8));
    }

    @Override
    public void delete(ResPath path) {
        within(path).forEach(this::vacate);
    }

    @Override
    public void move(ResPath from, ResPath to) {
        for (ResPath file : within(from)) {
            ResPath target = file.rebased(from, to);
            byte[] bytes = written.get(file);
            ResPath origin = origins.getOrDefault(file, file);
            vacate(file);
            if (exists(target)) {
                throw new ProblemException(
                        Diagnostic.Kind.PROJECT, target.location(), "this file already exists", "Choose another name.");
            }
            if (bytes != null) written.put(target, bytes);
            else origins.put(target, origin);
        }
    }

    private void vacate(ResPath file) {
        written.remove(file);
        origins.remove(file);
        if (base.exists(file)) vacated.add(file);
    }

    private List<ResPath> within(ResPath path) {
        List<ResPath> found = exists(path)
                ? List.of(path)
                : list().stream().filter(file -> file.isWithin(path)).toList();
        if (found.isEmpty()) throw ProjectFiles.missing(path);
        return found;
    }
}
