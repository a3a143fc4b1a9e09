package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.container.PyList;
import dev.pitelier.vm.container.PySequence;
import dev.pitelier.vm.container.RangeIterator;
import dev.pitelier.vm.container.SequenceIterator;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Shape;
import dev.pitelier.vm.object.Slot;

/**
 * The inner loop, for the common case of the common ops. It is kept apart from all that calls out at length: with
 * those calls in it, HotSpot kept the op on the stack and not in a machine register, which took a third of the time.
 */
final class QuickOps {
    private static final double LIMIT = Slot.INT_LIMIT;

    private QuickOps() {}

    /** Runs ops from one on, and gives the first that it has no quick way for. Loops and calls are charged here. */
    // One method on purpose: the JVM and V8 keep the op in a machine register only within it.
    @SuppressWarnings("NullAway") // There is always a frame here, and a frame that returns to its caller has one.
    static Op run(Interpreter interpreter, Op first) {
        Budget budget = interpreter.budget;
        Op op = first;
        while (true) {
            switch (op.kind) {
                case Op.MOVE -> {
                    op.a.copy(op.b);
                    op = op.next;
                }
                case Op.CHECK_BOUND -> {
                    if (op.a.tag == Slot.UNBOUND) {
                        return op;
                    }
                    op = op.next;
                }
                case Op.LOAD_GLOBAL -> {
                    Slot variable = op.b.tag != Slot.UNBOUND ? op.b : op.c;
                    if (variable.tag == Slot.UNBOUND) {
                        return op;
                    }
                    op.a.copy(variable);
                    op = op.next;
                }
                case Op.STORE_GLOBAL -> {
                    if (op.b.tag == Slot.UNBOUND) {
                        return op;
                    }
                    op.b.copy(op.a);
                    op = op.next;
                }
                case Op.LOAD_CELL -> {
                    Slot variable = ((Cell) op.b.ref).slot;
                    if (variable.tag == Slot.UNBOUND) {
                        return op;
                    }
                    op.a.copy(variable);
                    op = op.next;
                }
                case Op.STORE_CELL -> {
                    ((Cell) op.b.ref).slot.copy(op.a);
                    op = op.next;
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
                    return op;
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
                    return op;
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
                    return op;
                }
                case Op.DIVIDE -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT || op.c.number == 0) {
                        return op;
                    }
                    op.a.setFloat(op.b.number / op.c.number);
                    op = op.next;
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
                    return op;
                }

                case Op.JUMP -> {
                    budget.fuel -= op.position;
                    if (budget.fuel < 0) {
                        return op;
                    }
                    op = op.target;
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
                    return op;
                }
                case Op.IF_LESS -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number < op.c.number ? op.target : op.next;
                }
                case Op.IF_LESS_EQUAL -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number <= op.c.number ? op.target : op.next;
                }
                case Op.IF_GREATER -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number > op.c.number ? op.target : op.next;
                }
                case Op.IF_GREATER_EQUAL -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number >= op.c.number ? op.target : op.next;
                }
                case Op.IF_EQUAL -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number == op.c.number ? op.target : op.next;
                }
                case Op.IF_NOT_EQUAL -> {
                    if ((op.b.tag | op.c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = op.b.number != op.c.number ? op.target : op.next;
                }
                case Op.IF_NONE -> op = op.b.tag == Slot.REFERENCE && op.b.ref == op.c.ref ? op.target : op.next;
                case Op.COMPARE -> {
                    if (!Arithmetic.compareUnboxed(op)) {
                        return op;
                    }
                    op = op.next;
                }
                case Op.FOR_ITER -> {
                    budget.fuel -= op.position;
                    if (budget.fuel < 0) {
                        return op;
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
                        items.sequence.loadItem(items.index++, op.b);
                        op = op.next;
                        continue;
                    }
                    if (!(iterator instanceof Generator generator && generator.canEnterFromLoop())) {
                        return op;
                    }
                    interpreter.current.at = op;
                    op = generator.enterFromLoop(interpreter);
                }
                case Op.LOAD_ATTR -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object) {
                        Shape shape = object.shape;
                        if (shape == op.shape || shape == op.otherShape) {
                            object.load(shape == op.shape ? op.position : op.otherPosition, op.a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.directShape) {
                            interpreter.current.at = op;
                            op.direct.load(object, op.a);
                            op = op.next;
                            continue;
                        }
                    }
                    return op;
                }
                case Op.STORE_ATTR -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object) {
                        Shape shape = object.shape;
                        if (shape == op.shape || shape == op.otherShape) {
                            object.store(shape == op.shape ? op.position : op.otherPosition, op.a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.shapeBefore) {
                            object.add(op.shapeAfter, op.a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.directShape) {
                            interpreter.current.at = op;
                            if (op.direct.store(object, op.a)) {
                                op = op.next;
                                continue;
                            }
                        }
                    }
                    return op;
                }
                case Op.LOAD_METHOD -> {
                    if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof PyObject object && object.shape == op.shape) {
                        op.a.tag = Slot.REFERENCE;
                        op.a.ref = op.member;
                        op.c.tag = Slot.REFERENCE;
                        op.c.ref = object;
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.LOAD_ITEM -> {
                    if (op.c.tag == Slot.INT
                            && op.b.tag == Slot.REFERENCE
                            && op.b.ref instanceof PySequence items
                            && items.tryLoad(op.c.number, op.a)) {
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.STORE_ITEM -> {
                    if (op.c.tag == Slot.INT
                            && op.b.tag == Slot.REFERENCE
                            && op.b.ref instanceof PyList list
                            && list.tryStore(op.c.number, op.a)) {
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.CALL -> {
                    if (op.b.tag != Slot.REFERENCE || !(op.b.ref instanceof PyFunction function)) {
                        return op;
                    }
                    boolean skips = op.position != 0 && op.operands.slot.tag == Slot.UNBOUND;
                    if (function.routine.simpleArity != (skips ? op.count - 1 : op.count) || --budget.fuel < 0) {
                        return op;
                    }
                    interpreter.current.at = op;
                    op = interpreter.push(function, skips ? op.operands.next : op.operands, 0, Frame.TO_CALLER).at;
                }
                case Op.RETURN -> {
                    Frame frame = interpreter.current;
                    if (frame.returns != Frame.TO_CALLER || frame.displaced != null) {
                        return op;
                    }
                    interpreter.pop(frame);
                    Op call = frame.caller.at;
                    call.a.copy(op.a);
                    op = call.next;
                }
                case Op.YIELD -> {
                    Frame frame = interpreter.current;
                    if (frame.returns != Frame.FOR_LOOP) {
                        return op;
                    }
                    frame.at = op;
                    frame.generator.leaveToLoop(interpreter, false);
                    Op loop = frame.caller.at;
                    loop.b.copy(op.b);
                    op = loop.next;
                }
                default -> {
                    return op;
                }
            }
        }
    }
}
