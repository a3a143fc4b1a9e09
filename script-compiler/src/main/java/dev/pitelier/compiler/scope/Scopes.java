package dev.pitelier.compiler.scope;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Node;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Script;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scopes of one script, by the nodes that open them. */
public final class Scopes {
    /** A name that is read, and the scope that reads it. */
    public record Read(Expr.Name name, Scope scope) {}

    private final Scope module = new Scope(Scope.Kind.MODULE, null, "<module>");
    private final IdentityHashMap<Node, Scope> bodies = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Scope> typeParameters = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Scope> lazyValues = new IdentityHashMap<>();
    private final List<Scope> all = new ArrayList<>();
    final List<Read> reads = new ArrayList<>();
    private final boolean annotationsAreText;

    private Scopes(boolean annotationsAreText) {
        this.annotationsAreText = annotationsAreText;
    }

    /** @throws ProblemException for a name or statement that cannot stand where it does */
    public static Scopes of(Script script) {
        Scopes scopes = new Scopes(Futures.of(script).contains("annotations"));
        new ScopeBuilder(scopes).statements(script.body());
        scopes.all.forEach(Scopes::resolve);
        return scopes;
    }

    private static void resolve(Scope scope) {
        scope.nonlocals.forEach((name, span) -> {
            Variable variable = scope.outerVariable(name);
            if (variable == null) {
                throw ProblemException.syntax(
                        span,
                        "no binding for nonlocal '" + name + "' found",
                        "nonlocal is for a variable of a function around this one. For the module's, use global.");
            }
            if (variable.owner().kind() == Scope.Kind.ANNOTATION) {
                throw ProblemException.syntax(
                        span, "nonlocal binding not allowed for type parameter '" + name + "'", "Use another name.");
            }
            scope.find(name);
        });
        scope.used.forEach(scope::find);
    }

    public Scope module() {
        return module;
    }

    /** Whether {@code from __future__ import annotations} holds. */
    public boolean annotationsAreText() {
        return annotationsAreText;
    }

    /** The scope of a function, lambda, class or comprehension. */
    public Scope bodyOf(Node definition) {
        return Objects.requireNonNull(bodies.get(definition));
    }

    /** The scope that holds the type parameters of a function, class or alias. */
    public Scope typeParametersOf(Node definition) {
        return Objects.requireNonNull(typeParameters.get(definition));
    }

    /** The scope of a type parameter's bound, or of an alias's value, which are evaluated on demand. */
    public Scope lazyScopeOf(Expr value) {
        return Objects.requireNonNull(lazyValues.get(value));
    }

    /** Every reading of a name, in no promised order. */
    public List<Read> reads() {
        return List.copyOf(reads);
    }

    /** The global that a read looks for, if nothing in the script gives it a value; otherwise null. */
    public @Nullable String unboundGlobal(Read read) {
        String name = switch (read.scope().find(read.name().id())) {
            case Place.Global global -> global.name();
            case Place.InClass member
            when member.outer() == null && !member.owner().bound.containsKey(member.name()) -> member.name();
            default -> null;
        };
        return name == null || module.bound.containsKey(name) ? null : name;
    }

    Scope openBody(Node node, Scope.Kind kind, Scope parent, String name) {
        return open(bodies, node, new Scope(kind, parent, name));
    }

    Scope openTypeParameters(Node node, Scope parent, String name) {
        String title = "<generic parameters of " + name + ">";
        return open(typeParameters, node, new Scope(Scope.Kind.ANNOTATION, parent, title));
    }

    Scope openLazy(Expr value, Scope parent, String name) {
        return open(lazyValues, value, new Scope(Scope.Kind.ANNOTATION, parent, name));
    }

    private Scope open(Map<Node, Scope> index, Node node, Scope scope) {
        index.put(node, scope);
        all.add(scope);
        return scope;
    }
}
