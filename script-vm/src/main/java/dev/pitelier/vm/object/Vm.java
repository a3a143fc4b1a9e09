package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One Python world, for one thread. It holds all mutable state, so many can run side by side over shared bytecode.
 * Values are described at {@link PyObject}. Any method here may throw {@link PyError}, which is a Python exception.
 */
public final class Vm {
    public final Host host;
    public final Budget budget = new Budget();
    public final Modules modules = new Modules(this);
    public final Identities identities = new Identities();
    public final Executor executor;

    private final Map<Object, Object> state = new HashMap<>();
    private final List<Object> printing = new ArrayList<>();
    private int stackLeft;

    /** A VM with no modules, not even {@code builtins}. {@code Python.newVm} makes a whole one. */
    public Vm(Host host, Function<Vm, Executor> executor) {
        this.host = host;
        stackLeft = host.stackAllowance();
        this.executor = executor.apply(this);
    }

    // Modules

    /** Offers a module written in Java. {@code declare} runs at its first import, and may capture per-VM state. */
    public void defineModule(String name, Consumer<ModuleBuilder> declare) {
        modules.define(name, declare);
    }

    /** Imports a module by its full dotted name, running it the first time. */
    public Object importModule(String name) {
        return modules.load(name);
    }

    /** Runs a module under its own name, in a fresh namespace that replaces any earlier one in {@code sys.modules}. */
    public PyModule run(CompiledModule module) {
        return modules.run(module);
    }

    /** Runs new code in a module's existing namespace, so that those who imported it see the change. */
    public void reload(PyModule module, CompiledModule code) {
        executor.execute(module, code);
    }

    /** This VM's one value for a key, made on first use: the place for what would otherwise be a mutable static. */
    @SuppressWarnings("unchecked") // Each key is only ever used with one type.
    public <T> T state(Object key, Supplier<T> create) {
        Object value = state.get(key);
        if (value == null) {
            value = create.get();
            state.put(key, value);
        }
        return (T) value;
    }

    // Limits

    /** Sets how much more work may be done (see {@link Limits#BUDGET_PER_SECOND}). There is no limit at first. */
    public void setBudget(long units) {
        budget.set(units);
    }

    /** Counts work done by a native loop. Past the budget this throws an error that Python cannot catch. */
    public void charge(int units) {
        budget.charge(units);
    }

    /** Counts one level of Java recursion, or raises RecursionError. Call {@link #leave} in a {@code finally}. */
    public void enter() {
        if (stackLeft < Limits.STACK_PER_LEVEL) {
            throw Errors.recursion();
        }
        charge(1);
        stackLeft -= Limits.STACK_PER_LEVEL;
    }

    public void leave() {
        stackLeft += Limits.STACK_PER_LEVEL;
    }

    /** As {@link #enter} for a call from Java into Python, but giving false in place of the error. */
    public boolean tryEnterPython() {
        if (stackLeft < Limits.STACK_PER_CALLBACK) {
            return false;
        }
        stackLeft -= Limits.STACK_PER_CALLBACK;
        return true;
    }

    public void leavePython() {
        stackLeft += Limits.STACK_PER_CALLBACK;
    }

    /** A container's repr from {@code describe}, or {@code ifCyclic} if it is already being printed. */
    public String reprOnce(Object container, String ifCyclic, Supplier<String> describe) {
        for (Object outer : printing) {
            if (outer == container) {
                return ifCyclic;
            }
        }
        printing.add(container);
        try {
            return describe.get();
        } finally {
            printing.remove(printing.size() - 1);
        }
    }

    // Calls and attributes

    public Object call(Object callable, Object... args) {
        return callWithKeywords(callable, args, Py.NO_KEYWORDS);
    }

    /** Calls with keyword arguments, whose values are the last of {@code args}. Neither array is changed. */
    public Object callWithKeywords(Object callable, Object[] args, String[] keywords) {
        if (callable instanceof PyObject object) {
            return object.call(this, args, keywords);
        }
        throw Errors.notCallable(callable);
    }

    public Object callMethod(Object target, String name, Object... args) {
        return call(getAttr(target, name), args);
    }

    /** Calls what {@link PyType#lookup} found on the type of {@code self}, as a method. */
    public Object callHook(Object hook, Object self, Object... args) {
        return Hooks.call(this, hook, self, args, Py.NO_KEYWORDS);
    }

    public boolean isCallable(Object value) {
        return PyType.of(value).lookup("__call__") != null;
    }

    public Object getAttr(Object target, String name) {
        return Attributes.get(this, target, name);
    }

    /** The attribute, or null in place of an AttributeError. */
    public @Nullable Object findAttr(Object target, String name) {
        return Attributes.find(this, target, name);
    }

    public void setAttr(Object target, String name, Object value) {
        Attributes.set(this, target, name, value);
    }

    public void delAttr(Object target, String name) {
        Attributes.set(this, target, name, null);
    }

    /** {@code isinstance}, with tuples, unions and {@code __instancecheck__}. */
    public boolean isInstance(Object value, Object classes) {
        return TypeChecks.isInstance(this, value, classes);
    }

    // Operators

    public boolean truth(Object value) {
        return value instanceof Boolean flag ? flag : Conversions.truth(this, value);
    }

    /** {@code a is b or a == b}, as containers test their items. */
    public boolean equal(Object a, Object b) {
        return Comparisons.equal(this, a, b);
    }

    /** The truth of {@code a < b}. */
    public boolean less(Object a, Object b) {
        return Comparisons.less(this, a, b);
    }

    public Object compare(Comparison comparison, Object a, Object b) {
        return Comparisons.compare(this, comparison, a, b);
    }

    public Object binary(BinaryOperator operator, Object a, Object b) {
        return Operators.binary(this, operator, a, b, false);
    }

    /** CPython's hash for numbers, None and tuples of them; a fixed one of ours for the rest. */
    public long hash(Object value) {
        return Hashes.of(this, value);
    }

    // Containers

    public int length(Object container) {
        return Items.length(this, container);
    }

    public Object getItem(Object container, Object key) {
        return Items.get(this, container, key);
    }

    public void setItem(Object container, Object key, Object value) {
        Items.set(this, container, key, value);
    }

    public void delItem(Object container, Object key) {
        Items.delete(this, container, key);
    }

    public boolean contains(Object container, Object item) {
        return Items.contains(this, container, item);
    }

    /** {@code iter(iterable)}. */
    public Object iter(Object iterable) {
        return Iteration.iter(this, iterable);
    }

    /** The next item of what {@link #iter} gave, or null at the end. Charges the budget. */
    public @Nullable Object next(Object iterator) {
        charge(1);
        return Iteration.next(this, iterator);
    }

    /** For {@code for (Object item : vm.each(iterable))}. Charges the budget. */
    public Iterable<Object> each(Object iterable) {
        return () -> Iteration.asJava(this, iter(iterable));
    }

    /** The items, in a new array. */
    public Object[] toArray(Object iterable) {
        return iterable instanceof PySequence sequence && !sequence.type().isHeap()
                ? sequence.toArray()
                : toList(iterable).toArray();
    }

    /** {@code list(iterable)}. */
    public PyList toList(Object iterable) {
        PyList list = new PyList();
        list.extend(this, iterable);
        return list;
    }

    // Conversions

    public String repr(Object value) {
        return Conversions.repr(this, value);
    }

    public String str(Object value) {
        return Conversions.str(this, value);
    }

    /** {@code format(value, spec)}. */
    public String format(Object value, String spec) {
        return Conversions.format(this, value, spec);
    }

    /** {@code operator.index}: an exact int (never a Boolean), or TypeError. */
    public Number index(Object value) {
        return Conversions.index(this, value);
    }

    /** An {@link #index} that fits a Java int, or OverflowError. */
    public int toInt(Object value) {
        return value instanceof Integer small ? small : Ints.toInt(index(value));
    }

    /** A float, an int or anything with {@code __float__} or {@code __index__}, or TypeError. */
    public double toDouble(Object value) {
        return value instanceof Double real ? real : Conversions.toDouble(this, value);
    }
}
