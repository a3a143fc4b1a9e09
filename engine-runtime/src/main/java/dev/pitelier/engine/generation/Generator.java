package dev.pitelier.engine.generation;

import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.noise.NoiseObject;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One world's generator on one lane: a VM with the project's modules, and only the part of {@code pite} that is pure. */
final class Generator implements Host {
    /** What one order may print. The rest is dropped, so that a runaway cannot fill the memory. */
    private static final int MAX_PRINTED = 1 << 16;

    private static final long LOADING_BUDGET = 10 * Limits.BUDGET_PER_SECOND;

    private final Host modules;
    private final @Nullable String moduleName;
    private final Vm vm;
    private final Set<String> frames;
    private final StringBuilder printed = new StringBuilder();
    private @Nullable Object generate;
    private @Nullable Problem problem;

    /** Set by a failure that every later chunk would repeat, each at the cost of a whole loop budget. */
    private boolean hasGivenUp;

    private long seed;

    Generator(Pack code, Order first) {
        modules = Scripting.modulesOf(code);
        moduleName = Scripting.moduleNameOf(code, first.file());
        frames = new HashSet<>(first.frames());
        seed = Integer.toUnsignedLong(first.seed());
        vm = Python.newVm(this);
        vm.defineModule("pite", Generator::declarePite);
    }

    Delivery fill(Order order) {
        List<byte[]> chunks = new ArrayList<>();
        for (int i = 0; i < order.places().size(); i += 2) {
            chunks.add(chunk(order, order.places().get(i), order.places().get(i + 1)));
        }
        Delivery delivery = new Delivery(chunks, printed.toString(), problem);
        printed.setLength(0);
        return delivery;
    }

    private byte[] chunk(Order order, int column, int row) {
        if (hasGivenUp) {
            return new byte[0];
        }
        try {
            Object function = generate == null ? load(order.file()) : generate;
            generate = function;
            vm.setBudget(Limits.BUDGET_PER_SECOND);
            reseed(order.seed(), column, row);
            NewChunk chunk = new NewChunk(order, frames, column, row);
            Object result = vm.call(function, chunk);
            if (result instanceof dev.pitelier.vm.interpreter.Generator) {
                throw Errors.type("generate must be a plain function, with no async or yield.");
            }
            return chunk.data().toBytes();
        } catch (PyError error) {
            hasGivenUp = generate == null || error.isBudgetExceeded();
            if (problem == null) {
                problem = describe(order.file(), error);
            }
            return new byte[0];
        }
    }

    private Object load(String file) {
        vm.setBudget(LOADING_BUDGET);
        if (moduleName == null) {
            throw Errors.of(Errors.IMPORT_ERROR, "The generator is missing, or does not compile.");
        }
        Object function = vm.findAttr(vm.importModule(moduleName), "generate");
        if (function == null) {
            throw Errors.attribute(file + " must define a function: def generate(chunk)");
        }
        return function;
    }

    /** Makes {@code random} follow from the chunk's place, whatever was generated before it. */
    private void reseed(int worldSeed, int column, int row) {
        seed = (((worldSeed * 0x9E3779B97F4A7C15L + column) * 0xC2B2AE3D27D4EB4FL) + row) & Long.MAX_VALUE;
        Object random = vm.modules.loaded.get("random");
        Object reseed = random == null ? null : vm.findAttr(random, "seed");
        if (reseed != null) {
            vm.call(reseed, Ints.of(seed));
        }
    }

    private Problem describe(String generatorFile, PyError error) {
        ErrorReport report = ErrorReport.of(vm, error);
        String file = generatorFile;
        int line = 0;
        for (ErrorReport.Place place : report.places()) {
            if (Scripting.isProjectFile(place.file())) {
                file = place.file();
                line = place.span().line();
            }
        }
        return new Problem(Problem.Severity.ERROR, file, line, "", report.summary(), report.text());
    }

    private static void declarePite(ModuleBuilder pite) {
        pite.type(Vec2.TYPE);
        pite.type(NewChunk.TYPE);
        pite.constant("noise", new NoiseObject());
        pite.constant("VecLike", Vec2.TYPE);
        pite.constant("Color", PyTuple.TYPE);
        pite.constant("ColorLike", PyTuple.TYPE);
        pite.def(
                "clamp(value, low, high)",
                (vm, a) -> a.get(a.number(0) < a.number(1) ? 1 : a.number(0) > a.number(2) ? 2 : 0));
        pite.def("lerp(start, end, weight)", (vm, a) -> a.number(0) + (a.number(1) - a.number(0)) * a.number(2));
        pite.def1("__getattr__", (vm, name) -> {
            throw Errors.attribute(
                    "A generator cannot use pite." + vm.str(name)
                            + ", only noise, Vec2, clamp and lerp. Keep the scripts of nodes in files that it does not import.");
        });
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        return modules.findModule(name);
    }

    @Override
    public String importName(String name, String importerFile) {
        return modules.importName(name, importerFile);
    }

    @Override
    public void write(String text) {
        printed.append(text, 0, Math.min(text.length(), MAX_PRINTED - printed.length()));
    }

    @Override
    public long seed() {
        return seed;
    }
}
