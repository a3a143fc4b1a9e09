package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A class. A native type is declared in Java, builds its members on first use and never changes after, so it can be a
 * static constant that all VMs share. A heap type is made by Python code, belongs to one VM, and can change.
 */
public final class PyType extends PyObject {
    private static final Shape NATIVE_SHAPE = new Shape(false);
    private static final Object MISSING = new Object();

    public static final PyType OBJECT = new PyType("object", null, ObjectMethods::declare);
    public static final PyType TYPE = define("type", TypeMethods::declare);

    static {
        NATIVE_SHAPE.type = TYPE;
    }

    public static final PyType INT = define("int", t -> CoreMembers.ALL.ofInt(t));
    public static final PyType BOOL = define("bool", INT, t -> CoreMembers.ALL.ofBool(t));
    public static final PyType FLOAT = PyType.<Double>define("float", t -> CoreMembers.ALL.ofFloat(t));

    // Hooks that a type leaves to object. Most classes do, and knowing it saves several lookups at each use.
    static final int ALWAYS_TRUE = 2;
    static final int EQUAL_BY_IDENTITY = 4;
    static final int HASHED_BY_IDENTITY = 8;

    final Shape rootShape;
    final List<PyType> subclasses = new ArrayList<>();
    String name;
    String qualifiedName;
    List<PyType> bases;
    List<PyType> mro;

    /** For a heap type, the base whose instances hold the most. */
    @Nullable
    PyType base;

    /** Whether a heap type adds {@code __slots__} members. */
    boolean addsSlots;

    /** Whether {@code __abstractmethods__} is not empty. */
    boolean isAbstract;

    private final @Nullable Consumer<TypeBuilder<Object>> declare;
    private final String module;
    private volatile @Nullable Members members;
    private int largestInstance;

    /** What {@link #has} answers from, or 0 until it is asked. */
    private int habits;

    /** A type's own dict and flags, and the results of lookups: complete for a native type, growing for a heap type. */
    record Members(PyDict dict, Map<String, Object> found, boolean hasDict, boolean sealed) {}

    @SuppressWarnings("unchecked") // Each method checks that self is an instance before its body sees it.
    private <T> PyType(String fullName, @Nullable PyType base, Consumer<TypeBuilder<T>> declare) {
        super(NATIVE_SHAPE);
        int dot = fullName.lastIndexOf('.');
        module = dot < 0 ? "builtins" : fullName.substring(0, dot);
        name = fullName.substring(dot + 1);
        qualifiedName = name;
        this.base = base;
        this.declare = builder -> declare.accept((TypeBuilder<T>) builder);
        bases = base == null ? List.of() : List.of(base);
        mro = new ArrayList<>(List.of(this));
        if (base != null) {
            mro.addAll(base.mro);
        }
        rootShape = new Shape(false);
        rootShape.type = this;
        rootShape.with(Shape.DICT);
    }

    PyType(PyType metatype, String name, List<PyType> bases, PyDict dict, boolean hasDict) {
        super(metatype);
        this.name = name;
        this.bases = bases;
        qualifiedName = name;
        module = "builtins";
        declare = null;
        mro = List.of(this);
        members = new Members(dict, new HashMap<>(), hasDict, false);
        rootShape = new Shape(true);
        rootShape.type = this;
    }

    /** Declares a native type whose instances are T. The name may have a module in front, as in "collections.deque". */
    public static <T> PyType define(String name, Consumer<TypeBuilder<T>> declare) {
        return new PyType(name, OBJECT, declare);
    }

    /** Declares a native type that extends another. */
    public static <T> PyType define(String name, PyType base, Consumer<TypeBuilder<T>> declare) {
        return new PyType(name, base, declare);
    }

    /** {@code type(value)}. */
    public static PyType of(Object value) {
        if (value instanceof PyObject object) {
            return object.shape.type;
        }
        if (value instanceof Double) {
            return FLOAT;
        }
        if (value instanceof Number) {
            return INT;
        }
        if (value instanceof Boolean) {
            return BOOL;
        }
        throw Errors.of(Errors.SYSTEM_ERROR, "a native function gave something that is not a Python value");
    }

    public String name() {
        return name;
    }

    public String qualifiedName() {
        return qualifiedName;
    }

    /** {@code __module__}. */
    public String moduleName() {
        return isHeap() && members().dict.get("__module__") instanceof PyStr text ? text.value() : module;
    }

    /** The name as reprs show it: with its module, unless that is builtins. */
    public String fullName() {
        return moduleName().equals("builtins") ? qualifiedName : moduleName() + "." + qualifiedName;
    }

    /** This type and its ancestors, in lookup order. */
    public List<PyType> mro() {
        return mro;
    }

    /** Whether Python code made this type. */
    public boolean isHeap() {
        return declare == null;
    }

    /** Whether instances take attributes of any name. */
    public boolean hasDict() {
        return members().hasDict;
    }

    /** The type's own members, for reading only. */
    public PyDict ownMembers() {
        return members().dict;
    }

    public boolean isSubtypeOf(PyType other) {
        if (this == other) {
            return true;
        }
        for (int i = 1; i < mro.size(); i++) {
            if (mro.get(i) == other) {
                return true;
            }
        }
        return false;
    }

    /** Whether a value's real type is this or a subclass. */
    public boolean isInstance(Object value) {
        return of(value).isSubtypeOf(this);
    }

    /** The first member of this name along the MRO, unbound, or null. */
    public @Nullable Object lookup(String key) {
        Map<String, Object> found = members().found;
        Object member = found.get(key);
        if (member == null && isHeap()) {
            member = lookupFrom(0, key);
            found.put(key, member == null ? MISSING : member);
        }
        return member == MISSING ? null : member;
    }

    /** As {@link #lookup}, starting part of the way along the MRO. */
    public @Nullable Object lookupFrom(int start, String key) {
        for (int i = start; i < mro.size(); i++) {
            Object member = mro.get(i).ownMembers().get(key);
            if (member != null) {
                return member;
            }
        }
        return null;
    }

    @Override
    public Object call(Vm vm, Object[] args, String[] keywords) {
        return type() == TYPE ? TypeMethods.instantiate(vm, this, args, keywords) : super.call(vm, args, keywords);
    }

    @Override
    protected boolean isShared() {
        return !isHeap();
    }

    /** The nearest native ancestor, which decides the Java class of instances. */
    public PyType nativeBase() {
        return isHeap() && base != null ? base.nativeBase() : this;
    }

    /** Sets a member of a heap type, or removes it for null. */
    public void setMember(Vm vm, String key, @Nullable Object value) {
        Object old = value == null ? ownMembers().remove(key) : ownMembers().get(key);
        if (value != null) {
            ownMembers().put(key, value);
        }
        forget(key);
        // Caches never hold plain data, so a class-level counter does not slow everything else down.
        if (old == null || value == null || !isPlainData(old) || !isPlainData(value) || key.startsWith("__")) {
            vm.executor.forgetCaches();
        }
    }

    private static boolean isPlainData(Object value) {
        return of(value).lookup("__get__") == null && !Descriptors.isData(value);
    }

    /** Drops remembered lookups of one key, or of all for null, here and in subclasses. */
    void forget(@Nullable String key) {
        habits = 0;
        if (key == null) {
            members().found.clear();
        } else {
            members().found.remove(key);
        }
        for (PyType subclass : subclasses) {
            subclass.forget(key);
        }
    }

    boolean has(int habit) {
        if (habits == 0) {
            habits = 1
                    | (lookup("__bool__") == null && lookup("__len__") == null ? ALWAYS_TRUE : 0)
                    | (Attributes.inherits(this, "__eq__") && Attributes.inherits(this, "__ne__")
                            ? EQUAL_BY_IDENTITY
                            : 0)
                    | (Attributes.inherits(this, "__hash__") ? HASHED_BY_IDENTITY : 0);
        }
        return (habits & habit) != 0;
    }

    /** How many attributes to make room for, in an instance that needs room for {@code size} now. */
    int expectedSize(int size) {
        if (!isHeap()) {
            return size;
        }
        largestInstance = Math.max(largestInstance, size);
        return Math.min(largestInstance, size + 16);
    }

    Members members() {
        Members built = members;
        return built != null ? built : build();
    }

    /** Two threads may both get here. They build equal tables, and neither shows its table before it is whole. */
    private Members build() {
        TypeBuilder<Object> builder = new TypeBuilder<>(this);
        Objects.requireNonNull(declare).accept(builder);
        Members built = builder.finish(base == null ? null : base.members());
        members = built;
        return built;
    }
}
