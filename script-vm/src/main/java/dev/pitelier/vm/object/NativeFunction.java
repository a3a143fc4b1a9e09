package dev.pitelier.vm.object;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A function written in Java. If it has an owner it is a method, whose first argument is an instance of that type. */
public class NativeFunction extends PyObject {
    public static final PyType TYPE = PyType.<NativeFunction>define("builtin_function_or_method", t -> {
        declare(t);
        t.property("__self__", (vm, self) -> Py.orNone(vm.modules.loaded.get(self.module)));
    });
    static final PyType METHOD_TYPE = PyType.<NativeFunction>define("method_descriptor", t -> {
        declare(t);
        Descriptors.declareBinding(t);
        t.property("__objclass__", (vm, self) -> Py.orNone(self.owner));
    });

    public final String name;
    public final @Nullable PyType owner;
    String module = "builtins";

    // The fixed bodies are called with no array. Only a method with an optional argument has two.
    public TypeBuilder.@Nullable Method0<Object> body0;
    public TypeBuilder.@Nullable Method1<Object> body1;
    public TypeBuilder.@Nullable Method2<Object> body2;
    TypeBuilder.@Nullable RawMethod<Object> body;

    public @Nullable Shortcut shortcut;

    /** Bit n is set if the shortcut takes calls with n arguments. */
    public int shortcutArities;

    /** A way to answer a call straight from registers, with no boxing. */
    public interface Shortcut {
        /** Sets the result and returns true, or declines. Operands that the call lacks repeat its last, if any. */
        boolean call(Slot result, Slot x, Slot y);
    }

    NativeFunction(String name, @Nullable PyType owner) {
        super(owner == null ? TYPE : METHOD_TYPE);
        this.name = name;
        this.owner = owner;
    }

    /** A free-standing function with a {@link Signature}, such as a callback to hand to a script. */
    public static NativeFunction function(String signature, ModuleBuilder.Body body) {
        return of(signature, null, (vm, unused, args) -> body.call(vm, args));
    }

    public static <T> NativeFunction of(String text, @Nullable PyType owner, TypeBuilder.Method<T> body) {
        Signature signature = new Signature(text);
        return NativeFunction.<T>raw(
                signature.name,
                owner,
                (vm, self, args, keywords) -> body.call(vm, self, signature.bind(vm, args, keywords)));
    }

    @SuppressWarnings("unchecked") // The owner's check on self stands in for the cast, here and below.
    public static <T> NativeFunction raw(String name, @Nullable PyType owner, TypeBuilder.RawMethod<T> body) {
        NativeFunction function = new NativeFunction(name, owner);
        function.body = (TypeBuilder.RawMethod<Object>) body;
        return function;
    }

    @SuppressWarnings("unchecked")
    public static <T> NativeFunction of0(String name, @Nullable PyType owner, TypeBuilder.Method0<T> body) {
        NativeFunction function = new NativeFunction(name, owner);
        function.body0 = (TypeBuilder.Method0<Object>) body;
        return function;
    }

    @SuppressWarnings("unchecked")
    public static <T> NativeFunction of1(String name, @Nullable PyType owner, TypeBuilder.Method1<T> body) {
        NativeFunction function = new NativeFunction(name, owner);
        function.body1 = (TypeBuilder.Method1<Object>) body;
        return function;
    }

    @SuppressWarnings("unchecked")
    public static <T> NativeFunction of2(String name, @Nullable PyType owner, TypeBuilder.Method2<T> body) {
        NativeFunction function = new NativeFunction(name, owner);
        function.body2 = (TypeBuilder.Method2<Object>) body;
        return function;
    }

    /** Adds a shortcut for calls with 0, 1 or 2 positional arguments. It must agree with the ordinary body. */
    public final void shortcut(int arity, Shortcut path) {
        shortcut = path;
        shortcutArities = 1 << arity;
    }

    @Override
    public Object call(Vm vm, Object[] args, String[] keywords) {
        if (owner == null) {
            return invoke(vm, this, args, keywords);
        }
        if (args.length == keywords.length) {
            throw Errors.type("unbound method " + qualifiedName() + "() needs an argument");
        }
        return callOn(vm, args[0], Arrays.copyOfRange(args, 1, args.length), keywords);
    }

    /** Calls this method on an instance. */
    final Object callOn(Vm vm, Object self, Object[] args, String[] keywords) {
        if (owner != null && !owner.isInstance(self)) {
            throw Descriptors.wrongInstance(name, owner, self);
        }
        return invoke(vm, owner == PyType.OBJECT ? self : PyNumber.unwrap(self), args, keywords);
    }

    /** Calls the body. For a method, self must already be known to be an instance of the owner. */
    public final Object invoke(Vm vm, Object self, Object[] args, String[] keywords) {
        if (body != null) {
            return body.call(vm, self, args, keywords);
        }
        if (keywords.length > 0) {
            throw Errors.type(qualifiedName() + "() takes no keyword arguments");
        }
        if (body1 != null && args.length == 1) {
            return body1.call(vm, self, args[0]);
        }
        if (body0 != null && args.length == 0) {
            return body0.call(vm, self);
        }
        if (body2 != null && args.length == 2) {
            return body2.call(vm, self, args[0], args[1]);
        }
        if (body0 != null && body1 != null) {
            throw Errors.type(name + " expected at most 1 argument, got " + args.length);
        }
        if (body1 != null && body2 != null) {
            throw Errors.type(name + " expected at " + (args.length == 0 ? "least 1 argument" : "most 2 arguments")
                    + ", got " + args.length);
        }
        throw Errors.type(
                body2 != null
                        ? name + " expected 2 arguments, got " + args.length
                        : qualifiedName() + "() takes " + (body0 != null ? "no arguments" : "exactly one argument")
                                + " (" + args.length + " given)");
    }

    @Override
    public final boolean bindsSelf() {
        return owner != null;
    }

    @Override
    protected final boolean isShared() {
        return true;
    }

    private String qualifiedName() {
        return owner != null ? owner.name() + "." + name : module.equals("builtins") ? name : module + "." + name;
    }

    private static void declare(TypeBuilder<NativeFunction> t) {
        t.sealed();
        t.raw("__call__", (vm, self, args, keywords) -> self.call(vm, args, keywords));
        t.property("__name__", (vm, self) -> PyStr.of(self.name));
        t.property("__qualname__", (vm, self) -> PyStr.of(self.owner == null ? self.name : self.qualifiedName()));
        t.property("__module__", (vm, self) -> PyStr.of(self.module));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(
                        self.owner == null
                                ? "<built-in function " + self.name + ">"
                                : "<method '" + self.name + "' of '" + self.owner.name() + "' objects>"));
    }
}
