package dev.pitelier.compiler.linker;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.object.Modules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of the standard library that is written in Python. Each module is compiled once, when first asked for. */
public final class Library {
    /** Every module that scripts are meant to import. */
    public static final List<String> PUBLIC_MODULES = List.of("""
            abc array bisect builtins collections collections.abc colorsys contextlib copy dataclasses enum functools
            heapq io itertools json keyword math numbers operator random re statistics string struct sys textwrap time
            types typing""".split("\\s+", -1));

    private static final String FOLDER = "/dev/pitelier/compiler/library/";
    private static final Pattern MODULE_NAME = Pattern.compile("[a-z0-9_][a-z0-9_.]{0,99}");
    private static final Map<String, CompiledModule> COMPILED = new ConcurrentHashMap<>();

    /** The modules that the VM itself holds, leaving aside private ones. */
    private static final Set<String> NATIVE = Set.of("builtins", "math", "sys", "time");

    /** The parts of {@code pite} that are written in Python. A mention of one, even by chance, packs the modules below. */
    private static final Set<String> PARALLEL_NAMES =
            Set.of("ParallelComponent", "Proxy", "Job", "proxy", "background");

    private static final List<String> PARALLEL_MODULES = List.of("_parallel", "_parallel.game", "_parallel.worker");

    private Library() {}

    /** Whether the standard library has this module, in Python or in the VM. */
    public static boolean has(String name) {
        return NATIVE.contains(name) || find(name) != null;
    }

    /** The module with this dotted name, or null. It carries no source text, to keep packs small. */
    public static @Nullable CompiledModule find(String name) {
        if (!MODULE_NAME.matcher(name).matches() || name.contains("..") || name.endsWith(".")) {
            return null;
        }
        // Looking for a resource searches every jar, which is too slow for each name that a script may import.
        if (!name.startsWith("_") && !PUBLIC_MODULES.contains(name.replaceFirst("\\..*", ""))) {
            return null;
        }
        return COMPILED.computeIfAbsent(name, Library::load);
    }

    /** The library modules that these modules import, directly or through each other, by name. */
    public static SortedMap<String, CompiledModule> link(Collection<CompiledModule> modules) {
        SortedMap<String, CompiledModule> needed = new TreeMap<>();
        Deque<CompiledModule> pending = new ArrayDeque<>(modules);
        while (!pending.isEmpty()) {
            for (String name : importedBy(pending.pop())) {
                CompiledModule module = find(name);
                if (module != null && needed.putIfAbsent(name, module) == null) {
                    pending.add(module);
                }
            }
        }
        return needed;
    }

    /**
     * Every absolute name that running a module may import: with the packages above each, and with the names after
     * {@code from … import}, which may be submodules. Read from the bytecode, so it has the compiler's own imports too.
     */
    public static Set<String> importedBy(CompiledModule module) {
        Set<String> names = new TreeSet<>();
        collect(module, module.code(), names);
        return names;
    }

    private static void collect(CompiledModule module, Code code, Set<String> names) {
        if (code.names().stream().anyMatch(PARALLEL_NAMES::contains)) {
            names.addAll(PARALLEL_MODULES);
        }
        if (code.names().contains("__reduce__") || code.names().contains("__reduce_ex__")) {
            names.add(Modules.REDUCING);
        }
        String last = "";
        for (Instruction instruction : code.instructions()) {
            switch (instruction.opcode()) {
                case IMPORT -> {
                    last = absolute(module, code.names().get(instruction.b()), instruction.c());
                    for (String name = last; !name.isEmpty(); name = parent(name)) {
                        names.add(name);
                    }
                }
                case IMPORT_FROM -> names.add(join(last, code.names().get(instruction.c())));
                case LOAD_GLOBAL, LOAD_NAME -> importedByUsing(code.names().get(instruction.b()), code, names);
                default -> {}
            }
        }
        for (Constant constant : code.constants()) {
            if (constant instanceof Code inner) {
                collect(module, inner, names);
            }
        }
    }

    private static void importedByUsing(String builtIn, Code code, Set<String> names) {
        if (Modules.BUILT_INS_IN_PYTHON.containsKey(builtIn)) {
            names.add(Modules.BUILT_INS_IN_PYTHON.get(builtIn));
        } else if (builtIn.equals("__import__")) {
            for (Constant constant : code.constants()) {
                if (constant instanceof Constant.Text(String text)
                        && MODULE_NAME.matcher(text).matches()) {
                    for (String name = text; !name.isEmpty(); name = parent(name)) {
                        names.add(name);
                    }
                }
            }
        }
    }

    private static String absolute(CompiledModule importer, String name, int level) {
        String base = level == 0 ? "" : importer.name();
        for (int i = importer.isPackage() ? 1 : 0; i < level && !base.isEmpty(); i++) {
            base = parent(base);
        }
        return join(base, name);
    }

    private static String parent(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    private static String join(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + "." + second;
    }

    private static @Nullable CompiledModule load(String name) {
        String path = name.replace('.', '/');
        CompiledModule module = load(name, path + ".py");
        return module != null ? module : load(name, path + "/__init__.py");
    }

    private static @Nullable CompiledModule load(String name, String file) {
        try (InputStream stream = Library.class.getResourceAsStream(FOLDER + file)) {
            if (stream == null) {
                return null;
            }
            return switch (PythonCompiler.compile(name, "<library>/" + file, stream.readAllBytes())) {
                case Compilation.Compiled(CompiledModule module, var script) ->
                    new CompiledModule(name, module.fileName(), module.isPackage(), "", module.code());
                case Compilation.Failed failed -> throw new IllegalStateException(failed.report());
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
