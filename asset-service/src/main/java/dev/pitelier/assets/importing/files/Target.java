package dev.pitelier.assets.importing.files;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.media.Media;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.LargeMapSync;
import dev.pitelier.assets.toml.PiecewiseSync;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlSync;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where one import writes. It never replaces a file that did not come from the same source. */
public final class Target {
    public static final String MARK = "imported_from";

    /** From this size on, the usual way to edit a file in place would take too much memory. */
    private static final int LARGE_BYTES = 4 << 20;

    private final WritableFiles files;
    private final ForeignFile source;
    private final Set<String> taken;
    private final Map<String, ResPath> imagesByHash = new HashMap<>();
    private final Map<ForeignFile, ResPath> images = new HashMap<>();
    private final Set<ResPath> claimed = new TreeSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final ResPath scene;
    private final boolean isAgain;

    public Target(WritableFiles files, ForeignFile source) {
        this.files = files;
        this.source = source;
        List<ResPath> all = files.list();
        taken = all.stream()
                .flatMap(path -> Stream.of(path.folded(), path.folder().toLowerCase(Locale.ROOT)))
                .collect(Collectors.toCollection(HashSet::new));
        for (AssetManifest.Entry entry : AssetManifest.load(files).entries()) {
            if (entry.hash() != null && entry.path().kind() == FileKind.IMAGE)
                imagesByHash.putIfAbsent(entry.hash(), entry.path());
        }
        Optional<ResPath> earlier = all.stream()
                .filter(path -> path.kind() == FileKind.SCENE && isFrom(path, source.mark()))
                .findFirst();
        isAgain = earlier.isPresent();
        scene = earlier.orElseGet(() -> numbered(
                new ResPath("scenes/" + source.name().stem() + ".ptscn"),
                path -> !taken.contains(path.folded())
                        && (source.place().isPresent()
                                || !taken.contains("assets/" + path.stem().toLowerCase(Locale.ROOT)))));
    }

    private boolean isFrom(ResPath path, String mark) {
        return new Findings().or(false, () -> {
            String text = files.text(path);
            if (!text.contains(MARK)) return false;
            return TomlDocument.parse(path.path(), Diagnostic.Kind.ASSET, text)
                    .root()
                    .get(MARK)
                    .text("")
                    .equals(mark);
        });
    }

    private static ResPath numbered(ResPath wanted, Predicate<ResPath> fits) {
        ResPath path = wanted;
        for (int n = 2; !fits.test(path); n++)
            path = wanted.sibling(wanted.stem() + "_" + n
                    + wanted.name().substring(wanted.stem().length()));
        return path;
    }

    public WritableFiles files() {
        return files;
    }

    public ForeignFile source() {
        return source;
    }

    public ResPath scene() {
        return scene;
    }

    /** Whether this source has been imported before. */
    public boolean isAgain() {
        return isAgain;
    }

    /** Records something that was not carried over, or not as it was. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** The files that belong to this import. */
    public Set<ResPath> claimed() {
        return Collections.unmodifiableSet(claimed);
    }

    /** An image's place in the project: where it is, where the same image already is, or where it is copied to. */
    public ResPath image(ForeignFile image) {
        return images.computeIfAbsent(image, unknown -> {
            byte[] bytes = image.read();
            if (image.name().kind() != FileKind.IMAGE) {
                throw new ProblemException(
                        Diagnostic.Kind.ASSET,
                        image.name().location(),
                        "this kind of image cannot be used",
                        "Convert it to PNG, JPEG or GIF.");
            }
            Media.image(image.name(), bytes);
            return image.place()
                    .or(() -> Optional.ofNullable(imagesByHash.get(ContentHash.hex(bytes)))
                            .filter(same -> files.exists(same)
                                    && Arrays.equals(files.read(same), bytes)
                                    && !claimed.contains(same)))
                    .map(this::claim)
                    .orElseGet(() -> writeImage(image.name().name(), bytes));
        });
    }

    private ResPath claim(ResPath path) {
        claimed.add(path);
        taken.add(path.folded());
        return path;
    }

    /** Writes into this import's own folder. */
    public ResPath writeImage(String name, byte[] bytes) {
        ResPath path = claim(numbered(
                new ResPath("assets/" + scene.stem() + "/" + name.replaceFirst("^\\.", "_")),
                each -> !claimed.contains(each)
                        && (!taken.contains(each.folded()) || (isAgain && files.exists(each)))));
        files.write(path, bytes);
        return path;
    }

    /** {@code wanted}, or a numbered name beside it: the first that is free or has this mark. */
    public ResPath placeFor(ResPath wanted, String mark) {
        return claim(numbered(
                wanted,
                path -> !claimed.contains(path)
                        && (!taken.contains(path.folded()) || (files.exists(path) && isFrom(path, mark)))));
    }

    /**
     * Writes a new TOML file, or edits an earlier one in place.
     *
     * @param update given what the file holds now, says what it should hold
     */
    public void writeToml(ResPath path, TomlValue.Table fresh, UnaryOperator<TomlValue.Table> update) {
        claim(path);
        String text;
        if (!files.exists(path)) {
            text = TomlWriter.document(fresh.entries());
        } else if (path.kind() == FileKind.MAP && files.size(path) >= LARGE_BYTES) {
            text = LargeMapSync.apply(path.path(), files.text(path), update);
        } else {
            TomlDocument old = TomlDocument.parse(path.path(), Diagnostic.Kind.ASSET, files.text(path));
            old.root().checkFormatVersion(false);
            TomlValue.Table had = old.value();
            text = files.size(path) >= LARGE_BYTES
                    ? PiecewiseSync.apply(old, had, update.apply(had))
                    : TomlSync.apply(old, update.apply(had)).text();
        }
        Limits.checkSize(path, text.length());
        files.writeText(path, text);
    }

    /** The atlas of a sheet. Animations that the author added to an earlier one stay, if their frames do. */
    public ResPath writeAtlas(
            String mark,
            ResPath image,
            int width,
            int height,
            Map<String, AtlasData.Frame> frames,
            Map<String, AtlasData.Animation> animations) {
        ResPath path = placeFor(image.sibling(image.stem() + ".ptatlas"), mark);
        if (!image.equals(path.sibling(path.stem() + ".png")) && files.exists(path.sibling(path.stem() + ".png"))) {
            // An atlas takes the PNG of its own name before any other image.
            claimed.remove(path);
            path = placeFor(image.sibling(image.stem() + "_" + image.extension() + ".ptatlas"), mark);
        }
        Map<String, AtlasData.Animation> all = new LinkedHashMap<>(animations);
        ResPath atlas = path;
        if (files.exists(atlas)) {
            AtlasFile.parse(atlas, files.text(atlas)).animations().forEach((name, old) -> {
                if (animations.containsKey(name)) return;
                boolean fits = frames.keySet().containsAll(old.frames());
                if (fits) all.put(name, old);
                note("The animation \"" + name + "\" of " + atlas.path() + " is not in the source. It was "
                        + (fits ? "kept." : "removed, since its frames are gone."));
            });
        }
        TomlValue.Table fresh = new TomlValue.Table(AtlasFile.toToml(image.name(), width, height, frames, all))
                .with(MARK, TomlValue.of(mark));
        writeToml(atlas, fresh, old -> overlay(old.with("animations", null), fresh));
        return atlas;
    }

    public static TomlValue.Table overlay(TomlValue.Table under, TomlValue.Table over) {
        Map<String, TomlValue> keys = new LinkedHashMap<>(under.entries());
        keys.putAll(over.entries());
        return new TomlValue.Table(keys);
    }

    /** A scene's keys, with the mark of this import. */
    public TomlValue.Table sceneOf(List<SceneNode> nodes) {
        return new TomlValue.Table(Map.of(
                "format_version",
                TomlValue.of(1),
                "root",
                TomlValue.of(nodes.getFirst().id()),
                MARK,
                TomlValue.of(source.mark()),
                "node",
                new TomlValue.Array(
                        nodes.stream().<TomlValue>map(SceneNode::toToml).toList())));
    }

    /** A name for a frame, an animation or a property, which needs no quotes in TOML. */
    public static String plainName(String name, String otherwise) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{N}_]+", "_")
                .replaceAll("^_+|_+$", "");
        return plain.isEmpty() ? otherwise : plain;
    }

    /** {@code name}, or with {@code _2}, {@code _3} if that is taken. */
    public static String freeName(String name, Set<String> taken) {
        String free = name;
        for (int n = 2; taken.contains(free); n++) free = name + "_" + n;
        return free;
    }
}
