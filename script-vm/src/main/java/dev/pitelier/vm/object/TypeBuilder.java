package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.Comparison;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the members of a native type whose instances are T. Hooks such as {@code __len__} and {@code __add__} are
 * ordinary methods. A body returns a Python value: {@link Py#NONE} for nothing.
 *
 * <pre>{@code
 * static final PyType TYPE = PyType.define("pite.Vec2", Vec2::declare);
 *
 * static void declare(TypeBuilder<Vec2> t) {
 *     t.constructor("x=, y=", (vm, type, a) -> new Vec2(type, a.number(0, 0), a.number(1, 0)));
 *     t.property("x", (vm, self) -> self.x);
 *     t.def0("length", (vm, self) -> self.length());
 *     t.def("lerp(other, /, weight=)", (vm, self, a) -> self.lerp(a.get(0), a.number(1, 0.5)));
 * }
 * }</pre>
 *
 * <p>Signatures are described at {@link Signature}. For int and float, self is the plain number, also for a subclass.
 */
public final class TypeBuilder<T> {
    private final PyType type;
    private final PyDict dict = new PyDict();
    private boolean hasDict;
    private boolean sealed;

    /** A method or property getter with no arguments. */
    public interface Method0<T> {
        Object call(Vm vm, T self);
    }

    /** A method with one positional argument. */
    public interface Method1<T> {
        Object call(Vm vm, T self, Object x);
    }

    /** A method with two positional arguments. */
    public interface Method2<T> {
        Object call(Vm vm, T self, Object x, Object y);
    }

    /** A method with a signature. */
    public interface Method<T> {
        Object call(Vm vm, T self, Args args);
    }

    /** A method that takes its arguments as they came, to pass them on. See {@link PyObject#call}. */
    public interface RawMethod<T> {
        Object call(Vm vm, T self, Object[] args, String[] keywords);
    }

    /** A property setter, or a method of one argument that returns None. */
    public interface Setter<T> {
        void set(Vm vm, T self, Object value);
    }

    /** A method of no arguments that returns None. */
    public interface Action<T> {
        void run(Vm vm, T self);
    }

    /** The body of {@code __init__}. */
    public interface Initializer<T> {
        void run(Vm vm, T self, Args args);
    }

    /** All six rich comparisons: gives a Boolean, or NotImplemented. */
    public interface Comparer<T> {
        Object compare(Vm vm, T self, Comparison comparison, Object other);
    }

    TypeBuilder(PyType type) {
        this.type = type;
    }

    /** The type being declared. */
    public PyType type() {
        return type;
    }

    /** Forbids subclasses. */
    public void sealed() {
        sealed = true;
    }

    /** Lets direct instances take attributes of any name, as instances of Python subclasses always can. */
    public void instanceDict() {
        hasDict = true;
        dict.put("__dict__", ObjectMethods.dictProperty(type));
    }

    /** Declares {@code __new__}. The body gets the class being called, and must give it to the object. */
    public void constructor(String parameters, Method<PyType> body) {
        Signature signature = new Signature(type.name() + "(" + parameters + ")");
        rawConstructor((vm, subtype, args, keywords) -> {
            boolean forInitializer = keywords.length > 0 && !Attributes.inherits(subtype, "__init__");
            return body.call(vm, subtype, signature.bindSharing(vm, args, keywords, forInitializer));
        });
    }

    /** Declares a {@code __new__} that ignores its arguments, for a mutable type that has an {@code __init__}. */
    public void allocator(Function<PyType, Object> allocate) {
        rawConstructor((vm, subtype, args, keywords) -> allocate.apply(subtype));
    }

    public void rawConstructor(RawMethod<PyType> body) {
        dict.put("__new__", new NativeConstructor(type, body));
    }

    public void def0(String name, Method0<T> body) {
        add(NativeFunction.of0(name, type, body));
    }

    public NativeFunction def1(String name, Method1<T> body) {
        NativeFunction function = NativeFunction.of1(name, type, body);
        add(function);
        return function;
    }

    public void def2(String name, Method2<T> body) {
        add(NativeFunction.of2(name, type, body));
    }

    /** Declares a method whose one argument has a default, which must be immutable. */
    public void def0or1(String name, Object fallback, Method1<T> body) {
        NativeFunction function = NativeFunction.of1(name, type, body);
        function.body0 = NativeFunction.<T>of0(name, type, (vm, self) -> body.call(vm, self, fallback)).body0;
        add(function);
    }

    /** Declares a method whose second argument is None unless it is given. */
    public void def1or2(String name, Method2<T> body) {
        NativeFunction function = NativeFunction.of2(name, type, body);
        function.body1 = NativeFunction.<T>of1(name, type, (vm, self, x) -> body.call(vm, self, x, Py.NONE)).body1;
        add(function);
    }

    /** Declares {@code __init__}, whose messages name the type. */
    public void initializer(String parameters, Initializer<T> body) {
        Signature signature = new Signature(type.name() + "(" + parameters + ")");
        raw("__init__", (vm, self, args, keywords) -> {
            boolean forNew = keywords.length > 0 && !(PyType.of(self).lookup("__new__") instanceof NativeConstructor);
            body.run(vm, self, signature.bindSharing(vm, args, keywords, forNew));
            return Py.NONE;
        });
    }

    /** As {@link #def0}, returning None. */
    public void action0(String name, Action<T> body) {
        def0(name, (vm, self) -> {
            body.run(vm, self);
            return Py.NONE;
        });
    }

    /** As {@link #def1}, returning None. */
    public NativeFunction action1(String name, Setter<T> body) {
        return def1(name, (vm, self, x) -> {
            body.set(vm, self, x);
            return Py.NONE;
        });
    }

    /** Declares a method by its signature, without self: "split(sep=, maxsplit=)". */
    public void def(String signature, Method<T> body) {
        add(NativeFunction.of(signature, type, body));
    }

    public void raw(String name, RawMethod<T> body) {
        add(NativeFunction.raw(name, type, body));
    }

    public void classMethod(String signature, Method<PyType> body) {
        NativeFunction function = NativeFunction.of(signature, PyType.TYPE, body);
        dict.put(function.name, new MethodWrapper(MethodWrapper.CLASS_METHOD, function));
    }

    public void staticMethod(String signature, ModuleBuilder.Body body) {
        add(NativeFunction.function(signature, body));
    }

    public void comparisons(Comparer<T> body) {
        for (Comparison comparison : Comparison.values()) {
            if (!comparison.hook.isEmpty()) {
                def1(comparison.hook, (vm, self, other) -> body.compare(vm, self, comparison, other));
            }
        }
    }

    /** Lets the type be subscripted in annotations, as {@code list[int]} is. */
    public void generic() {
        classMethod("__class_getitem__(item, /)", (vm, subtype, a) -> new GenericAlias(subtype, a.get(0)));
    }

    /** Declares a read-only property. */
    public void property(String name, Method0<T> getter) {
        dict.put(name, NativeProperty.of(name, type, getter, null));
    }

    public void property(String name, Method0<T> getter, Setter<T> setter) {
        dict.put(name, NativeProperty.of(name, type, getter, setter));
    }

    /** Lets {@code del} work on a property that has been declared. */
    @SuppressWarnings("unchecked") // The owner's check on self stands in for the cast.
    public void deleter(String name, Action<T> body) {
        ((NativeProperty) Objects.requireNonNull(dict.get(name))).deleter = (Action<Object>) body;
    }

    /** Declares a class attribute, which must be immutable. {@code __hash__} = None makes the type unhashable. */
    public void constant(String name, Object value) {
        dict.put(name, value);
    }

    private void add(NativeFunction function) {
        dict.put(function.name, function);
    }

    PyType.Members finish(PyType.@Nullable Members base) {
        if (dict.get("__eq__") != null && dict.get("__hash__") == null) {
            dict.put("__hash__", Py.NONE);
        }
        Map<String, Object> found = base == null ? new HashMap<>() : new HashMap<>(base.found());
        for (String key : dict.stringKeys()) {
            found.put(key, Objects.requireNonNull(dict.get(key)));
        }
        return new PyType.Members(dict, found, hasDict || (base != null && base.hasDict()), sealed);
    }
}
