package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Budget;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;

/**
 * The loop that runs ops: {@link QuickOps} for as long as it can, then one here or in {@link Instructions}, which does
 * everything in full. Calls between Python functions stay in this loop, so they use none of the host's stack.
 */
final class Dispatch {
    private Dispatch() {}

    /**
     * Runs from where the innermost frame is. Returns true when a frame has returned or yielded to Java, and false to
     * have the budget refuelled or a raised exception carried.
     */
    @SuppressWarnings("NullAway") // There is always a frame here.
    static boolean run(Interpreter interpreter) {
        Vm vm = interpreter.vm;
        Budget budget = interpreter.budget;
        Op op = interpreter.current.at;
        while (true) {
            if (op.kind < Op.GENERAL) {
                op = QuickOps.run(interpreter, op);
            }
            Frame frame = interpreter.current;
            frame.at = op;
            switch (op.kind) {
                case Op.CALL -> {
                    if (budget.fuel < 0) {
                        return false;
                    }
                    op = Calls.positional(interpreter, op);
                }
                case Op.JUMP -> {
                    budget.refuel();
                    frame.at = op.target;
                    return false;
                }
                case Op.FOR_ITER -> {
                    if (budget.fuel < 0) {
                        budget.refuel();
                        // This op and the return to the loop will be charged again.
                        budget.fuel += op.position + 1;
                        return false;
                    }
                    op = Instructions.nextItem(interpreter, op);
                }
                case Op.RETURN -> op = Calls.leave(interpreter, frame, op);
                case Op.YIELD -> {
                    interpreter.result.copy(op.b);
                    return true;
                }
                case Op.LOAD_ATTR -> op = AttributeOps.load(interpreter, op);
                case Op.STORE_ATTR -> op = AttributeOps.store(interpreter, op);
                case Op.LOAD_METHOD -> op = AttributeOps.loadMethod(interpreter, op);
                case Op.LOAD_ITEM -> {
                    ItemOps.load(vm, op);
                    op = op.next;
                }
                case Op.STORE_ITEM -> {
                    ItemOps.store(vm, op);
                    op = op.next;
                }
                case Op.BUILD_TUPLE -> {
                    op.a.setReference(PyTuple.of(op.values()));
                    op = op.next;
                }
                case Op.UNPACK -> {
                    ItemOps.unpack(vm, op);
                    op = op.next;
                }
                case Op.LIST_APPEND -> {
                    ((PyList) op.a.ref).add(op.b.get());
                    op = op.next;
                }
                case Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE -> op = Arithmetic.binary(interpreter, op);
                case Op.FLOOR_DIVIDE, Op.MODULO, Op.ARITHMETIC ->
                    op = Arithmetic.unboxed(op) ? op.next : Arithmetic.binary(interpreter, op);
                case Op.IF_LESS,
                        Op.IF_LESS_EQUAL,
                        Op.IF_GREATER,
                        Op.IF_GREATER_EQUAL,
                        Op.IF_EQUAL,
                        Op.IF_NOT_EQUAL,
                        Op.IF_OTHER -> {
                    budget.fuel--;
                    op = Arithmetic.test(vm, op) ? op.target : op.next;
                }
                case Op.PROBE -> op = Tracing.visit(frame, op);
                default -> {
                    budget.fuel--;
                    op = Instructions.execute(interpreter, frame, op);
                }
            }
            if (op == null) {
                return interpreter.raised == null;
            }
        }
    }
}
