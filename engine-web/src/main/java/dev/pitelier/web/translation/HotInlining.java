package dev.pitelier.web.translation;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.ListableClassReaderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.Inlining;
import org.teavm.model.optimization.InliningStep;
import org.teavm.model.util.ProgramUtils;

/**
 * Inlines small methods into those where frames spend their time. TeaVM inlines only what is called once, and V8
 * little in a module this large, so every getter was a call. Doing it everywhere would add 60 KB to the download.
 */
final class HotInlining {
    private static final String VM = "dev.pitelier.vm.interpreter.";
    private static final String ENGINE = "dev.pitelier.engine.";

    /** The names of the methods to inline into, by class. The build fails when one is gone. */
    private static final Map<String, List<String>> HOT = Map.ofEntries(
            Map.entry(VM + "QuickOps", List.of("run")),
            Map.entry(VM + "Interpreter", List.of("call")),
            Map.entry(ENGINE + "drawing.Renderer", List.of("paintList", "paint")),
            Map.entry(ENGINE + "drawing.Space", List.of("place")),
            Map.entry(ENGINE + "graphics.Canvas", List.of("box", "startQuad")),
            Map.entry(ENGINE + "scripting.HookCalls", List.of("advance")),
            Map.entry(ENGINE + "scripting.PropertyAccess$DirectVector", List.of("load")),
            Map.entry(ENGINE + "scripting.vector.Half", List.of("load", "store")),
            Map.entry(ENGINE + "tree.Node", List.of("beforeWrite", "afterWrite")),
            Map.entry(ENGINE + "tree.Transforms", List.of("read")),
            Map.entry("dev.pitelier.web.browser.DirectBatch", List.of("write")),
            Map.entry("org.dyn4j.collision.manifold.ClippingManifoldSolver", List.of("getManifold", "clip")),
            Map.entry("org.dyn4j.geometry.Polygon", List.of("project", "getAxes", "getFarthestFeature")),
            Map.entry(
                    "org.dyn4j.dynamics.contact.SequentialImpulses",
                    List.of(
                            "solveVelocityContraints",
                            "solvePositionContraints",
                            "getRelativeVelocity",
                            "updateBodies")));

    /** Nothing extends these, although they are not final. */
    private static final Set<String> LEAVES = Set.of(
            "org.dyn4j.geometry.Interval",
            "org.dyn4j.geometry.Mass",
            "org.dyn4j.geometry.Matrix22",
            "org.dyn4j.geometry.Transform",
            "org.dyn4j.geometry.Vector2");

    /** Raising an error is rare, and its code would crowd the hot path. */
    private static final Set<String> COLD = Set.of(
            "dev.pitelier.vm.object.Errors", "dev.pitelier.vm.object.PyError", "dev.pitelier.vm.object.PyException");

    private static final int MAX_INSTRUCTIONS = 60;
    private static final int ROUNDS = 3;

    private HotInlining() {}

    static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        List<String> names = HOT.get(type.getName());
        if (names == null) {
            return;
        }
        for (String name : names) {
            if (type.getMethods().stream().noneMatch(method -> method.getName().equals(name))) {
                throw new IllegalStateException(type.getName() + " has no " + name + ". Update HotInlining's list.");
            }
        }
        ClassReaderSource classes = context.getHierarchy().getClassSource();
        InliningStep leaf = (callee, program, inlining) -> null;
        InliningStep step = (callee, program, inlining) -> isWorthIt(classes.resolve(callee)) ? leaf : null;
        Inlining inlining = new Inlining(
                context.getHierarchy(),
                null,
                (caller, program) -> step,
                unlisted(classes),
                method -> true,
                false,
                caller -> callee -> true);
        for (MethodHolder method : type.getMethods()) {
            for (int round = 0; round < ROUNDS && names.contains(method.getName()); round++) {
                bindCalls(method.getProgram(), classes);
                inlining.apply(method.getProgram(), method.getReference());
            }
        }
    }

    /** Makes a call direct where only one method can answer it, since only direct calls are inlined. */
    private static void bindCalls(Program program, ClassReaderSource classes) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && call.getType() == InvocationType.VIRTUAL) {
                    MethodReader target = classes.resolve(call.getMethod());
                    ClassReader receiver = classes.get(call.getMethod().getClassName());
                    if (target != null && isWorthIt(target) && cannotBeOverridden(target, receiver)) {
                        call.setMethod(target.getReference());
                        call.setType(InvocationType.SPECIAL);
                    }
                }
            }
        }
    }

    private static boolean cannotBeOverridden(MethodReader method, ClassReader receiver) {
        return method.hasModifier(ElementModifier.FINAL)
                || method.getLevel() == AccessLevel.PRIVATE
                || receiver.hasModifier(ElementModifier.FINAL)
                || LEAVES.contains(receiver.getName());
    }

    private static boolean isWorthIt(@Nullable MethodReader method) {
        if (method == null || method.getProgram() == null) {
            return false;
        }
        String owner = method.getOwnerName();
        boolean ours = owner.startsWith("dev.pitelier.")
                && !COLD.contains(owner)
                && !method.getName().equals("<init>");
        if (!ours && !LEAVES.contains(owner)) {
            return false;
        }
        int size = 0;
        for (BasicBlock block : ProgramUtils.copy(method.getProgram()).getBasicBlocks()) {
            for (Instruction instruction : block) {
                // TeaVM builds a lambda only in the method that it was written in.
                if (instruction instanceof InvokeDynamicInstruction
                        || !block.getTryCatchBlocks().isEmpty()) {
                    return false;
                }
                size++;
            }
        }
        return size <= MAX_INSTRUCTIONS;
    }

    /** The inliner lists classes only to count calls, which does not matter here. */
    private static ListableClassReaderSource unlisted(ClassReaderSource classes) {
        return new ListableClassReaderSource() {
            @Override
            public Set<String> getClassNames() {
                return Set.of();
            }

            @Override
            public ClassReader get(String name) {
                return classes.get(name);
            }
        };
    }
}
