package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.container.PyDict;
import dev.pitelier.vm.container.PyList;
import dev.pitelier.vm.container.PyRange;
import dev.pitelier.vm.error.Errors;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeMethods;
import org.jspecify.annotations.Nullable;

/** The call ops. Each gives the op to run next, which is the callee's first if that is a Python function. */
final class Calls {
    private Calls() {}

    /** A call with no keywords, whose arguments are the op's list from an index on. */
    static Op positional(Interpreter interpreter, Op op, int from) {
        Object callee = op.b.get();
        if (callee instanceof NativeFunction function) {
            callNative(interpreter.vm, op, function, from);
            return op.next;
        }
        interpreter.budget.charge(1);
        int count = op.list.length - from;
        if (callee instanceof PyFunction function && function.takesWithDefaults(count)) {
            Frame frame = interpreter.push(function, op.list, from, 0, Frame.TO_CALLER);
            function.fillDefaults(frame.routine.registers, count);
            return frame.at;
        }
        if (callee instanceof PyType type) {
            if (initializer(interpreter, op, type) instanceof PyFunction function
                    && function.takesWithDefaults(count + 1)) {
                PyObject instance = new PyObject(type);
                Frame frame = interpreter.push(function, op.list, from, 1, Frame.INITIALIZER);
                function.fillDefaults(frame.routine.registers, count + 1);
                frame.routine.registers[0].setReference(instance);
                frame.instance = instance;
                return frame.at;
            }
            if (count == 1 && op.list[from].tag <= Slot.FLOAT && convert(type, op.list[from].number, op.a)) {
                return op.next;
            }
            if (type == Super.TYPE && count == 0) {
                op.a.setReference(Super.ofCaller(interpreter.vm));
                return op.next;
            }
            if (type == PyRange.TYPE) {
                op.a.setReference(PyRange.of(interpreter.vm, op.values(from)));
                return op.next;
            }
        }
        return call(interpreter, op, callee, op.values(from), Py.NO_KEYWORDS);
    }

    static Op withKeywords(Interpreter interpreter, Op op) {
        int from = op.position != 0 && op.list[0].tag == Slot.UNBOUND ? 1 : 0;
        return call(interpreter, op, op.b.get(), op.values(from), op.keywords);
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

    /** Hands the result of a frame that has been left to the op that called it. */
    static Op deliver(Interpreter interpreter, Frame frame, Op call) {
        Slot result = interpreter.result;
        if (frame.returns == Frame.OPERATOR && result.tag == Slot.REFERENCE && result.ref == Py.NOT_IMPLEMENTED) {
            call.a.set(Operators.reflected(
                    interpreter.vm,
                    call.operator,
                    call.b.get(),
                    call.c.get(),
                    call.instruction.opcode() == Opcode.IN_PLACE));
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
        if (!type.isHeap()) {
            return null;
        }
        if (op.plainClass != type) {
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

    private static void callNative(Vm vm, Op op, NativeFunction function, int from) {
        Slot[] list = op.list;
        int count = list.length - from;
        PyType owner = function.owner;
        Object self = function;
        int first = from;
        if (owner != null) {
            if (count == 0
                    || list[from].tag != Slot.REFERENCE
                    || !(list[from].ref instanceof PyObject object)
                    || object instanceof PyNumber
                    || !object.type().isSubtypeOf(owner)) {
                op.a.set(function.call(vm, op.values(from), Py.NO_KEYWORDS));
                return;
            }
            self = object;
            first++;
            count--;
        } else if (function.shortcut != null
                && count <= 2
                && (function.shortcutArities & (1 << count)) != 0
                && function.shortcut.call(
                        op.a, count == 0 ? op.a : list[from], count == 0 ? op.a : list[list.length - 1])) {
            return;
        }
        Object result;
        if (count == 1 && function.body1 != null) {
            result = function.body1.call(vm, self, list[first].get());
        } else if (count == 0 && function.body0 != null) {
            result = function.body0.call(vm, self);
        } else if (count == 2 && function.body2 != null) {
            result = function.body2.call(vm, self, list[first].get(), list[first + 1].get());
        } else {
            result = function.invoke(vm, self, op.values(first), Py.NO_KEYWORDS);
        }
        op.a.set(result);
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
