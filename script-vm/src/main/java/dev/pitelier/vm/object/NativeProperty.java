package dev.pitelier.vm.object;

import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** An attribute that Java computes. A float one also has unboxed accessors, which the interpreter calls directly. */
public final class NativeProperty extends PyObject {
    static final PyType TYPE = PyType.define("getset_descriptor", NativeProperty::declare);

    public final PyType owner;
    public final TypeBuilder.Method0<Object> getter;
    public final TypeBuilder.@Nullable Setter<Object> setter;
    public @Nullable ToDoubleFunction<Object> floatGetter;
    public @Nullable ObjDoubleConsumer<Object> floatSetter;
    public @Nullable DirectAccess direct;
    TypeBuilder.@Nullable Action<Object> deleter;
    private final String name;

    private NativeProperty(
            String name,
            PyType owner,
            TypeBuilder.Method0<Object> getter,
            TypeBuilder.@Nullable Setter<Object> setter) {
        super(TYPE);
        this.name = name;
        this.owner = owner;
        this.getter = getter;
        this.setter = setter;
    }

    @SuppressWarnings("unchecked") // The owner's check on self stands in for the cast, here and below.
    public static <T> NativeProperty of(
            String name, PyType owner, TypeBuilder.Method0<T> getter, TypeBuilder.@Nullable Setter<T> setter) {
        return new NativeProperty(
                name, owner, (TypeBuilder.Method0<Object>) getter, (TypeBuilder.Setter<Object>) setter);
    }

    @SuppressWarnings("unchecked")
    public static <T> NativeProperty ofFloat(
            String name, PyType owner, ToDoubleFunction<T> getter, @Nullable ObjDoubleConsumer<T> setter) {
        NativeProperty property = NativeProperty.<T>of(
                name,
                owner,
                (vm, self) -> getter.applyAsDouble(self),
                setter == null ? null : (vm, self, value) -> setter.accept(self, vm.toDouble(value)));
        property.floatGetter = (ToDoubleFunction<Object>) getter;
        property.floatSetter = (ObjDoubleConsumer<Object>) setter;
        return property;
    }

    Object get(Vm vm, Object instance) {
        return getter.call(vm, checked(instance));
    }

    private Object checked(Object instance) {
        if (!owner.isInstance(instance)) {
            throw Descriptors.wrongInstance(name, owner, instance);
        }
        return owner == PyType.INT || owner == PyType.FLOAT ? PyNumber.unwrap(instance) : instance;
    }

    private PyError refusal(String reason) {
        return Errors.attribute("attribute '" + name + "' of '" + owner.name() + "' objects " + reason);
    }

    @Override
    protected boolean isShared() {
        return true;
    }

    private static void declare(TypeBuilder<NativeProperty> t) {
        t.sealed();
        t.def("__get__(instance, owner=, /)", (vm, self, a) -> a.given(0) ? self.get(vm, a.get(0)) : self);
        t.def2("__set__", (vm, self, instance, value) -> {
            if (self.setter == null) {
                throw self.refusal("is not writable");
            }
            self.setter.set(vm, self.checked(instance), value);
            return Py.NONE;
        });
        t.action1("__delete__", (vm, self, instance) -> {
            if (self.deleter == null) {
                throw self.setter != null && self.owner.moduleName().equals("builtins")
                        ? Errors.type(self.name + " may not be deleted")
                        : self.refusal(self.setter == null ? "is not writable" : "cannot be deleted");
            }
            self.deleter.run(vm, self.checked(instance));
        });
        t.property("__objclass__", (vm, self) -> self.owner);
        t.property("__name__", (vm, self) -> PyStr.of(self.name));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<attribute '" + self.name + "' of '" + self.owner.name() + "' objects>"));
    }
}
