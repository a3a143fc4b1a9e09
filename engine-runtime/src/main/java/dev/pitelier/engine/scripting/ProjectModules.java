package dev.pitelier.engine.scripting;

import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Parameters;
import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that the VM reaches: the pack's modules, the console, game time and the run's seed. Each file is one module,
 * named by its path, however an import spells it.
 */
final class ProjectModules implements Host {
    private static final String ROOT = "res://";
    private static final List<String> PACKAGE_FOLDERS = List.of(ROOT + "vendor/", ROOT + "plugins/");
    private static final String PACKAGE_FILE = "/__init__";

    /** The body of a folder that has no {@code __init__.py}. */
    private static final Code EMPTY = new Code(
            "<module>",
            "<module>",
            Code.Kind.MODULE,
            null,
            1,
            Parameters.NONE,
            0,
            List.of(),
            List.of(),
            List.of(),
            List.of(Constant.Singleton.NONE),
            List.of(new Instruction(Opcode.RETURN, Instruction.constant(0), 0, 0, 0, List.of(), new Span(1, 0, 1, 0))),
            List.of(),
            List.of());

    private final Content content;
    private final Console console;
    private final Clock clock;
    private final long seed;
    private final Map<String, String> files = new HashMap<>();
    private final Set<String> folders = new HashSet<>();
    private final Map<String, String> importNames = new HashMap<>();
    private SearchPath path = SearchPath.ofGame(List.of());

    ProjectModules(Content content, Console console, Clock clock, long seed) {
        this.content = content;
        this.console = console;
        this.clock = clock;
        this.seed = seed;
        index();
    }

    /** Learns the pack's files, at the start and after each patch. */
    void index() {
        Pack pack = content.pack();
        files.clear();
        folders.clear();
        importNames.clear();
        for (String file : pack.modules().keySet()) {
            String name = dotted(file.substring(0, Math.max(0, file.length() - ".py".length())));
            files.put(name, file);
            for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
                folders.add(name.substring(0, dot));
            }
        }
        Set<String> scripts = new TreeSet<>();
        for (SceneData scene : pack.scenes().values()) {
            for (NodeData node : scene.nodes()) {
                if (node.script() != null) {
                    scripts.add(SearchPath.folderOf(node.script().path()));
                }
                for (ComponentData component : node.components()) {
                    scripts.add(SearchPath.folderOf(component.script().path()));
                }
            }
        }
        path = SearchPath.ofGame(pack.modules().keySet());
        for (String folder : scripts) {
            path = path.from(folder);
        }
    }

    /** The name of the module in a file; null if the pack has no such file. */
    @Nullable
    String nameOf(String file) {
        return content.pack().modules().containsKey(file)
                ? dotted(file.substring(0, file.length() - ".py".length()))
                : null;
    }

    @Override
    public String importName(String name, String importer) {
        if (!Failures.isProjectFile(importer) || name.equals("pite")) {
            return name;
        }
        String key = name + ' ' + importer;
        String known = importNames.get(key);
        if (known == null) {
            known = resolve(name, importer);
            importNames.put(key, known);
        }
        return known;
    }

    private String resolve(String name, String importer) {
        SearchPath.Found found = path.from(importer).find(name);
        if (found == null) {
            return name;
        }
        String file = found.file();
        if (file != null) {
            return Objects.requireNonNull(nameOf(file));
        }
        String folder = found.folders().get(0);
        return content.pack().library().containsKey(name) ? name : dotted(folder.substring(0, folder.length() - 1));
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        String file = files.get(name);
        Bytes bytecode = file == null
                ? content.pack().library().get(name)
                : content.pack().modules().get(file);
        if (bytecode == null) {
            return folders.contains(name)
                    ? new CompiledModule(name, ROOT + name.replace('.', '/'), true, "", EMPTY)
                    : null;
        }
        try {
            CompiledModule stored = BytecodeFormat.read(bytecode.array());
            boolean isPackage = stored.isPackage() || (file != null && folders.contains(name));
            return new CompiledModule(
                    name, file == null ? stored.fileName() : file, isPackage, stored.source(), stored.code());
        } catch (IllegalArgumentException damaged) {
            throw Errors.of(Errors.IMPORT_ERROR, name + " cannot be read: " + damaged.getMessage());
        }
    }

    @Override
    public void write(String text) {
        console.write(text);
    }

    @Override
    public double time() {
        return clock.time();
    }

    @Override
    public long seed() {
        return seed;
    }

    /** A path without its ending as a module's name. A dot in a name becomes a character that no import can spell. */
    private static String dotted(String stem) {
        String relative = stem.startsWith(ROOT) ? stem.substring(ROOT.length()) : stem;
        for (String folder : PACKAGE_FOLDERS) {
            relative = stem.startsWith(folder) ? stem.substring(folder.length()) : relative;
        }
        if (relative.endsWith(PACKAGE_FILE)) {
            relative = relative.substring(0, relative.length() - PACKAGE_FILE.length());
        }
        return relative.replace('.', '·').replace('/', '.');
    }
}
