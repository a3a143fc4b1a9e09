package dev.pitelier.vm.object;

import java.util.function.DoubleUnaryOperator;

/** Fills a module written in Java, once for each VM that imports it. See {@link Vm#defineModule}. */
public final class ModuleBuilder {
    public final Vm vm;
    public final PyModule module;

    /** A function with a {@link Signature}. */
    public interface Body {
        Object call(Vm vm, Args args);
    }

    /** A function of no arguments. */
    public interface Body0 {
        Object call(Vm vm);
    }

    /** A function of one positional argument. */
    public interface Body1 {
        Object call(Vm vm, Object x);
    }

    /** A function of two positional arguments. */
    public interface Body2 {
        Object call(Vm vm, Object x, Object y);
    }

    public ModuleBuilder(Vm vm, PyModule module) {
        this.vm = vm;
        this.module = module;
    }

    public void constant(String name, Object value) {
        module.globals.put(name, value);
    }

    /** Adds a type under its own name. */
    public void type(PyType type) {
        constant(type.name(), type);
    }

    /** Declares a function by its signature: "isclose(a, b, *, rel_tol=, abs_tol=)". */
    public NativeFunction def(String signature, Body body) {
        return add(NativeFunction.function(signature, body));
    }

    public NativeFunction def0(String name, Body0 body) {
        return add(NativeFunction.of0(name, null, (caller, unused) -> body.call(caller)));
    }

    public NativeFunction def1(String name, Body1 body) {
        return add(NativeFunction.of1(name, null, (caller, unused, x) -> body.call(caller, x)));
    }

    public NativeFunction def2(String name, Body2 body) {
        return add(NativeFunction.of2(name, null, (caller, unused, x, y) -> body.call(caller, x, y)));
    }

    /** Declares a function from float to float, such as {@code sqrt}, that scripts call with no allocation. */
    public void floatFunction(String name, DoubleUnaryOperator body) {
        def1(name, (caller, x) -> body.applyAsDouble(caller.toDouble(x))).shortcut(1, (result, x, y) -> {
            if (x.tag > Slot.FLOAT) {
                return false;
            }
            result.setFloat(body.applyAsDouble(x.number));
            return true;
        });
    }

    private NativeFunction add(NativeFunction function) {
        function.module = module.name();
        constant(function.name, function);
        return function;
    }
}
