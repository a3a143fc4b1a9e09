package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.container.PyList;
import dev.pitelier.vm.container.PySequence;
import dev.pitelier.vm.container.PyTuple;
import dev.pitelier.vm.container.RangeIterator;
import dev.pitelier.vm.container.SequenceIterator;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Slot;

/**
 * The inner loop. Each case does the common thing without allocating or leaving the loop, and goes on with {@code
 * continue}; otherwise it falls out of the switch to {@link Instructions}, which does everything in full. Calls between
 * Python functions stay in this loop, so they use none of the host's stack.
 */
final class Dispatch {
    private static final double LIMIT = Slot.INT_LIMIT;

    private Dispatch() {}

    /**
     * Runs from where the innermost frame is. Returns true when a frame has returned or yielded to Java, and false to
     * have the budget refuelled or a raised exception carried.
     */
    // One method on purpose: the JVM and V8 keep the op and the frame in machine registers only within it.
    @SuppressWarnings("NullAway") // There is always a frame here, and a frame that returns to its caller has one.
    static boolean run(Interpreter interpreter) {
        Budget budget = interpreter.budget;
        Frame frame = interpreter.current;
        Op op = frame.at;
        while (true) {
            switch (op.kind) {
                case Op.MOVE -> {
                    op.a.copy(op.b);
                    op = op.next;
                    continue;
                }
                case Op.CHECK_BOUND -> {
                    if (op.a.tag != Slot.UNBOUND) {
                        op = op.next;
                        continue;
                    }
                }
                case Op.LOAD_GLOBAL -> {
                    Slot variable = op.b.tag != Slot.UNBOUND ? op.b : op.c;
                    if (variable.tag != Slot.UNBOUND) {
                        op.a.copy(variable);
                        op = op.next;
                        continue;
                    }
                }
                case Op.STORE_GLOBAL -> {
                    if (op.b.tag != Slot.UNBOUND) {
                        op.b.copy(op.a);
                        op = op.next;
                        continue;
                    }
                }
                case Op.LOAD_CELL -> {
                    Slot variable = ((Cell) op.b.ref).slot;
                    if (variable.tag != Slot.UNBOUND) {
                        op.a.copy(variable);
                        op = op.next;
                        continue;
                    }
                }
                case Op.STORE_CELL -> {
                    ((Cell) op.b.ref).slot.copy(op.a);
                    op = op.next;
                    continue;
                }
                case Op.ADD -> {
                    int tag = op.b.tag | op.c.tag;
                    double sum = op.b.number + op.c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && sum < LIMIT && sum > -LIMIT)) {
                        op.a.tag = tag;
                        op.a.number = sum;
                        op = op.next;
                        continue;
                    }
                }
                case Op.SUBTRACT -> {
                    int tag = op.b.tag | op.c.tag;
                    double difference = op.b.number - op.c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && difference < LIMIT && difference > -LIMIT)) {
                        op.a.tag = tag;
                        op.a.number = difference;
                        op = op.next;
                        continue;
                    }
                }
                case Op.MULTIPLY -> {
                    int tag = op.b.tag | op.c.tag;
                    double product = op.b.number * op.c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && product < LIMIT && product > -LIMIT)) {
                        op.a.tag = tag;
                        // An int is never -0.0.
                        op.a.number = product == 0 && tag == Slot.INT ? 0 : product;
                        op = op.next;
                        continue;
                    }
                }
                case Op.DIVIDE -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT && op.c.number != 0) {
                        op.a.number = op.b.number / op.c.number;
                        op.a.tag = Slot.FLOAT;
                        op = op.next;
                        continue;
                    }
                }
                case Op.FLOOR_DIVIDE, Op.MODULO -> {
                    int x = (int) op.b.number;
                    int y = (int) op.c.number;
                    if ((op.b.tag | op.c.tag) == Slot.INT && x >= 0 && y > 0 && x == op.b.number && y == op.c.number) {
                        op.a.tag = Slot.INT;
                        op.a.number = op.kind == Op.MODULO ? x % y : x / y;
                        op = op.next;
                        continue;
                    }
                    if (Arithmetic.unboxed(op)) {
                        op = op.next;
                        continue;
                    }
                }
                case Op.ARITHMETIC -> {
                    if (Arithmetic.unboxed(op)) {
                        op = op.next;
                        continue;
                    }
                }
                case Op.JUMP -> {
                    if (budget.fuel > 0) {
                        budget.fuel -= op.position;
                        op = op.target;
                        continue;
                    }
                    frame.at = op;
                    budget.charge(op.position);
                    frame.at = op.target;
                    return false;
                }
                case Op.BRANCH -> {
                    Slot test = op.b;
                    if (test.tag <= Slot.FLOAT) {
                        op = test.number != 0 ? op.target : op.next;
                        continue;
                    }
                    if (test.ref instanceof Boolean flag) {
                        op = flag ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_LESS -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number < op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_LESS_EQUAL -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number <= op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_GREATER -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number > op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_GREATER_EQUAL -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number >= op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_EQUAL -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number == op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_NOT_EQUAL -> {
                    if ((op.b.tag | op.c.tag) <= Slot.FLOAT) {
                        op = op.b.number != op.c.number ? op.target : op.next;
                        continue;
                    }
                }
                case Op.IF_NONE -> {
                    op = op.b.tag == Slot.REFERENCE && op.b.ref == op.c.ref ? op.target : op.next;
                    continue;
                }
                case Op.FOR_ITER -> {
                    budget.fuel -= op.position;
                    if (budget.fuel < 0) {
                        frame.at = op;
                        budget.refuel();
                        // This op and the return to the loop will be charged again.
                        budget.fuel += op.position + 1;
                        return false;
                    }
                    Object iterator = op.c.ref;
                    if (iterator instanceof RangeIterator range && range.left > 0) {
                        op.b.tag = Slot.INT;
                        op.b.number = range.current;
                        range.current += range.step;
                        range.left--;
                        op = op.next;
                        continue;
                    }
                    if (iterator instanceof SequenceIterator items && items.index < items.sequence.size()) {
                        op.b.set(items.sequence.get(items.index++));
                        op = op.next;
                        continue;
                    }
                    frame.at = op;
                    if (iterator instanceof Generator generator && generator.enterFromLoop(interpreter)) {
                        frame = generator.frame;
                        op = frame.at;
                        continue;
                    }
                    op = Instructions.nextItem(interpreter, op);
                    continue;
                }
                case Op.LOAD_ATTR -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object) {
                        if (object.shape == op.shape || object.shape == op.otherShape) {
                            object.load(object.shape == op.shape ? op.position : op.otherPosition, op.a);
                            op = op.next;
                            continue;
                        }
                        if (object.shape == op.directShape) {
                            frame.at = op;
                            op.direct.load(object, op.a);
                            op = op.next;
                            continue;
                        }
                    }
                    frame.at = op;
                    op = AttributeOps.load(interpreter, op);
                    frame = interpreter.current;
                    continue;
                }
                case Op.STORE_ATTR -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object) {
                        if (object.shape == op.shape || object.shape == op.otherShape) {
                            object.store(object.shape == op.shape ? op.position : op.otherPosition, op.a);
                            op = op.next;
                            continue;
                        }
                        frame.at = op;
                        if (object.shape == op.directShape && op.direct.store(object, op.a)) {
                            op = op.next;
                            continue;
                        }
                    }
                    frame.at = op;
                    op = AttributeOps.store(interpreter, op);
                    frame = interpreter.current;
                    continue;
                }
                case Op.LOAD_METHOD -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object && object.shape == op.shape) {
                        op.a.setReference(op.member);
                        op.c.setReference(object);
                        op = op.next;
                        continue;
                    }
                    frame.at = op;
                    op = AttributeOps.loadMethod(interpreter, op);
                    continue;
                }
                case Op.BUILD_TUPLE -> {
                    op.a.setReference(PyTuple.of(op.values()));
                    op = op.next;
                    continue;
                }
                case Op.UNPACK -> {
                    frame.at = op;
                    ItemOps.unpack(interpreter.vm, op);
                    op = op.next;
                    continue;
                }
                case Op.LIST_APPEND -> {
                    frame.at = op;
                    ((PyList) op.a.ref).add(op.b.get());
                    op = op.next;
                    continue;
                }
                case Op.LOAD_ITEM -> {
                    if (op.c.tag == Slot.INT
                            && op.b.tag == Slot.REFERENCE
                            && op.b.ref instanceof PySequence items
                            && !items.shape.isHeap
                            && op.c.number >= 0
                            && op.c.number < items.size()) {
                        op.a.set(items.get((int) op.c.number));
                        op = op.next;
                        continue;
                    }
                    frame.at = op;
                    ItemOps.load(interpreter.vm, op);
                    op = op.next;
                    continue;
                }
                case Op.STORE_ITEM -> {
                    frame.at = op;
                    ItemOps.store(interpreter.vm, op);
                    op = op.next;
                    continue;
                }
                case Op.CALL -> {
                    frame.at = op;
                    Operand arguments = op.operands;
                    int count = op.count;
                    if (op.position != 0 && arguments.slot.tag == Slot.UNBOUND) {
                        arguments = arguments.next;
                        count--;
                    }
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof NativeFunction function) {
                        NativeCalls.call(interpreter.vm, function, arguments, count, op.a);
                        op = op.next;
                        continue;
                    }
                    if (op.b.tag == Slot.REFERENCE
                            && op.b.ref instanceof PyFunction function
                            && function.routine.simpleArity == count) {
                        frame = interpreter.push(function, arguments, 0, Frame.TO_CALLER);
                        op = frame.at;
                        if (--budget.fuel < 0) {
                            return false;
                        }
                        continue;
                    }
                    op = Calls.positional(interpreter, op, arguments, count);
                    frame = interpreter.current;
                    continue;
                }
                case Op.RETURN -> {
                    if (frame.returns == Frame.TO_CALLER && frame.displaced == null) {
                        Slot value = op.a;
                        interpreter.pop(frame);
                        frame = frame.caller;
                        op = frame.at;
                        op.a.copy(value);
                        op = op.next;
                        continue;
                    }
                    interpreter.result.copy(op.a);
                    if (frame.generator != null) {
                        frame.at = op;
                        if (frame.returns != Frame.FOR_LOOP) {
                            return true;
                        }
                        frame.generator.leaveToLoop(interpreter, true);
                        frame = frame.caller;
                        op = frame.at.target;
                        continue;
                    }
                    interpreter.pop(frame);
                    if (frame.returns == Frame.TO_HOST) {
                        return true;
                    }
                    op = Calls.deliver(interpreter, frame, frame.caller.at);
                    frame = interpreter.current;
                    continue;
                }
                case Op.YIELD -> {
                    frame.at = op;
                    if (frame.returns != Frame.FOR_LOOP) {
                        interpreter.result.copy(op.b);
                        return true;
                    }
                    frame.generator.leaveToLoop(interpreter, false);
                    frame = frame.caller;
                    frame.at.b.copy(op.b);
                    op = frame.at.next;
                    continue;
                }
                case Op.IF_OTHER -> {
                    frame.at = op;
                    op = Arithmetic.test(interpreter.vm, op) ? op.target : op.next;
                    continue;
                }
                case Op.COMPARE -> {
                    frame.at = op;
                    op.a.set(Arithmetic.compare(interpreter.vm, op));
                    op = op.next;
                    continue;
                }
                case Op.NEGATE -> {
                    frame.at = op;
                    Arithmetic.negate(interpreter.vm, op);
                    op = op.next;
                    continue;
                }
                case Op.PROBE -> {
                    op = Tracing.visit(frame, op);
                    continue;
                }
                default -> {}
            }
            frame.at = op;
            budget.fuel--;
            op = Instructions.execute(interpreter, frame, op);
            if (op == null) {
                return interpreter.raised == null;
            }
            frame = interpreter.current;
        }
    }
}
