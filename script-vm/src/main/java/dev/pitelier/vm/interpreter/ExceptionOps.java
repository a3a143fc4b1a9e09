package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Descriptors;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;

/** The ops of {@code raise}, {@code assert}, {@code except} and {@code with}. */
final class ExceptionOps {
    private ExceptionOps() {}

    /** Leaves the op's exception with the interpreter. */
    static void raise(Interpreter interpreter, Op op) {
        Vm vm = interpreter.vm;
        interpreter.raised = switch (op.opcode) {
            case RAISE -> PyError.raise(vm, op.a.get());
            case RAISE_FROM -> {
                PyError error = PyError.raise(vm, op.a.get());
                Object cause = op.b.get();
                error.exception.cause = cause == Py.NONE
                        ? null
                        : PyException.from(vm, cause, "exception causes must derive from BaseException");
                error.exception.suppressContext = true;
                yield error;
            }
            case FAIL_ASSERT -> Errors.withArgs(Errors.ASSERTION_ERROR, op.values());
            case RERAISE -> again(interpreter, (PyException) op.a.ref);
            default -> {
                PyException handled = interpreter.handledException();
                yield handled == null ? Errors.runtime("No active exception to reraise") : again(interpreter, handled);
            }
        };
    }

    private static PyError again(Interpreter interpreter, PyException exception) {
        PyError error = new PyError(exception);
        error.chained = true;
        interpreter.raisedAgain = true;
        return error;
    }

    static boolean catches(Object classes, Object exception) {
        if (!(classes instanceof PyTuple options)) {
            return exceptionClass(classes).isInstance(exception);
        }
        boolean caught = false;
        for (int i = 0; i < options.size(); i++) {
            caught |= exceptionClass(options.get(i)).isInstance(exception);
        }
        return caught;
    }

    private static PyType exceptionClass(Object value) {
        if (value instanceof PyType type && type.isSubtypeOf(Errors.BASE_EXCEPTION)) {
            return type;
        }
        throw Errors.type("catching classes that do not inherit from BaseException is not allowed");
    }

    static void enterWith(Vm vm, Op op) {
        boolean async = op.instruction.d() == 1;
        Object manager = op.b.get();
        PyType type = PyType.of(manager);
        String exitName = async ? "__aexit__" : "__exit__";
        Object enter = type.lookup(async ? "__aenter__" : "__enter__");
        Object exit = type.lookup(exitName);
        if (enter == null || exit == null) {
            throw Errors.type("'" + type.name() + "' object does not support the " + (async ? "asynchronous " : "")
                    + "context manager protocol" + (enter == null ? "" : " (missed " + exitName + " method)"));
        }
        op.c.set(Descriptors.bind(vm, exit, manager, type));
        op.a.set(vm.callHook(enter, manager));
    }

    static void exitWith(Vm vm, Op op) {
        op.a.set(
                op.c.get() instanceof PyException exception
                        ? vm.call(op.b.get(), exception.type(), exception, Py.orNone(exception.traceback))
                        : vm.call(op.b.get(), Py.NONE, Py.NONE, Py.NONE));
    }
}
