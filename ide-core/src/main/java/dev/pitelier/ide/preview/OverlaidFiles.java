package dev.pitelier.ide.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.util.List;
import java.util.Map;

/** A project in which some of the files have other texts. */
record OverlaidFiles(ProjectFiles base, Map<ResPath, String> texts) implements ProjectFiles {
    @Override
    public List<ResPath> list() {
        return base.list();
    }

    @Override
    public boolean exists(ResPath path) {
        return base.exists(path);
    }

    @Override
    public byte[] read(ResPath path) {
        String text = texts.get(path);
        return text == null ? base.read(path) : text.getBytes(UTF_8);
    }

    @Override
    public long size(ResPath path) {
        return texts.containsKey(path) ? read(path).length : base.size(path);
    }

    @Override
    public String stamp(ResPath path) {
        return texts.containsKey(path) ? ContentHash.hex(read(path)) : base.stamp(path);
    }
}
