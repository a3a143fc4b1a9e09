package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A project held in memory. Not safe to change while another thread reads it. */
public final class MemoryFiles implements ProjectFiles {
    private final SortedMap<ResPath, byte[]> files = new TreeMap<>();

    public MemoryFiles put(ResPath path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    public MemoryFiles put(String path, String text) {
        return put(ResPath.of(path), text.getBytes(UTF_8));
    }

    public void remove(ResPath path) {
        files.remove(path);
    }

    @Override
    public List<ResPath> list() {
        return files.keySet().stream().filter(ProjectFiles::isContent).toList();
    }

    @Override
    public boolean exists(ResPath path) {
        return files.containsKey(path);
    }

    @Override
    public byte[] read(ResPath path) {
        byte[] bytes = files.get(path);
        if (bytes == null) throw ProjectFiles.missing(path);
        Limits.checkSize(path, bytes.length);
        return bytes;
    }
}
