package dev.pitelier.compiler.scope;

import dev.pitelier.compiler.syntax.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names of one module, class, function or comprehension. Names are kept mangled. */
public final class Scope {
    /** The cell through which methods find their class, for {@code super()}. */
    public static final String CLASS_CELL = "__class__";

    /** The cell through which type parameters and aliases see the namespace of the class around them. */
    public static final String NAMESPACE_CELL = ".classdict";

    /** The tuple of a generic class's type parameters, which its body stores. */
    public static final String TYPE_PARAMETERS = ".type_params";

    /** What opens a scope. */
    public enum Kind {
        MODULE,
        CLASS,
        FUNCTION,
        GENERATOR_EXPRESSION,
        /** A list, set or dict comprehension. It has names of its own, but runs in the frame around it. */
        INLINED,
        /** Type parameters, their bounds, and the value of a {@code type} statement. */
        ANNOTATION
    }

    private final Kind kind;
    private final @Nullable Scope parent;
    private final String name;
    private String privatePrefix;

    final Map<String, Variable> bound = new LinkedHashMap<>();
    final Set<String> parameters = new HashSet<>();
    final Set<String> assigned = new HashSet<>();
    final Set<String> annotated = new HashSet<>();
    final Set<String> used = new LinkedHashSet<>();
    final Set<String> globals = new HashSet<>();
    final Map<String, Span> nonlocals = new LinkedHashMap<>();
    final Set<String> walrusTargets = new HashSet<>();

    /** How messages name this scope, where that matters. */
    String description = "";

    boolean isAsync;
    boolean yields;
    boolean hasAnnotations;
    int iterableDepth;

    @Nullable
    Span valueReturn;

    private final Map<String, Variable> classCells = new LinkedHashMap<>();
    private final Set<Variable> free = new LinkedHashSet<>();
    private final List<Scope> inlined = new ArrayList<>();

    Scope(Kind kind, @Nullable Scope parent, String name) {
        this.kind = kind;
        this.parent = parent;
        this.name = name;
        privatePrefix = kind == Kind.CLASS ? prefixFor(name) : parent == null ? "" : parent.privatePrefix;
        if (kind == Kind.INLINED) {
            Objects.requireNonNull(parent).frame().inlined.add(this);
        }
    }

    private static String prefixFor(String className) {
        String stem = className.replaceFirst("^_+", "");
        return stem.isEmpty() ? "" : "_" + stem;
    }

    /** For a class's type parameters, which stand outside it but are private to it. */
    void mangleAsIn(String className) {
        privatePrefix = prefixFor(className);
    }

    /** Whether a comprehension in this frame may ask for its variables by name. */
    public boolean inspectsVariables() {
        return inlined.stream().anyMatch(inner -> inner.used.contains("locals") || inner.used.contains("vars"));
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    public boolean isAsync() {
        return isAsync;
    }

    public boolean yields() {
        return yields;
    }

    /** Whether a module or class annotates a variable, and so has {@code __annotations__}. */
    public boolean hasAnnotations() {
        return hasAnnotations;
    }

    public String qualifiedName() {
        if (parent == null || parent.kind == Kind.MODULE) {
            return name;
        }
        Scope outer = parent;
        while (outer.kind == Kind.INLINED || outer.kind == Kind.ANNOTATION) {
            outer = outer.parent();
        }
        if (outer.kind == Kind.MODULE || outer.globals.contains(outer.mangle(name))) {
            return name;
        }
        return outer.qualifiedName() + (outer.kind == Kind.FUNCTION ? ".<locals>." : ".") + name;
    }

    /** {@code __x} inside class {@code A} is {@code _A__x}. */
    public String mangle(String identifier) {
        boolean isPrivate = identifier.startsWith("__") && !identifier.endsWith("__") && !identifier.contains(".");
        return isPrivate ? privatePrefix + identifier : identifier;
    }

    /** The variables that this scope itself binds, parameters first. Those of modules and classes are not such. */
    public List<Variable> variables() {
        if (kind == Kind.MODULE || kind == Kind.CLASS) {
            return classCells.values().stream().filter(Variable::isCaptured).toList();
        }
        return bound.values().stream()
                .filter(variable -> !globals.contains(variable.name()) && !nonlocals.containsKey(variable.name()))
                .toList();
    }

    /** The names that code here can read, leaving aside the built-in ones. */
    public Set<String> visibleNames() {
        Set<String> names = new HashSet<>(bound.keySet());
        for (Scope outer = parent; outer != null; outer = outer.parent) {
            if (outer.kind != Kind.CLASS) {
                names.addAll(outer.bound.keySet());
            }
        }
        return names;
    }

    /** The comprehensions that run in this scope's frame. */
    public List<Scope> inlined() {
        return List.copyOf(inlined);
    }

    /** The variables of outer frames that this one, or one inside it, uses. */
    public List<Variable> free() {
        return List.copyOf(free);
    }

    /** {@link #CLASS_CELL} or {@link #NAMESPACE_CELL} of this class. */
    public Variable classCell(String cell) {
        return classCells.computeIfAbsent(cell, key -> new Variable(key, this));
    }

    /** The scope whose frame this one's code runs in. */
    Scope frame() {
        return kind == Kind.INLINED ? parent().frame() : this;
    }

    Scope parent() {
        return Objects.requireNonNull(parent);
    }

    boolean isComprehension() {
        return kind == Kind.INLINED || kind == Kind.GENERATOR_EXPRESSION;
    }

    Variable bind(String identifier) {
        return bound.computeIfAbsent(mangle(identifier), key -> new Variable(key, this));
    }

    /** Where a name, as written, is found. The first call for a name also arranges the cells that lead to it. */
    public Place find(String identifier) {
        String key = mangle(identifier);
        if (kind == Kind.MODULE || globals.contains(key)) {
            return new Place.Global(key);
        }
        if (kind != Kind.CLASS && owns(key)) {
            return new Place.Held(Objects.requireNonNull(bound.get(key)));
        }
        Scope visibleClass = visibleClass(key);
        if (visibleClass == null) {
            Variable outer = capture(outerVariable(key));
            return outer == null ? new Place.Global(key) : new Place.Held(outer);
        }
        if (visibleClass.globals.contains(key)) {
            return new Place.Global(key);
        }
        if (visibleClass != this) {
            capture(visibleClass.classCell(NAMESPACE_CELL));
        }
        return new Place.InClass(key, visibleClass, visibleClass.owns(key) ? null : capture(outerVariable(key)));
    }

    private boolean owns(String key) {
        return bound.containsKey(key) && !nonlocals.containsKey(key);
    }

    /** A class's names are seen from its body and from annotation scopes there, but not from its methods. */
    private @Nullable Scope visibleClass(String key) {
        Scope scope = this;
        while (scope.kind == Kind.ANNOTATION && !scope.owns(key)) {
            scope = scope.parent();
        }
        return scope.kind == Kind.CLASS ? scope : null;
    }

    @Nullable
    Variable outerVariable(String key) {
        for (Scope scope = parent; scope != null && scope.kind != Kind.MODULE; scope = scope.parent) {
            if (scope.kind == Kind.CLASS) {
                if (key.equals(CLASS_CELL) && scope != frame()) {
                    return scope.classCell(CLASS_CELL);
                }
            } else if (scope.globals.contains(key)) {
                return null;
            } else if (scope.owns(key)) {
                return scope.bound.get(key);
            }
        }
        return null;
    }

    private @Nullable Variable capture(@Nullable Variable variable) {
        if (variable != null) {
            Scope home = variable.owner().frame();
            for (Scope frame = frame(); frame != home; frame = frame.parent().frame()) {
                frame.free.add(variable);
                variable.captured = true;
            }
        }
        return variable;
    }
}
