package dev.pitelier.assets.sources;

import dev.pitelier.assets.archive.SafeZip;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project with the scripts of each {@code vendor/*.whl} shown as if they were unpacked there. */
final class WheelFiles implements ProjectFiles {
    private final ProjectFiles base;
    private final List<ResPath> listed;
    private final Map<ResPath, byte[]> members = new HashMap<>();
    private final Map<ResPath, String> stamps = new HashMap<>();
    final Findings findings = new Findings();

    WheelFiles(ProjectFiles base, Memo<MemoryFiles> unpacked) {
        this.base = base;
        List<ResPath> own = base.list();
        for (ResPath wheel : own) {
            if (!wheel.folder().equals("vendor") || !wheel.extension().equals("whl")) continue;
            findings.attempt(() -> {
                String stamp = base.stamp(wheel);
                MemoryFiles scripts = unpacked.get(wheel, stamp, () -> unpack(wheel));
                for (ResPath member : scripts.list()) {
                    if (!base.exists(member) && stamps.putIfAbsent(member, stamp) == null)
                        members.put(member, scripts.read(member));
                }
            });
        }
        listed = members.isEmpty()
                ? own
                : Stream.concat(own.stream(), members.keySet().stream())
                        .sorted()
                        .toList();
    }

    private MemoryFiles unpack(ResPath wheel) {
        var scripts = new MemoryFiles();
        long total = 0;
        try (SafeZip zip = SafeZip.open(wheel.path(), base.read(wheel))) {
            for (ResPath member : zip.list()) {
                if (member.kind() != FileKind.SCRIPT) continue;
                byte[] script = zip.read(member);
                total += script.length;
                Limits.checkSize(wheel, total);
                scripts.put(wheel.sibling(member.path()), script);
            }
        }
        return scripts;
    }

    @Override
    public List<ResPath> list() {
        return listed;
    }

    @Override
    public boolean exists(ResPath path) {
        return members.containsKey(path) || base.exists(path);
    }

    @Override
    public byte[] read(ResPath path) {
        byte[] member = members.get(path);
        return member != null ? member : base.read(path);
    }

    @Override
    public long size(ResPath path) {
        return members.containsKey(path) ? read(path).length : base.size(path);
    }

    @Override
    public String stamp(ResPath path) {
        String member = stamps.get(path);
        return member != null ? member : base.stamp(path);
    }

    @Override
    public String text(ResPath path) {
        return members.containsKey(path) ? ProjectFiles.super.text(path) : base.text(path);
    }
}
