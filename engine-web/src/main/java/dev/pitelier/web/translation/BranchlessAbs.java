package dev.pitelier.web.translation;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Turns {@code Math.abs} of a double into clearing its sign bit. On WebAssembly, TeaVM makes it a call and a branch,
 * which the processor cannot predict.
 */
final class BranchlessAbs {
    private static final MethodReference ABS = new MethodReference(Math.class, "abs", double.class, double.class);
    private static final MethodReference TO_BITS =
            new MethodReference(Double.class, "doubleToRawLongBits", double.class, long.class);
    private static final MethodReference FROM_BITS =
            new MethodReference(Double.class, "longBitsToDouble", long.class, double.class);

    private BranchlessAbs() {}

    static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            for (int i = 0; program != null && i < program.basicBlockCount(); i++) {
                rewrite(program.basicBlockAt(i));
            }
        }
    }

    private static void rewrite(BasicBlock block) {
        Program program = block.getProgram();
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction abs && abs.getMethod().equals(ABS)) {
                InvokeInstruction bits = new InvokeInstruction();
                bits.setType(InvocationType.SPECIAL);
                bits.setMethod(TO_BITS);
                bits.setArguments(abs.getArguments().get(0));
                bits.setReceiver(program.createVariable());
                LongConstantInstruction mask = new LongConstantInstruction();
                mask.setConstant(Long.MAX_VALUE);
                mask.setReceiver(program.createVariable());
                Variable unsigned = program.createVariable();
                BinaryInstruction and = new BinaryInstruction(BinaryOperation.AND, NumericOperandType.LONG);
                and.setFirstOperand(bits.getReceiver());
                and.setSecondOperand(mask.getReceiver());
                and.setReceiver(unsigned);
                abs.insertPrevious(bits);
                abs.insertPrevious(mask);
                abs.insertPrevious(and);
                abs.setMethod(FROM_BITS);
                abs.setArguments(unsigned);
            }
        }
    }
}
