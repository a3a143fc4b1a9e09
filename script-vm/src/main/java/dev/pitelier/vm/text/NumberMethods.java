package dev.pitelier.vm.text;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hashes;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Numbers;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.List;

/** The operator hooks of int, bool and float. Their constructors, text and methods are in {@link IntMethods} and {@link FloatMethods}. */
public final class NumberMethods {
    private NumberMethods() {}

    public static void declareInt(TypeBuilder<Object> t) {
        declareShared(t, false);
        t.def0("__neg__", (vm, self) -> Numbers.binary(vm, BinaryOperator.SUBTRACT, 0, self));
        t.def0("__invert__", (vm, self) -> Numbers.binary(vm, BinaryOperator.SUBTRACT, -1, self));
        t.def0("__abs__", (vm, self) -> Ints.of(Ints.toBig(self).abs()));
        for (String name : List.of("__pos__", "__int__", "__index__")) {
            t.def0(name, Vm::index);
        }
        t.def0("__getnewargs__", (vm, self) -> PyTuple.of(vm.index(self)));
        IntMethods.declare(t);
    }

    public static void declareBool(TypeBuilder<Object> t) {
        t.sealed();
        t.constructor("x=, /", (vm, type, a) -> a.flag(0, false));
        t.def0("__repr__", (vm, self) -> PyStr.of(vm.truth(self) ? "True" : "False"));
    }

    public static void declareFloat(TypeBuilder<Double> t) {
        declareShared(t, true);
        t.def0("__neg__", (vm, self) -> -self);
        t.def0("__pos__", (vm, self) -> self);
        t.def0("__abs__", (vm, self) -> Math.abs(self));
        t.def0("__int__", (vm, self) -> Ints.truncate(self));
        t.def0("__getnewargs__", (vm, self) -> PyTuple.of(self));
        FloatMethods.declare(t);
    }

    private static <T> void declareShared(TypeBuilder<T> t, boolean isFloat) {
        for (BinaryOperator operator : BinaryOperator.values()) {
            boolean intOnly = operator.compareTo(BinaryOperator.POWER) > 0 && operator != BinaryOperator.DIVMOD;
            if (operator != BinaryOperator.MATRIX_MULTIPLY && !(isFloat && intOnly)) {
                t.def1(
                        operator.hook,
                        (vm, self, other) -> accepts(other, isFloat)
                                ? Numbers.binary(vm, operator, self, PyNumber.unwrap(other))
                                : Py.NOT_IMPLEMENTED);
                t.def1(
                        operator.reflectedHook,
                        (vm, self, other) -> accepts(other, isFloat)
                                ? Numbers.binary(vm, operator, PyNumber.unwrap(other), self)
                                : Py.NOT_IMPLEMENTED);
            }
        }
        t.def("__pow__(exponent, modulus=, /)", (vm, self, a) -> power(vm, self, a, isFloat));
        t.comparisons((vm, self, comparison, other) -> accepts(other, isFloat)
                ? Numbers.compare(comparison, self, PyNumber.unwrap(other))
                : Py.NOT_IMPLEMENTED);
        t.def0("__hash__", (vm, self) -> Ints.of(Hashes.ofNumber(self)));
        t.def0("__bool__", Vm::truth);
        t.def0("__float__", Vm::toDouble);
    }

    private static Object power(Vm vm, Object self, Args a, boolean isFloat) {
        Object exponent = PyNumber.unwrap(a.get(0));
        Object modulus = PyNumber.unwrap(a.get(1));
        if (!accepts(exponent, isFloat) || (a.given(1) && modulus instanceof PyObject)) {
            return Py.NOT_IMPLEMENTED;
        }
        if (!a.given(1)) {
            return Numbers.binary(vm, BinaryOperator.POWER, self, exponent);
        }
        if (isFloat || modulus instanceof Double) {
            throw Errors.type("pow() 3rd argument not allowed unless all arguments are integers");
        }
        return Numbers.modularPower(vm, Ints.toBig(self), Ints.toBig(exponent), Ints.toBig(modulus));
    }

    private static boolean accepts(Object other, boolean isFloat) {
        Object plain = PyNumber.unwrap(other);
        return Ints.isInt(plain) || (isFloat && plain instanceof Double);
    }
}
