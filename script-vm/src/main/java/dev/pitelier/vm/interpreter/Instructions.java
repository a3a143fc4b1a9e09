package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Comparisons;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every instruction in full, for when the dispatch loop has no quick way. */
final class Instructions {
    private Instructions() {}

    /** Gives the op to run next, or null if the frame raised an exception or began to wait for another generator. */
    static @Nullable Op execute(Interpreter interpreter, Frame frame, Op op) {
        Vm vm = interpreter.vm;
        switch (op.opcode) {
            case COMPARE -> op.a.set(Comparisons.compare(vm, op.comparison, op.b.get(), op.c.get()));
            case NEGATE -> Arithmetic.negate(vm, op);
            case POSITIVE -> op.a.set(Operators.unary(vm, "__pos__", "unary +", op.b.get()));
            case INVERT -> op.a.set(Operators.unary(vm, "__invert__", "unary ~", op.b.get()));
            case NOT -> op.a.setReference(!vm.truth(op.b.get()));

            case JUMP_IF_TRUE, JUMP_IF_FALSE -> {
                return vm.truth(op.b.get()) ? op.target : op.next;
            }

            case GET_ITER -> op.a.setReference(vm.iter(op.b.get()));

            case BUILD_LIST -> op.a.setReference(PyList.of(op.values()));
            case BUILD_DICT -> op.a.setReference(ItemOps.buildDict(vm, op));
            case BUILD_SLICE -> op.a.setReference(new PySlice(op.b.get(), op.c.get(), op.d.get()));
            case BUILD_STRING -> op.a.setReference(ItemOps.buildString(vm, op));
            case FORMAT -> op.a.setReference(ItemOps.format(vm, op));

            case SET_ADD -> ((PySet) op.a.ref).add(vm, op.b.get());

            case CALL, CALL_METHOD -> {
                return Calls.withKeywords(interpreter, op);
            }
            case CALL_SPREAD -> {
                return Calls.spread(interpreter, op);
            }
            case MAKE_FUNCTION -> op.a.setReference(PyFunction.make(op));
            default -> {
                return executeRare(interpreter, frame, op);
            }
        }
        return op.next;
    }

    private static @Nullable Op executeRare(Interpreter interpreter, Frame frame, Op op) {
        Vm vm = interpreter.vm;
        switch (op.opcode) {
            case DELETE_ATTR -> vm.delAttr(op.a.get(), op.name);
            case DELETE_ITEM -> vm.delItem(op.a.get(), op.b.get());
            case BUILD_SET -> op.a.setReference(ItemOps.buildSet(vm, op));
            case LIST_EXTEND -> ItemOps.extend(vm, (PyList) op.a.ref, op.b.get());
            case LIST_TO_TUPLE -> op.a.setReference(PyTuple.of(((PyList) op.b.ref).toArray()));
            case SET_UPDATE -> ((PySet) op.a.ref).addAll(vm, op.b.get());
            case DICT_UPDATE -> ItemOps.update(vm, (PyDict) op.a.ref, op.b.get());
            case DICT_MERGE -> Calls.mergeKeywords(vm, (PyDict) op.a.ref, op.b.get(), op.c.get());
            case BUILD_CLASS -> op.a.set(ClassStatement.run(vm, (PyFunction) op.b.ref, (PyTuple) op.c.ref, op.d.get()));
            case RAISE, RAISE_FROM, RAISE_CURRENT, RERAISE, FAIL_ASSERT -> {
                ExceptionOps.raise(interpreter, op);
                return null;
            }
            case JUMP_UNLESS_CAUGHT -> {
                return ExceptionOps.catches(op.c.get(), op.b.get()) ? op.next : op.target;
            }
            case WITH_ENTER -> ExceptionOps.enterWith(vm, op);
            case WITH_EXIT -> ExceptionOps.exitWith(vm, op);
            case YIELD_FROM, AWAIT, FOR_ASYNC_ITER -> {
                Generator generator = Objects.requireNonNull(frame.generator);
                generator.delegate = Delegation.begin(vm, generator, op);
                return null;
            }
            case GET_ASYNC_ITER ->
                op.a.set(Delegation.asyncIterator(
                        vm,
                        op.b.get(),
                        "'async for' requires an object with __aiter__ method, got " + Py.typeName(op.b.get())));
            case IMPORT -> op.a.set(Imports.load(vm, frame.routine, op));
            case IMPORT_FROM -> op.a.set(vm.modules.member(op.b.get(), op.name));
            case IMPORT_STAR -> vm.modules.copyPublicNames(op.a.get(), frame.routine.globals);
            case MATCH_SEQUENCE, MATCH_MAPPING, MATCH_CLASS -> {
                return Matching.matches(vm, op) ? op.next : op.target;
            }
            case MATCH_REST -> op.a.setReference(Matching.rest(vm, op));
            default -> Variables.execute(vm, frame, op);
        }
        return op.next;
    }

    /** {@code for} over anything but a list, tuple or range that has another item. */
    static Op nextItem(Interpreter interpreter, Op op) {
        Object iterator = op.c.ref;
        if (iterator instanceof Generator generator && generator.isIterator()) {
            if (!generator.resume(interpreter, Py.NONE, null)) {
                return op.target;
            }
            op.b.copy(interpreter.result);
            return op.next;
        }
        Object item = Iteration.next(interpreter.vm, iterator);
        if (item == null) {
            return op.target;
        }
        op.b.set(item);
        return op.next;
    }
}
