package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeMethods;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The call ops. Each gives the op to run next, which is the callee's first if that is a Python function. */
final class Calls {
    private Calls() {}

    /** A call with no keywords. */
    static Op positional(Interpreter interpreter, Op op) {
        boolean skips = op.position != 0 && op.operands.slot.tag == Slot.UNBOUND;
        Operand arguments = skips ? op.operands.next : op.operands;
        int count = skips ? op.count - 1 : op.count;
        if (op.b.tag == Slot.REFERENCE && op.b.ref instanceof NativeFunction function) {
            NativeCalls.call(interpreter.vm, function, arguments, count, op.a);
            return op.next;
        }
        return positional(interpreter, op, arguments, count);
    }

    private static Op positional(Interpreter interpreter, Op op, Operand arguments, int count) {
        Object callee = op.b.get();
        interpreter.budget.charge(1);
        if (callee instanceof PyFunction function && function.takesWithDefaults(count)) {
            Frame frame = interpreter.push(function, arguments, 0, Frame.TO_CALLER);
            function.fillDefaults(frame.routine.registers, count);
            return frame.at;
        }
        if (callee instanceof PyType type) {
            if (initializer(interpreter, op, type) instanceof PyFunction function
                    && function.takesWithDefaults(count + 1)) {
                PyObject instance = new PyObject(type);
                Frame frame = interpreter.push(function, arguments, 1, Frame.INITIALIZER);
                function.fillDefaults(frame.routine.registers, count + 1);
                frame.routine.firstRegister.setReference(instance);
                frame.instance = instance;
                return frame.at;
            }
            if (count == 1 && arguments.slot.tag <= Slot.FLOAT && convert(type, arguments.slot.number, op.a)) {
                return op.next;
            }
            if (type == Super.TYPE && count == 0) {
                op.a.setReference(Super.ofCaller(interpreter.vm));
                return op.next;
            }
            if (type == PyRange.TYPE) {
                op.a.setReference(PyRange.of(interpreter.vm, Operand.values(arguments, count)));
                return op.next;
            }
        }
        return call(interpreter, op, callee, Operand.values(arguments, count), Py.NO_KEYWORDS);
    }

    static Op withKeywords(Interpreter interpreter, Op op) {
        int from = op.position != 0 && op.operands.slot.tag == Slot.UNBOUND ? 1 : 0;
        Object callee = op.b.get();
        Frame frame = callee instanceof PyFunction function ? KeywordPlan.enter(interpreter, op, function, from) : null;
        if (frame != null) {
            return frame.at;
        }
        Object[] values = Operand.values(from == 0 ? op.operands : op.operands.next, op.count - from);
        return call(interpreter, op, callee, values, op.keywords);
    }

    static Op spread(Interpreter interpreter, Op op) {
        Vm vm = interpreter.vm;
        Object callee = op.b.get();
        Object positional = op.c.get();
        if (!Iteration.isIterable(positional)) {
            throw Errors.type(
                    describe(vm, callee) + " argument after * must be an iterable, not " + Py.typeName(positional));
        }
        PyList args = vm.toList(positional);
        String[] keywords = op.d.get() instanceof PyDict dict ? appendKeywords(args, dict) : Py.NO_KEYWORDS;
        return call(interpreter, op, callee, args.toArray(), keywords);
    }

    /** Adds a dict's values to some arguments, and gives its keys. */
    static String[] appendKeywords(PyList args, PyDict dict) {
        String[] keywords = new String[dict.size()];
        int count = 0;
        for (int i = dict.next(0); i >= 0; i = dict.next(i + 1)) {
            if (!(dict.keyAt(i) instanceof PyStr name)) {
                throw Errors.type("keywords must be strings");
            }
            keywords[count++] = name.value();
            args.add(dict.valueAt(i));
        }
        return keywords;
    }

    static void mergeKeywords(Vm vm, PyDict keywords, Object mapping, Object callee) {
        PyDict more = new PyDict();
        if (!more.putAll(vm, mapping)) {
            throw Errors.type(
                    describe(vm, callee) + " argument after ** must be a mapping, not " + Py.typeName(mapping));
        }
        for (int i = more.next(0); i >= 0; i = more.next(i + 1)) {
            if (keywords.get(vm, more.keyAt(i)) != null) {
                throw Errors.type(describe(vm, callee) + " got multiple values for keyword argument '"
                        + vm.str(more.keyAt(i)) + "'");
            }
            keywords.put(vm, more.keyAt(i), more.valueAt(i));
        }
    }

    /**
     * Whether a frame is an {@code __init__} or an arithmetic hook whose result needs no more work. Leaving those in the
     * quick loop made short-lived objects a tenth faster.
     */
    static boolean endsPlainly(int returns, Slot result) {
        if (result.tag != Slot.REFERENCE) {
            return returns == Frame.OPERATOR;
        }
        return returns == Frame.INITIALIZER
                ? result.ref == Py.NONE
                : returns == Frame.OPERATOR && result.ref != Py.NOT_IMPLEMENTED;
    }

    /** Returns from a frame. Gives the caller's next op, or null if Java is waiting for the result. */
    @SuppressWarnings("NullAway") // A frame that returns to its caller has one.
    static @Nullable Op leave(Interpreter interpreter, Frame frame, Op op) {
        interpreter.result.copy(op.a);
        if (frame.generator == null) {
            interpreter.pop(frame);
            return frame.returns == Frame.TO_HOST ? null : deliver(interpreter, frame, frame.caller.at);
        }
        if (frame.returns != Frame.FOR_LOOP) {
            return null;
        }
        frame.generator.leaveToLoop(interpreter, true);
        return frame.caller.at.target;
    }

    /** Hands the result of a frame that has been left to the op that called it. */
    private static Op deliver(Interpreter interpreter, Frame frame, Op call) {
        Slot result = interpreter.result;
        if (frame.returns == Frame.OPERATOR && result.tag == Slot.REFERENCE && result.ref == Py.NOT_IMPLEMENTED) {
            call.a.set(Operators.reflected(
                    interpreter.vm, call.operator, call.b.get(), call.c.get(), call.opcode == Opcode.IN_PLACE));
        } else if (frame.returns == Frame.TO_CALLER || frame.returns == Frame.OPERATOR) {
            call.a.copy(result);
        } else if (frame.returns == Frame.INITIALIZER) {
            TypeMethods.checkInitResult(result.get());
            call.a.setReference(frame.instance);
        }
        return call.next;
    }

    private static Op call(Interpreter interpreter, Op op, Object callee, Object[] args, String[] keywords) {
        Vm vm = interpreter.vm;
        vm.charge(1);
        if (callee instanceof BoundMethod method && method.function instanceof PyFunction) {
            return call(interpreter, op, method.function, Py.prepend(method.self, args), keywords);
        }
        if (callee instanceof PyFunction function && !function.routine.suspends()) {
            return interpreter.push(function, Binder.bind(vm, function, args, keywords), Frame.TO_CALLER).at;
        }
        if (callee instanceof PyType type && initializer(interpreter, op, type) instanceof PyFunction function) {
            PyObject instance = new PyObject(type);
            Frame frame = interpreter.push(
                    function, Binder.bind(vm, function, Py.prepend(instance, args), keywords), Frame.INITIALIZER);
            frame.instance = instance;
            return frame.at;
        }
        op.a.set(vm.callWithKeywords(callee, args, keywords));
        return op.next;
    }

    /** The {@code __init__} of a class for which a call does no more than run that on a new object. */
    private static @Nullable Object initializer(Interpreter interpreter, Op op, PyType type) {
        if (op.plainClass != type) {
            if (!type.isHeap()) {
                return null;
            }
            interpreter.remember(op);
            op.plainClass = type;
            op.member = TypeMethods.isPlain(type)
                            && type.lookup("__init__") instanceof PyFunction function
                            && !function.routine.suspends()
                    ? function
                    : Py.NONE;
        }
        return op.member;
    }

    /** {@code int(x)} and {@code float(x)} of an unboxed number. */
    private static boolean convert(PyType type, double x, Slot result) {
        if (type == PyType.FLOAT) {
            result.setFloat(x);
            return true;
        }
        if (type == PyType.INT && x < Integer.MAX_VALUE && x > Integer.MIN_VALUE) {
            result.setInt((int) x);
            return true;
        }
        return false;
    }

    private static String describe(Vm vm, Object callee) {
        if (!(vm.findAttr(callee, "__qualname__") instanceof PyStr name)) {
            return vm.str(callee);
        }
        return (vm.findAttr(callee, "__module__") instanceof PyStr module
                                && !module.value().equals("builtins")
                        ? module + "."
                        : "")
                + name + "()";
    }
}
