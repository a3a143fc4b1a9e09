package dev.pitelier.assets.atlas;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a {@code .ptatlas} says. Frames and animations are in file order.
 *
 * @param texture as written; see {@link #image}
 */
public record AtlasFile(
        ResPath path,
        String texture,
        int width,
        int height,
        Map<String, AtlasData.Frame> frames,
        Map<String, AtlasData.Animation> animations,
        Map<String, Terrain> terrains,
        TomlDocument document,
        List<Diagnostic> warnings) {
    public static final double DEFAULT_FPS = 10;
    private static final List<String> KEYS =
            List.of("format_version", "texture", "size", "frames", "animations", "terrains", "imported_from");

    /** @throws ProblemException with all that is wrong with it */
    public static AtlasFile parse(ResPath path, String text) {
        TomlDocument document = TomlDocument.parse(path.path(), Diagnostic.Kind.ATLAS, text);
        TomlNode root = document.root();
        root.checkFormatVersion(false);
        List<TomlNode> size = root.get("size").pair();
        int width = (int) size.get(0).integer(1, Limits.IMAGE_SIDE);
        int height = (int) size.get(1).integer(1, Limits.IMAGE_SIDE);
        var findings = new Findings();
        findings.addAll(root.unknownKeys(KEYS));
        Set<String> names = new LinkedHashSet<>(root.get("frames").keys());
        if (names.isEmpty())
            throw root.get("frames").problem("this atlas has no frames", "Add [frames.NAME] with x, y, w and h.");
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
        for (TomlNode frame : root.get("frames").entries()) {
            findings.attempt(() -> frames.put(frame.key(), frame(frame, width, height)));
            findings.addAll(frame.unknownKeys(List.of("x", "y", "w", "h")));
        }
        Map<String, AtlasData.Animation> animations = new LinkedHashMap<>();
        for (TomlNode animation : root.get("animations").entries()) {
            findings.attempt(() -> animations.put(animation.key(), animation(animation, names)));
            findings.addAll(animation.unknownKeys(List.of("frames", "fps", "loop", "looping")));
        }
        Set<String> tiles = new LinkedHashSet<>(names);
        tiles.addAll(root.get("animations").keys());
        Map<String, Terrain> terrains = new LinkedHashMap<>();
        for (TomlNode terrain : root.get("terrains").entries()) {
            findings.attempt(() -> terrains.put(terrain.key(), Terrain.read(terrain, tiles)));
        }
        findings.throwErrors();
        return new AtlasFile(
                path,
                root.get("texture").text(""),
                width,
                height,
                Collections.unmodifiableMap(frames),
                Collections.unmodifiableMap(animations),
                Collections.unmodifiableMap(terrains),
                document,
                findings.list());
    }

    private static AtlasData.Frame frame(TomlNode table, int width, int height) {
        var frame = new AtlasData.Frame(
                (int) table.get("x").integer(0, Limits.IMAGE_SIDE),
                (int) table.get("y").integer(0, Limits.IMAGE_SIDE),
                (int) table.get("w").integer(1, Limits.IMAGE_SIDE),
                (int) table.get("h").integer(1, Limits.IMAGE_SIDE));
        if (frame.x() + frame.width() > width || frame.y() + frame.height() > height) {
            throw table.problem(
                    "the frame \"" + table.key() + "\" reaches outside the sheet",
                    "Keep it within " + width + " by " + height + " pixels, or correct size.");
        }
        return frame;
    }

    private static AtlasData.Animation animation(TomlNode table, Set<String> frames) {
        TomlNode list = table.get("frames");
        if (list.items().isEmpty())
            throw list.problem(
                    "the animation \"" + table.key() + "\" has no frames", "List them: frames = [\"a\", \"b\"].");
        for (TomlNode name : list.items()) {
            if (!frames.contains(name.text())) {
                throw name.problem(
                        "this atlas has no frame \"" + name.text() + "\"",
                        Suggestions.fix(name.text(), frames, "Add that frame, or take it out of the list."));
            }
        }
        double fps = table.get("fps").number(DEFAULT_FPS);
        if (!(fps > 0) || Double.isInfinite(fps))
            throw table.get("fps").problem("fps must be more than zero", "Write fps = 10.0, for example.");
        return new AtlasData.Animation(
                list.texts(), fps, table.get("loop").flag(table.get("looping").flag(true)));
    }

    /** The sheet: the neighbouring {@code <stem>.png} as in Pite, or, where there is none, the file that {@code texture} names. */
    public ResPath image(ProjectFiles files) {
        ResPath neighbour = path.sibling(path.stem() + ".png");
        if (files.exists(neighbour) || texture.isEmpty()) return neighbour;
        return new PathResolver(files)
                .tryResolve(path, texture)
                .filter(files::exists)
                .orElse(neighbour);
    }

    public AtlasData data(ProjectFiles files) {
        return new AtlasData(image(files).toString(), frames, animations);
    }

    /** The keys of a new atlas, for {@link TomlWriter#document}. */
    public static Map<String, TomlValue> toToml(
            String texture,
            int width,
            int height,
            Map<String, AtlasData.Frame> frames,
            Map<String, AtlasData.Animation> animations) {
        Map<String, TomlValue> keys = new LinkedHashMap<>();
        keys.put("format_version", TomlValue.of(1));
        keys.put("texture", TomlValue.of(texture));
        keys.put("size", TomlValue.array(TomlValue.of(width), TomlValue.of(height)));
        keys.put("frames", TomlValue.table(frames, AtlasFile::toToml));
        if (!animations.isEmpty()) keys.put("animations", TomlValue.table(animations, AtlasFile::toToml));
        return keys;
    }

    static TomlValue toToml(AtlasData.Frame frame) {
        return new TomlValue.Table(Map.of(
                "x",
                TomlValue.of(frame.x()),
                "y",
                TomlValue.of(frame.y()),
                "w",
                TomlValue.of(frame.width()),
                "h",
                TomlValue.of(frame.height())));
    }

    static TomlValue toToml(AtlasData.Animation animation) {
        return new TomlValue.Table(Map.of(
                "frames",
                TomlValue.strings(animation.frames()),
                "fps",
                TomlValue.of(animation.fps()),
                "loop",
                TomlValue.of(animation.loop())));
    }
}
