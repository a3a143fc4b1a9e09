package dev.pitelier.web.translation;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Turns each {@code -x} on a double into {@code x * -1}. For WebAssembly TeaVM writes {@code 0 - x}, which gives 0.0
 * where the JVM gives -0.0, and a run must give the same bits on both.
 */
final class ExactNegation {
    private ExactNegation() {}

    static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        type.getMethods().forEach(ExactNegation::correct);
    }

    private static void correct(MethodHolder method) {
        Program program = method.getProgram();
        if (program == null) {
            return;
        }
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof NegateInstruction negation
                        && negation.getOperandType() == NumericOperandType.DOUBLE) {
                    replace(negation, program.createVariable());
                }
            }
        }
    }

    private static void replace(NegateInstruction negation, Variable minusOne) {
        DoubleConstantInstruction constant = new DoubleConstantInstruction();
        constant.setConstant(-1);
        constant.setReceiver(minusOne);
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, NumericOperandType.DOUBLE);
        product.setFirstOperand(negation.getOperand());
        product.setSecondOperand(minusOne);
        product.setReceiver(negation.getReceiver());
        product.setLocation(negation.getLocation());
        negation.insertPrevious(constant);
        negation.replace(product);
    }
}
