package dev.pitelier.compiler.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks syntax trees. */
public final class Trees {
    private final List<Node> found = new ArrayList<>();

    private Trees() {}

    /** Every node of one type in or under {@code roots}, parents before their children. */
    public static <T extends Node> List<T> all(List<? extends Node> roots, Class<T> type) {
        List<T> matches = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (type.isInstance(node)) {
                matches.add(type.cast(node));
            }
            children(node).reversed().forEach(pending::push);
        }
        return matches;
    }

    /** The nodes directly under {@code node}. */
    public static List<Node> children(Node node) {
        Trees trees = new Trees();
        switch (node) {
            case Stmt statement -> trees.under(statement);
            case Expr expression -> trees.under(expression);
            case Pattern pattern -> trees.under(pattern);
        }
        return trees.found;
    }

    /** {@code "pite.export"} for that expression, or null when it is not names joined by dots. */
    public static @Nullable String dottedName(Expr expression) {
        if (expression instanceof Expr.Attribute attribute) {
            String owner = dottedName(attribute.owner());
            return owner == null ? null : owner + "." + attribute.name();
        }
        return expression instanceof Expr.Name name ? name.id() : null;
    }

    /** The string that opens a module, class or function, if one does. */
    public static @Nullable String docstring(List<Stmt> body) {
        return !body.isEmpty()
                        && body.getFirst() instanceof Stmt.Evaluate first
                        && first.value() instanceof Expr.Str text
                ? text.value()
                : null;
    }

    private void under(Stmt statement) {
        switch (statement) {
            case Stmt.Evaluate s -> add(s.value());
            case Stmt.Assign s -> add(s.targets()).add(s.value());
            case Stmt.AugmentedAssign s -> add(s.target()).add(s.value());
            case Stmt.AnnotatedAssign s -> add(s.target()).add(s.annotation()).add(s.value());
            case Stmt.Delete s -> add(s.targets());
            case Stmt.Return s -> add(s.value());
            case Stmt.Raise s -> add(s.exception()).add(s.cause());
            case Stmt.Assert s -> add(s.test()).add(s.message());
            case Stmt.If s -> {
                s.branches().forEach(branch -> add(branch.test()).add(branch.body()));
                add(s.otherwise());
            }
            case Stmt.While s -> add(s.test()).add(s.body()).add(s.otherwise());
            case Stmt.For s -> add(s.target()).add(s.iterable()).add(s.body()).add(s.otherwise());
            case Stmt.With s -> {
                s.items().forEach(item -> add(item.manager()).add(item.target()));
                add(s.body());
            }
            case Stmt.Try s -> {
                add(s.body());
                s.handlers().forEach(handler -> add(handler.type()).add(handler.body()));
                add(s.otherwise()).add(s.cleanup());
            }
            case Stmt.Match s -> {
                add(s.subject());
                s.cases()
                        .forEach(option ->
                                add(option.pattern()).add(option.guard()).add(option.body()));
            }
            case Stmt.FunctionDef s ->
                add(s.decorators())
                        .bounds(s.typeParameters())
                        .add(s.parameters())
                        .add(s.returns())
                        .add(s.body());
            case Stmt.ClassDef s ->
                add(s.decorators())
                        .bounds(s.typeParameters())
                        .add(s.bases())
                        .values(s.keywords())
                        .add(s.body());
            case Stmt.TypeAlias s -> bounds(s.typeParameters()).add(s.value());
            default -> {}
        }
    }

    private void under(Expr expression) {
        switch (expression) {
            case Expr.FString e -> add(e.parts());
            case Expr.Field e -> add(e.value()).add(e.spec());
            case Expr.TupleOf e -> add(e.items());
            case Expr.ListOf e -> add(e.items());
            case Expr.SetOf e -> add(e.items());
            case Expr.DictOf e -> e.entries().forEach(entry -> add(entry.key()).add(entry.value()));
            case Expr.Comprehension e -> {
                add(e.element()).add(e.value());
                e.clauses()
                        .forEach(clause ->
                                add(clause.target()).add(clause.iterable()).add(clause.conditions()));
            }
            case Expr.Attribute e -> add(e.owner());
            case Expr.Subscript e -> add(e.owner()).add(e.index());
            case Expr.Slice e -> add(e.lower()).add(e.upper()).add(e.step());
            case Expr.Starred e -> add(e.value());
            case Expr.Call e -> add(e.function()).add(e.arguments()).values(e.keywords());
            case Expr.Unary e -> add(e.operand());
            case Expr.Binary e -> add(e.left()).add(e.right());
            case Expr.Logical e -> add(e.operands());
            case Expr.Compare e -> add(e.first()).add(e.rest());
            case Expr.Conditional e -> add(e.then()).add(e.test()).add(e.otherwise());
            case Expr.Walrus e -> add(e.target()).add(e.value());
            case Expr.Lambda e -> add(e.parameters()).add(e.body());
            case Expr.Await e -> add(e.value());
            case Expr.Yield e -> add(e.value());
            case Expr.YieldFrom e -> add(e.value());
            default -> {}
        }
    }

    private void under(Pattern pattern) {
        switch (pattern) {
            case Pattern.Value p -> add(p.value());
            case Pattern.Capture p -> add(p.pattern());
            case Pattern.Alternatives p -> add(p.options());
            case Pattern.Sequence p -> add(p.items());
            case Pattern.Mapping p -> add(p.keys()).add(p.values());
            case Pattern.Instance p -> add(p.type()).add(p.positional()).add(p.keywordPatterns());
            default -> {}
        }
    }

    private Trees add(@Nullable Node node) {
        if (node != null) {
            found.add(node);
        }
        return this;
    }

    private Trees add(List<? extends Node> nodes) {
        found.addAll(nodes);
        return this;
    }

    private Trees add(Parameters parameters) {
        parameters.all().forEach(parameter -> add(parameter.annotation()).add(parameter.defaultValue()));
        return this;
    }

    private Trees bounds(List<TypeParameter> parameters) {
        parameters.forEach(parameter -> add(parameter.bound()));
        return this;
    }

    private Trees values(List<Expr.Keyword> keywords) {
        keywords.forEach(keyword -> add(keyword.value()));
        return this;
    }
}
