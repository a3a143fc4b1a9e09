package dev.pitelier.assets.packing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.fonts.CharacterSet;
import dev.pitelier.assets.fonts.FontBaker;
import dev.pitelier.assets.media.Media;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Usage;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.sources.Memo;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.pack.InstanceData;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.pack.SoundData;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.text.TextPlugin;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a project's packs. It converts a file again only when that has changed, and an entry that has not is the same
 * object in the next pack, so {@link Pack#since} is cheap.
 */
public final class PackBuilder {

    private static final Map<String, Bytes> LIBRARY = new ConcurrentHashMap<>();

    private record PackedScene(SceneData data, CharacterSet characters) {}

    private final SourceCache cache;
    private final Memo<Object> converted = new Memo<>();
    private final Map<ResPath, Object> lastGood = new HashMap<>();
    private final Set<ResPath> outdated = new TreeSet<>();
    private final Map<ResPath, List<Diagnostic>> problems = new TreeMap<>();
    private final Set<String> library = new TreeSet<>();
    private final List<Pack> patches = new ArrayList<>();
    private CharacterSet characters = CharacterSet.BASIC;
    private @Nullable Pack whole;
    private @Nullable Bytes defaultFont;
    private int characterChanges;

    /** Differs whenever a UID or a property could mean something else. */
    private String context = "";

    private PackBuilder(SourceCache cache) {
        this.cache = cache;
    }

    /** Keep one for each working copy. Its packs hold every file, tests too. */
    public static PackBuilder forPreview() {
        return forPreview(new SourceCache());
    }

    public static PackBuilder forPreview(SourceCache cache) {
        return new PackBuilder(cache);
    }

    /** A builder for a variant of the same project, which need not convert again what this one has. */
    public synchronized PackBuilder fork() {
        PackBuilder fork = forPreview();
        fork.converted.putAll(converted);
        fork.lastGood.putAll(lastGood);
        fork.characters = characters;
        fork.characterChanges = characterChanges;
        fork.defaultFont = defaultFont;
        return fork;
    }

    /**
     * The pack to publish: what the main scene, the enabled plugins and {@code export.include} lead to.
     *
     * @throws ProblemException with every error that {@code check} finds in those files
     */
    public static Pack release(ProjectFiles files) {
        var builder = new PackBuilder(new SourceCache());
        Sources sources = builder.cache.read(files);
        SortedSet<ResPath> shipped = new Usage(sources).shipped();
        var findings = new Findings();
        findings.addAll(Checker.errorsIn(sources, shipped));
        findings.throwErrors();
        Build build = builder.assemble(sources, shipped, shipped);
        findings.addAll(build.problems());
        findings.throwErrors();
        return build.pack();
    }

    /** Never throws for what is in the files: a broken one keeps its last good version, or is left out. */
    public synchronized Build build(ProjectFiles files) {
        Sources sources;
        try {
            sources = cache.read(files);
        } catch (ProblemException unlisted) {
            return new Build(
                    whole == null ? Pack.builder().settings(Settings.DEFAULT).build() : current(whole),
                    unlisted.diagnostics(),
                    Set.of());
        }
        boolean hasOthers = sources.all().stream().anyMatch(PackBuilder::isData);
        return assemble(sources, sources.all(), hasOthers ? new Usage(sources).referenced() : Set.of());
    }

    /**
     * The patch from the last pack to the files as they are now. When only scripts that were there before have changed,
     * it looks at nothing else.
     *
     * @param changed every path written, added or removed since the last call
     * @return a build whose pack is the patch; the first one is the whole game
     */
    public synchronized Build update(ProjectFiles files, Set<ResPath> changed) {
        if (whole == null) return build(files);
        if (changed.stream().allMatch(path -> lastGood.get(path) instanceof PackedScript && files.exists(path))) {
            Pack patch = scriptsOnly(files, changed);
            if (patch != null) return result(patch);
        }
        Pack before = current(whole);
        Build build = build(files);
        return new Build(build.pack().since(before), build.problems(), build.outdated());
    }

    /** Null if a script now needs letters that the fonts lack, or a file that the pack may lack. */
    private @Nullable Pack scriptsOnly(ProjectFiles files, Set<ResPath> changed) {
        Pack.Builder patch = Pack.builder();
        Set<String> needed = new TreeSet<>();
        for (ResPath path : changed) {
            if (!(convert(path, () -> script(files, path, files.stamp(path), new PathResolver(files)))
                    instanceof PackedScript script)) continue;
            if (script.namesData() || !characters.with(script.characters()).equals(characters)) return null;
            if (!outdated.contains(path)) patch.module(path.toString(), script.bytecode());
            needed.addAll(script.library());
        }
        needed.stream().filter(library::add).forEach(name -> patch.libraryModule(name, libraryModule(name)));
        patches.add(patch.build());
        return patches.getLast();
    }

    private Pack current(Pack last) {
        Pack pack = last;
        for (Pack patch : patches) pack = pack.with(patch);
        return pack;
    }

    private static boolean isData(ResPath path) {
        return path.kind() == FileKind.OTHER
                && !path.isVendored()
                && !path.name().endsWith("pite.toml");
    }

    /** @param named of the files that are no kind of asset, only these go in */
    private Build assemble(Sources sources, Set<ResPath> paths, Set<ResPath> named) {
        ProjectFiles files = sources.files();
        context = sources.catalog().stamp(files) + new Findings().or("", () -> sources.stamp(ResPath.ASSET_MANIFEST));
        converted.retain(paths);
        Stream.of(lastGood.keySet(), outdated, problems.keySet()).forEach(known -> known.retainAll(paths));
        library.clear();
        Pack.Builder pack = Pack.builder();
        Set<CharacterSet> used = new HashSet<>(Set.of(CharacterSet.BASIC.with(
                sources.catalog().settings().options().get(TextPlugin.CHARACTERS.name())
                                instanceof Value.Text(String more)
                        ? more
                        : "")));
        for (ResPath path : paths) {
            if (path.kind() == FileKind.FONT
                    || (path.kind() == FileKind.OTHER && !(isData(path) && named.contains(path)))) continue;
            String key = path.toString();
            switch (convert(path, () -> entry(sources, path))) {
                case PackedScene scene -> {
                    pack.scene(key, scene.data());
                    used.add(scene.characters());
                }
                case PackedScript script -> {
                    pack.module(key, script.bytecode());
                    library.addAll(script.library());
                    used.add(script.characters());
                }
                case ImageData image -> pack.image(key, image);
                case SoundData sound -> pack.sound(key, sound);
                case AtlasData atlas -> pack.atlas(key, atlas);
                case TileMapData map -> pack.tileMap(key, map);
                case Bytes data -> pack.file(key, data);
                case null, default -> {}
            }
        }
        library.forEach(name -> pack.libraryModule(name, libraryModule(name)));
        addFonts(sources, paths, used.stream().reduce(CharacterSet.BASIC, CharacterSet::with), pack);
        addSettings(sources, pack);
        patches.clear();
        whole = pack.build();
        return result(whole);
    }

    private Object entry(Sources sources, ResPath path) {
        ProjectFiles files = sources.files();
        String stamp = sources.stamp(path);
        var resolver = new SceneResolver(sources, path);
        return switch (path.kind()) {
            case SCENE ->
                converted.get(path, stamp + context, () -> {
                    SceneData data = resolver.resolve(sources.scene(path).scene());
                    return new PackedScene(data, CharacterSet.BASIC.with(textOf(data)));
                });
            case SCRIPT -> script(files, path, stamp, sources.paths());
            case IMAGE -> converted.get(path, stamp, () -> Media.image(path, files.read(path)));
            case SOUND -> converted.get(path, stamp, () -> Media.sound(path, files.read(path)));
            case ATLAS -> sources.atlas(path).data(files);
            case MAP ->
                converted.get(path, stamp + context, () -> {
                    TileMapData map = sources.map(path).data();
                    return new TileMapData(
                            resolver.path(map.atlas()),
                            map.tileWidth(),
                            map.tileHeight(),
                            map.frames(),
                            map.layers(),
                            map.shapes(),
                            map.oneWayFrames());
                });
            case SHADER ->
                converted.get(
                        path,
                        stamp,
                        () -> Bytes.of(files.text(path).replace("\uFEFF", "").getBytes(UTF_8)));
            case FONT, OTHER -> converted.get(path, stamp, () -> Bytes.of(files.read(path)));
        };
    }

    private Object script(ProjectFiles files, ResPath path, String stamp, PathResolver paths) {
        boolean namedUids = lastGood.get(path) instanceof PackedScript last && last.namesUids();
        return converted.get(
                path, namedUids ? stamp + context : stamp, () -> PackedScript.of(path, files.read(path), paths));
    }

    private static CharSequence textOf(SceneData scene) {
        var text = new StringBuilder();
        Stream.concat(
                        scene.instances().stream().map(InstanceData::overrides),
                        scene.nodes().stream()
                                .flatMap(node -> Stream.concat(
                                        Stream.of(node.props()),
                                        node.components().stream().map(ComponentData::props))))
                .flatMap(values -> values.values().stream())
                .flatMap(value -> value instanceof Value.Items items ? items.values().stream() : Stream.of(value))
                .forEach(value -> text.append(value instanceof Value.Text(String string) ? string : ""));
        return text;
    }

    private @Nullable Object convert(ResPath path, Supplier<Object> conversion) {
        try {
            lastGood.put(path, conversion.get());
            problems.remove(path);
            outdated.remove(path);
        } catch (ProblemException broken) {
            problems.put(path, broken.diagnostics());
            if (lastGood.containsKey(path)) outdated.add(path);
        }
        return lastGood.get(path);
    }

    private void addFonts(Sources sources, Set<ResPath> paths, CharacterSet used, Pack.Builder pack) {
        if (defaultFont == null || !used.equals(characters)) {
            defaultFont = Bytes.of(FontBaker.bakeDefault(used));
            characters = used;
            characterChanges++;
        }
        pack.font(Fonts.DEFAULT, defaultFont);
        for (ResPath path : paths) {
            if (path.kind() == FileKind.FONT
                    && convert(
                                    path,
                                    () -> converted.get(
                                            path,
                                            sources.stamp(path) + "/" + characterChanges,
                                            () -> Media.font(
                                                    path, sources.files().read(path), used)))
                            instanceof Bytes font) {
                pack.font(path.toString(), font);
            }
        }
    }

    private void addSettings(Sources sources, Pack.Builder pack) {
        NodeCatalog catalog = sources.catalog();
        ProjectSettings settings = catalog.settings();
        var resolver = new SceneResolver(sources, ResPath.SETTINGS);
        InputMapFile input = InputMapFile.load(sources.files());
        problems.put(
                ResPath.SETTINGS,
                Stream.of(catalog.problems(), input.problems(), sources.wheelProblems())
                        .flatMap(List::stream)
                        .filter(Diagnostic::isError)
                        .toList());
        pack.settings(new Settings(
                        settings.name(),
                        resolver.path(settings.mainScene()),
                        settings.windowWidth(),
                        settings.windowHeight(),
                        settings.apiLevel(),
                        catalog.customProperties(),
                        resolver.values(settings.options(), key -> FileKind.OTHER)))
                .inputMap(new InputMap(input.actions()))
                .plugins(catalog.plugins().stream().map(PluginManifest::data).toList());
    }

    private static Bytes libraryModule(String name) {
        return LIBRARY.computeIfAbsent(
                name, missing -> Bytes.of(BytecodeFormat.write(requireNonNull(Library.find(name)))));
    }

    private Build result(Pack pack) {
        return new Build(
                pack,
                problems.values().stream()
                        .flatMap(List::stream)
                        .sorted(Diagnostic.ORDER)
                        .toList(),
                Set.copyOf(outdated));
    }
}
