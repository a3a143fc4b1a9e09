package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Budget;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.RangeIterator;
import dev.pitelier.vm.object.SequenceIterator;
import dev.pitelier.vm.object.Shape;
import dev.pitelier.vm.object.Slot;

/**
 * The inner loop, for the common case of the common ops. It is kept apart from all that calls out at length: with
 * those calls in it, HotSpot kept the op on the stack and not in a machine register, which was an eighth slower.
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
                    Slot b = op.b;
                    Slot variable = b.tag != Slot.UNBOUND ? b : op.c;
                    if (variable.tag == Slot.UNBOUND) {
                        return op;
                    }
                    op.a.copy(variable);
                    op = op.next;
                }
                case Op.STORE_GLOBAL -> {
                    Slot b = op.b;
                    if (b.tag == Slot.UNBOUND) {
                        return op;
                    }
                    b.copy(op.a);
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
                    Slot a = op.a;
                    Slot b = op.b;
                    Slot c = op.c;
                    int tag = b.tag | c.tag;
                    double sum = b.number + c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && sum < LIMIT && sum > -LIMIT)) {
                        a.tag = tag;
                        a.number = sum;
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.SUBTRACT -> {
                    Slot a = op.a;
                    Slot b = op.b;
                    Slot c = op.c;
                    int tag = b.tag | c.tag;
                    double difference = b.number - c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && difference < LIMIT && difference > -LIMIT)) {
                        a.tag = tag;
                        a.number = difference;
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.MULTIPLY -> {
                    Slot a = op.a;
                    Slot b = op.b;
                    Slot c = op.c;
                    int tag = b.tag | c.tag;
                    double product = b.number * c.number;
                    if (tag == Slot.FLOAT || (tag == Slot.INT && product < LIMIT && product > -LIMIT)) {
                        a.tag = tag;
                        // An int is never -0.0.
                        a.number = product == 0 && tag == Slot.INT ? 0 : product;
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.DIVIDE -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT || c.number == 0) {
                        return op;
                    }
                    op.a.setFloat(b.number / c.number);
                    op = op.next;
                }
                case Op.FLOOR_DIVIDE, Op.MODULO -> {
                    Slot a = op.a;
                    Slot b = op.b;
                    Slot c = op.c;
                    int x = (int) b.number;
                    int y = (int) c.number;
                    if ((b.tag | c.tag) == Slot.INT && x >= 0 && y > 0 && x == b.number && y == c.number) {
                        a.tag = Slot.INT;
                        a.number = op.kind == Op.MODULO ? x % y : x / y;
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
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number < c.number ? op.target : op.next;
                }
                case Op.IF_LESS_EQUAL -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number <= c.number ? op.target : op.next;
                }
                case Op.IF_GREATER -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number > c.number ? op.target : op.next;
                }
                case Op.IF_GREATER_EQUAL -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number >= c.number ? op.target : op.next;
                }
                case Op.IF_EQUAL -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number == c.number ? op.target : op.next;
                }
                case Op.IF_NOT_EQUAL -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if ((b.tag | c.tag) > Slot.FLOAT) {
                        return op;
                    }
                    op = b.number != c.number ? op.target : op.next;
                }
                case Op.IF_NONE -> op = op.b.tag == Slot.REFERENCE && op.b.ref == op.c.ref ? op.target : op.next;
                case Op.COMPARE -> {
                    if (!Arithmetic.compareUnboxed(op)) {
                        return op;
                    }
                    op = op.next;
                }
                case Op.FOR_ITER -> {
                    Slot b = op.b;
                    budget.fuel -= op.position;
                    if (budget.fuel < 0) {
                        return op;
                    }
                    Object iterator = op.c.ref;
                    if (iterator instanceof RangeIterator range && range.left > 0) {
                        b.tag = Slot.INT;
                        b.number = range.current;
                        range.current += range.step;
                        range.left--;
                        op = op.next;
                        continue;
                    }
                    if (iterator instanceof SequenceIterator items && items.index < items.sequence.size()) {
                        items.sequence.loadItem(items.index++, b);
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
                    Slot a = op.a;
                    Slot b = op.b;
                    if (b.tag == Slot.REFERENCE && b.ref instanceof PyObject object) {
                        Shape shape = object.shape;
                        if (shape == op.shape || shape == op.otherShape) {
                            object.load(shape == op.shape ? op.position : op.otherPosition, a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.directShape) {
                            interpreter.current.at = op;
                            op.direct.load(object, a);
                            op = op.next;
                            continue;
                        }
                    }
                    return op;
                }
                case Op.STORE_ATTR -> {
                    Slot a = op.a;
                    Slot b = op.b;
                    if (b.tag == Slot.REFERENCE && b.ref instanceof PyObject object) {
                        Shape shape = object.shape;
                        if (shape == op.shape || shape == op.otherShape) {
                            object.store(shape == op.shape ? op.position : op.otherPosition, a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.shapeBefore) {
                            object.add(op.shapeAfter, a);
                            op = op.next;
                            continue;
                        }
                        if (shape == op.directShape) {
                            interpreter.current.at = op;
                            if (op.direct.store(object, a)) {
                                op = op.next;
                                continue;
                            }
                        }
                    }
                    return op;
                }
                case Op.LOAD_METHOD -> {
                    Slot a = op.a;
                    Slot b = op.b;
                    Slot c = op.c;
                    if (b.tag == Slot.REFERENCE && b.ref instanceof PyObject object && object.shape == op.shape) {
                        a.tag = Slot.REFERENCE;
                        a.ref = op.member;
                        c.tag = Slot.REFERENCE;
                        c.ref = object;
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.LOAD_ITEM -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if (c.tag == Slot.INT
                            && b.tag == Slot.REFERENCE
                            && b.ref instanceof PySequence items
                            && items.tryLoad(c.number, op.a)) {
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.STORE_ITEM -> {
                    Slot b = op.b;
                    Slot c = op.c;
                    if (c.tag == Slot.INT
                            && b.tag == Slot.REFERENCE
                            && b.ref instanceof PyList list
                            && list.tryStore(c.number, op.a)) {
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                case Op.CALL -> {
                    Slot b = op.b;
                    if (b.tag != Slot.REFERENCE || !(b.ref instanceof PyFunction function)) {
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
                    int returns = frame.returns;
                    if (frame.displaced != null || (returns != Frame.TO_CALLER && !Calls.endsPlainly(returns, op.a))) {
                        return op;
                    }
                    interpreter.pop(frame);
                    Op call = frame.caller.at;
                    if (returns == Frame.INITIALIZER) {
                        call.a.setReference(frame.instance);
                    } else {
                        call.a.copy(op.a);
                    }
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
                case Op.BUILD_TUPLE -> {
                    if (op.count != 2) {
                        return op;
                    }
                    interpreter.current.at = op;
                    op.a.setReference(PyTuple.pair(op.operands.slot, op.operands.next.slot));
                    op = op.next;
                }
                case Op.UNPACK -> {
                    Slot a = op.a;
                    if (op.count == 2
                            && op.position < 0
                            && a.tag == Slot.REFERENCE
                            && a.ref instanceof PyTuple tuple
                            && tuple.tryUnpack(op.operands.slot, op.operands.next.slot)) {
                        op = op.next;
                        continue;
                    }
                    return op;
                }
                default -> {
                    return op;
                }
            }
        }
    }
}
