package dev.pitelier.vm;

import dev.pitelier.vm.container.DictMethods;
import dev.pitelier.vm.error.ExceptionMethods;
import dev.pitelier.vm.object.CoreMembers;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.text.NumberMethods;
import dev.pitelier.vm.text.StrProtocols;

/** Joins the object model's core types to their methods. {@code META-INF/services} names this class. */
public final class CoreTypes implements CoreMembers {
    @Override
    public void ofInt(TypeBuilder<Object> t) {
        NumberMethods.declareInt(t);
    }

    @Override
    public void ofBool(TypeBuilder<Object> t) {
        NumberMethods.declareBool(t);
    }

    @Override
    public void ofFloat(TypeBuilder<Double> t) {
        NumberMethods.declareFloat(t);
    }

    @Override
    public void ofStr(TypeBuilder<PyStr> t) {
        StrProtocols.declare(t);
    }

    @Override
    public void ofDict(TypeBuilder<PyDict> t) {
        DictMethods.declare(t);
    }

    @Override
    public void ofException(TypeBuilder<PyException> t) {
        ExceptionMethods.declare(t);
    }
}
