package dev.pitelier.web.translation;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.BasicBlockSplitter;
import org.teavm.model.util.ProgramUtils;

/**
 * Initialises the VM's and the engine's classes when one of their static fields is first read, behind a test of a flag. TeaVM would
 * make an indirect call at every static read, static call and {@code new}, several times for each Python instruction.
 *
 * <p>So a static initialiser of these classes may only set up their own fields, and the VM's enums must not be used with
 * {@code valueOf}, {@code EnumMap} or {@code EnumSet}, which find the constants without reading a field. The engine's enums are left alone.
 */
final class CheapStatics {
    private static final String VM = "dev.pitelier.vm.";
    private static final String ENGINE = "dev.pitelier.engine.";
    private static final Set<String> BOXES = Set.of(
            "java.lang.Integer", "java.lang.Long", "java.lang.Double", "java.lang.Boolean", "java.lang.Character");
    private static final MethodDescriptor INITIALIZER = new MethodDescriptor("<clinit>", ValueType.VOID);
    private static final MethodDescriptor RENAMED = new MethodDescriptor("$initialize", ValueType.VOID);
    private static final String FLAG = "$initialized";

    private CheapStatics() {}

    static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                String initializing = method.getDescriptor().equals(INITIALIZER) ? type.getName() : "";
                guardReads(
                        method.getProgram(),
                        initializing,
                        context.getHierarchy().getClassSource());
            }
        }
        if (isChosen(type)) {
            rename(type);
        }
    }

    private static boolean isChosen(ClassReader type) {
        boolean inEngine = type.getName().startsWith(ENGINE) && !type.hasModifier(ElementModifier.ENUM);
        return (inEngine || type.getName().startsWith(VM) || BOXES.contains(type.getName()))
                && type.getMethod(INITIALIZER) != null;
    }

    private static void rename(ClassHolder type) {
        FieldHolder flag = new FieldHolder(FLAG);
        flag.setType(ValueType.BOOLEAN);
        flag.getModifiers().add(ElementModifier.STATIC);
        type.addField(flag);

        MethodHolder original = type.getMethod(INITIALIZER);
        Program program = original.getProgram();
        original.setProgram(null);
        type.removeMethod(original);
        IntegerConstantInstruction one = new IntegerConstantInstruction();
        one.setConstant(1);
        one.setReceiver(program.createVariable());
        PutFieldInstruction raise = new PutFieldInstruction();
        raise.setField(flag.getReference());
        raise.setFieldType(ValueType.BOOLEAN);
        raise.setValue(one.getReceiver());
        program.basicBlockAt(0).addFirst(raise);
        program.basicBlockAt(0).addFirst(one);

        MethodHolder renamed = new MethodHolder(RENAMED);
        renamed.getModifiers().add(ElementModifier.STATIC);
        renamed.setLevel(AccessLevel.PUBLIC);
        renamed.setProgram(program);
        type.addMethod(renamed);
    }

    private static void guardReads(Program program, String initializing, ClassReaderSource classes) {
        BasicBlockSplitter splitter = new BasicBlockSplitter(program);
        int count = program.basicBlockCount();
        for (int i = 0; i < count; i++) {
            Set<String> ready = new HashSet<>(Set.of(initializing));
            for (Instruction at = program.basicBlockAt(i).getFirstInstruction(); at != null; at = at.getNext()) {
                String owner = ownerToInitialize(at, classes);
                if (owner != null && ready.add(owner)) {
                    guard(splitter, at, owner);
                }
            }
        }
        splitter.fixProgram();
    }

    private static @Nullable String ownerToInitialize(Instruction instruction, ClassReaderSource classes) {
        if (!(instruction instanceof GetFieldInstruction read) || read.getInstance() != null) {
            return null;
        }
        FieldReader field = classes.resolve(read.getField());
        String owner = field == null ? null : field.getReference().getClassName();
        return owner != null && isChosen(classes.get(owner)) ? owner : null;
    }

    /** Puts {@code if (!initialized) initialize();} before an instruction. */
    private static void guard(BasicBlockSplitter splitter, Instruction read, String owner) {
        BasicBlock before = read.getBasicBlock();
        Program program = before.getProgram();
        BasicBlock after = splitter.split(before, read.getPrevious());
        BasicBlock first = program.createBasicBlock();

        InvokeInstruction initialize = new InvokeInstruction();
        initialize.setType(InvocationType.SPECIAL);
        initialize.setMethod(new MethodReference(owner, RENAMED));
        first.add(initialize);
        JumpInstruction rejoin = new JumpInstruction();
        rejoin.setTarget(after);
        first.add(rejoin);
        first.getTryCatchBlocks().addAll(ProgramUtils.copyTryCatches(before, program));

        GetFieldInstruction flag = new GetFieldInstruction();
        flag.setField(new FieldReference(owner, FLAG));
        flag.setFieldType(ValueType.BOOLEAN);
        flag.setReceiver(program.createVariable());
        before.add(flag);
        BranchingInstruction test = new BranchingInstruction(BranchingCondition.NOT_EQUAL);
        test.setOperand(flag.getReceiver());
        test.setConsequent(after);
        test.setAlternative(first);
        before.add(test);
    }
}
