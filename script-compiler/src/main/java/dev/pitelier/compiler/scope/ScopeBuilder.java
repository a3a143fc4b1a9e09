package dev.pitelier.compiler.scope;

import static dev.pitelier.compiler.syntax.ProblemException.syntax;

import dev.pitelier.compiler.scope.Scope.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Node;
import dev.pitelier.compiler.syntax.Parameters;
import dev.pitelier.compiler.syntax.Parameters.Parameter;
import dev.pitelier.compiler.syntax.Pattern;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.compiler.syntax.TypeParameter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a script once, noting what each scope binds, uses and declares. */
final class ScopeBuilder {
    private static final String USE_ASYNC_DEF = "Start the function around it with async def.";

    private final Scopes scopes;
    private Scope scope;

    ScopeBuilder(Scopes scopes) {
        this.scopes = scopes;
        this.scope = scopes.module();
    }

    void statements(List<Stmt> body) {
        body.forEach(this::statement);
    }

    private void visit(@Nullable Node node) {
        switch (node) {
            case null -> {}
            case Stmt statement -> statement(statement);
            case Expr expression -> expression(expression);
            case Pattern pattern -> pattern(pattern);
        }
    }

    private void children(Node node) {
        Trees.children(node).forEach(this::visit);
    }

    private void inside(Scope inner, Runnable walk) {
        Scope outer = scope;
        scope = inner;
        walk.run();
        scope = outer;
    }

    private void statement(Stmt statement) {
        switch (statement) {
            case Stmt.Assign s -> {
                visit(s.value());
                s.targets().forEach(this::target);
            }
            case Stmt.AugmentedAssign s -> {
                target(s.target());
                visit(s.value());
            }
            case Stmt.AnnotatedAssign s -> annotatedAssign(s);
            case Stmt.Delete s -> s.targets().forEach(target -> target(target, true));
            case Stmt.Return s -> returning(s);
            case Stmt.Global s -> s.names().forEach(name -> declare(name, "global", s.span()));
            case Stmt.Nonlocal s -> s.names().forEach(name -> declare(name, "nonlocal", s.span()));
            case Stmt.Import s -> s.modules().forEach(alias -> bind(alias.boundName(), alias.span()));
            case Stmt.ImportFrom s -> importFrom(s);
            case Stmt.For s -> {
                requireAsync(s.isAsync(), "'async for'", s.span());
                visit(s.iterable());
                target(s.target());
                statements(s.body());
                statements(s.otherwise());
            }
            case Stmt.With s -> with(s);
            case Stmt.Try s -> {
                statements(s.body());
                statements(s.otherwise());
                s.handlers().forEach(this::handler);
                statements(s.cleanup());
            }
            case Stmt.FunctionDef s -> function(s);
            case Stmt.ClassDef s -> classDefinition(s);
            case Stmt.TypeAlias s -> {
                bind(s.name(), s.span());
                generic(s, s.name(), s.typeParameters(), () -> lazy(s.value(), s.name(), "a type alias"));
            }
            default -> children(statement);
        }
    }

    private void handler(Stmt.Handler handler) {
        visit(handler.type());
        if (handler.name() != null) {
            bind(handler.name(), handler.span()).deleted = true;
        }
        statements(handler.body());
    }

    private void with(Stmt.With with) {
        requireAsync(with.isAsync(), "'async with'", with.span());
        for (Stmt.WithItem item : with.items()) {
            visit(item.manager());
            if (item.target() != null) {
                target(item.target());
            }
        }
        statements(with.body());
    }

    private void requireAsync(boolean needed, String what, Span span) {
        if (needed && !scope.isAsync) {
            throw syntax(span, what + " outside async function", USE_ASYNC_DEF);
        }
    }

    private void returning(Stmt.Return statement) {
        if (scope.kind() != Kind.FUNCTION) {
            throw syntax(statement.span(), "'return' outside function", "Indent it so that it is inside a def.");
        }
        if (statement.value() != null && scope.valueReturn == null) {
            scope.valueReturn = statement.span();
        }
        visit(statement.value());
    }

    private void importFrom(Stmt.ImportFrom statement) {
        if (!statement.isStar()) {
            statement.names().forEach(alias -> bind(alias.boundName(), alias.span()));
        } else if (scope.kind() != Kind.MODULE) {
            throw syntax(statement.span(), "import * only allowed at module level", "Move it to the top of the file.");
        }
    }

    private void annotatedAssign(Stmt.AnnotatedAssign statement) {
        if (statement.target() instanceof Expr.Name name) {
            String key = scope.mangle(name.id());
            boolean isGlobal = scope.globals.contains(key) && scope.kind() != Kind.MODULE;
            if (statement.isSimple() && (isGlobal || scope.nonlocals.containsKey(key))) {
                throw syntax(
                        statement.span(),
                        "annotated name '" + name.id() + "' can't be " + (isGlobal ? "global" : "nonlocal"),
                        "Annotate it where it is first made.");
            }
            if (statement.isSimple()) {
                scope.annotated.add(key);
            }
        }
        if (!(statement.target() instanceof Expr.Name) || statement.isSimple() || statement.value() != null) {
            target(statement.target());
        }
        scope.hasAnnotations = true;
        annotation(statement.annotation());
        visit(statement.value());
    }

    private void annotation(@Nullable Expr annotation) {
        if (!scopes.annotationsAreText()) {
            visit(annotation);
        } else if (annotation != null) {
            Trees.all(List.of(annotation), Expr.Lambda.class).forEach(lambda -> requireDistinct(lambda.parameters()));
        }
    }

    private void declare(String name, String word, Span span) {
        String key = scope.mangle(name);
        boolean isGlobal = word.equals("global");
        if (!isGlobal && scope.kind() == Kind.MODULE) {
            throw syntax(span, "nonlocal declaration not allowed at module level", "Remove this line.");
        }
        if (scope.parameters.contains(key)) {
            throw syntax(span, "name '" + name + "' is parameter and " + word, "Rename the parameter.");
        }
        if (isGlobal ? scope.nonlocals.containsKey(key) : scope.globals.contains(key)) {
            throw syntax(span, "name '" + name + "' is nonlocal and global", "Keep one of the two lines.");
        }
        String fix = "Move the " + word + " line to the top of the function.";
        if (scope.used.contains(key)) {
            throw syntax(span, "name '" + name + "' is used prior to " + word + " declaration", fix);
        }
        if (scope.annotated.contains(key)) {
            throw syntax(span, "annotated name '" + name + "' can't be " + word, "Annotate it where it is first made.");
        }
        if (scope.assigned.contains(key)) {
            throw syntax(span, "name '" + name + "' is assigned to before " + word + " declaration", fix);
        }
        if (isGlobal) {
            scope.globals.add(key);
        } else {
            scope.nonlocals.putIfAbsent(key, span);
        }
    }

    private static void refuseDebug(@Nullable String name, Span span) {
        if ("__debug__".equals(name)) {
            throw syntax(span, "cannot assign to __debug__", "Use another name.");
        }
    }

    private Variable bind(String name, Span span) {
        refuseDebug(name, span);
        String key = scope.mangle(name);
        scope.assigned.add(key);
        if (scope.globals.contains(key)) {
            scopes.module().bind(key);
        }
        return scope.bind(name);
    }

    private void target(Expr target) {
        target(target, false);
    }

    private void target(Expr target, boolean deletes) {
        switch (target) {
            case Expr.Name name -> {
                if (scope.walrusTargets.contains(name.id())) {
                    throw syntax(
                            name.span(),
                            "comprehension inner loop cannot rebind assignment expression target '" + name.id() + "'",
                            "Use another name.");
                }
                bind(name.id(), name.span()).deleted |= deletes;
            }
            case Expr.TupleOf tuple -> tuple.items().forEach(item -> target(item, deletes));
            case Expr.ListOf list -> list.items().forEach(item -> target(item, deletes));
            case Expr.Starred starred -> target(starred.value(), deletes);
            case Expr.Attribute attribute
            when !deletes -> {
                refuseDebug(attribute.name(), attribute.span());
                children(target);
            }
            default -> children(target);
        }
    }

    private void function(Stmt.FunctionDef function) {
        bind(function.name(), function.span());
        function.decorators().forEach(this::visit);
        function.parameters().all().forEach(parameter -> visit(parameter.defaultValue()));
        generic(function, function.name(), function.typeParameters(), () -> {
            function.parameters().all().forEach(parameter -> annotation(parameter.annotation()));
            annotation(function.returns());
            Scope body = scopes.openBody(function, Kind.FUNCTION, scope, function.name());
            body.isAsync = function.isAsync();
            inside(body, () -> {
                parameters(function.parameters());
                statements(function.body());
            });
            if (body.isAsync && body.yields && body.valueReturn != null) {
                throw syntax(body.valueReturn, "'return' with value in async generator", "Yield it, then return.");
            }
        });
    }

    private void parameters(Parameters parameters) {
        requireDistinct(parameters);
        for (Parameter parameter : parameters.all()) {
            scope.parameters.add(bind(parameter.name(), parameter.span()).name());
        }
    }

    private void requireDistinct(Parameters parameters) {
        Set<String> names = new HashSet<>();
        for (Parameter parameter : parameters.all()) {
            if (!names.add(scope.mangle(parameter.name()))) {
                throw syntax(
                        parameter.span(),
                        "duplicate argument '" + parameter.name() + "' in function definition",
                        "Give each parameter a name of its own.");
            }
        }
    }

    private void classDefinition(Stmt.ClassDef definition) {
        bind(definition.name(), definition.span());
        definition.keywords().forEach(keyword -> refuseDebug(keyword.name(), keyword.span()));
        definition.decorators().forEach(this::visit);
        generic(definition, definition.name(), definition.typeParameters(), () -> {
            definition.bases().forEach(this::visit);
            definition.keywords().forEach(keyword -> visit(keyword.value()));
            Scope body = scopes.openBody(definition, Kind.CLASS, scope, definition.name());
            if (!definition.typeParameters().isEmpty()) {
                body.used.add(Scope.TYPE_PARAMETERS);
            }
            inside(body, () -> statements(definition.body()));
        });
    }

    /** Walks a definition inside the scope of its type parameters, if it has any. */
    private void generic(Stmt definition, String name, List<TypeParameter> parameters, Runnable walk) {
        if (parameters.isEmpty()) {
            walk.run();
            return;
        }
        Scope holder = scopes.openTypeParameters(definition, scope, name);
        holder.description = "the definition of a generic";
        if (definition instanceof Stmt.ClassDef
                && parameters.stream().anyMatch(parameter -> parameter.name().startsWith("__"))) {
            holder.mangleAsIn(name);
        }
        holder.bind(Scope.TYPE_PARAMETERS);
        inside(holder, () -> {
            for (TypeParameter parameter : parameters) {
                if (!holder.parameters.add(
                        bind(parameter.name(), parameter.span()).name())) {
                    throw syntax(parameter.span(), "duplicate type parameter '" + parameter.name() + "'", "Rename it.");
                }
                if (parameter.bound() != null) {
                    lazy(parameter.bound(), parameter.name(), "a TypeVar bound");
                }
            }
            walk.run();
        });
    }

    private void lazy(Expr value, String name, String description) {
        Scope lazy = scopes.openLazy(value, scope, name);
        lazy.description = description;
        inside(lazy, () -> visit(value));
    }

    private void pattern(Pattern pattern) {
        String name = pattern.capturedName();
        if (pattern instanceof Pattern.Instance instance) {
            instance.keywords().forEach(keyword -> refuseDebug(keyword, pattern.span()));
        }
        children(pattern);
        if (name != null) {
            bind(name, pattern.span());
        }
    }

    private void expression(Expr expression) {
        switch (expression) {
            case Expr.Name name -> {
                scope.used.add(scope.mangle(name.id()));
                scopes.reads.add(new Scopes.Read(name, scope));
                if (name.id().equals("super") && scope.frame().kind() != Kind.CLASS) {
                    scope.used.add(Scope.CLASS_CELL);
                }
            }
            case Expr.Lambda lambda -> {
                lambda.parameters().all().forEach(parameter -> visit(parameter.defaultValue()));
                Scope body = scopes.openBody(lambda, Kind.FUNCTION, scope, "<lambda>");
                body.iterableDepth = scope.iterableDepth;
                inside(body, () -> {
                    parameters(lambda.parameters());
                    visit(lambda.body());
                });
            }
            case Expr.Comprehension comprehension -> comprehension(comprehension);
            case Expr.Call call -> {
                call.keywords().forEach(keyword -> refuseDebug(keyword.name(), keyword.span()));
                children(call);
            }
            case Expr.Walrus walrus -> walrus(walrus);
            case Expr.Yield e -> yielding(e);
            case Expr.YieldFrom e -> yielding(e);
            case Expr.Await e -> {
                refuseInAnnotation("await expression", e.span());
                awaits(
                        e.span(),
                        scope.frame().kind() == Kind.FUNCTION
                                ? "'await' outside async function"
                                : "'await' outside function");
                children(e);
            }
            default -> children(expression);
        }
    }

    private void refuseInAnnotation(String what, Span span) {
        if (scope.kind() == Kind.ANNOTATION) {
            throw syntax(span, what + " cannot be used within " + scope.description, "Compute it on a line before.");
        }
    }

    private void yielding(Expr expression) {
        Span span = expression.span();
        refuseInAnnotation("yield expression", span);
        if (scope.isComprehension()) {
            throw syntax(span, "'yield' inside " + scope.description, "Write it as a for loop.");
        }
        if (scope.kind() != Kind.FUNCTION) {
            throw syntax(span, "'yield' outside function", "Indent it so that it is inside a def.");
        }
        if (scope.isAsync && expression instanceof Expr.YieldFrom) {
            throw syntax(span, "'yield from' inside async function", "Use await, or a loop that yields each item.");
        }
        scope.yields = true;
        children(expression);
    }

    /** A generator expression that awaits becomes asynchronous; any other frame must be so already. */
    private void awaits(Span span, String message) {
        Scope frame = scope.frame();
        if (frame.kind() == Kind.GENERATOR_EXPRESSION) {
            frame.isAsync = true;
        } else if (!frame.isAsync) {
            throw syntax(
                    span,
                    scope == frame ? message : "asynchronous comprehension outside of an asynchronous function",
                    USE_ASYNC_DEF);
        }
    }

    private void comprehension(Expr.Comprehension comprehension) {
        List<Expr.Clause> clauses = comprehension.clauses();
        iterable(clauses.getFirst().iterable());
        boolean isGenerator = comprehension.builds() == Expr.Builds.GENERATOR;
        Scope inner = scopes.openBody(
                comprehension, isGenerator ? Kind.GENERATOR_EXPRESSION : Kind.INLINED, scope, "<genexpr>");
        inner.description = comprehension.builds().description();
        inner.yields = isGenerator;
        inner.iterableDepth = scope.iterableDepth;
        inside(inner, () -> {
            for (int i = 0; i < clauses.size(); i++) {
                Expr.Clause clause = clauses.get(i);
                if (clause.isAsync()) {
                    awaits(comprehension.span(), "");
                }
                target(clause.target());
                if (i > 0) {
                    iterable(clause.iterable());
                }
                clause.conditions().forEach(this::visit);
            }
            visit(comprehension.element());
            visit(comprehension.value());
        });
    }

    private void iterable(Expr iterable) {
        scope.iterableDepth++;
        visit(iterable);
        scope.iterableDepth--;
    }

    /** In a comprehension, {@code :=} sets a variable of the scope around it. */
    private void walrus(Expr.Walrus walrus) {
        String name = walrus.target().id();
        Span span = walrus.target().span();
        refuseInAnnotation("named expression", walrus.span());
        if (scope.iterableDepth > 0) {
            throw syntax(
                    walrus.span(),
                    "assignment expression cannot be used in a comprehension iterable expression",
                    "Assign it on a line before.");
        }
        visit(walrus.value());
        Scope home = scope;
        for (; home.isComprehension(); home = home.parent()) {
            if (home.bound.containsKey(home.mangle(name))) {
                throw syntax(
                        span,
                        "assignment expression cannot rebind comprehension iteration variable '" + name + "'",
                        "Use another name.");
            }
            home.walrusTargets.add(name);
            home.used.add(home.mangle(name));
        }
        if (home != scope && (home.kind() == Kind.CLASS || home.kind() == Kind.ANNOTATION)) {
            throw syntax(
                    span,
                    "assignment expression within a comprehension cannot be used in "
                            + (home.kind() == Kind.CLASS ? "a class body" : home.description),
                    "Write it as a for loop.");
        }
        inside(home, () -> bind(name, span).assignedInExpression = true);
    }
}
