package dev.pitelier.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. The span of one that has a block covers its first line only, up to the colon. */
public sealed interface Stmt extends Node {
    /** An expression on a line of its own. */
    record Evaluate(Span span, Expr value) implements Stmt {}

    /** {@code a = b = value} has two targets. */
    record Assign(Span span, List<Expr> targets, Expr value) implements Stmt {}

    record AugmentedAssign(Span span, Expr target, Operator operator, Expr value) implements Stmt {}

    /** {@code target: annotation = value}. It is simple when the target is a name with no brackets round it. */
    record AnnotatedAssign(
            Span span,
            Expr target,
            Expr annotation,
            @Nullable Expr value,
            boolean isSimple) implements Stmt {}

    record Delete(Span span, List<Expr> targets) implements Stmt {}

    record Pass(Span span) implements Stmt {}

    record Break(Span span) implements Stmt {}

    record Continue(Span span) implements Stmt {}

    record Return(Span span, @Nullable Expr value) implements Stmt {}

    record Raise(
            Span span, @Nullable Expr exception, @Nullable Expr cause) implements Stmt {}

    record Assert(Span span, Expr test, @Nullable Expr message) implements Stmt {}

    record Global(Span span, List<String> names) implements Stmt {}

    record Nonlocal(Span span, List<String> names) implements Stmt {}

    record Import(Span span, List<Alias> modules) implements Stmt {}

    /** {@code level} counts the leading dots, and {@code module} is empty when only dots stand there. */
    record ImportFrom(Span span, int level, String module, List<Alias> names) implements Stmt {
        public boolean isStar() {
            return names.getFirst().name().equals("*");
        }
    }

    /** {@code name as alias} in an import. */
    record Alias(Span span, String name, @Nullable String alias) {
        /** The variable that the import sets: {@code import a.b} sets {@code a}. */
        public String boundName() {
            int dot = name.indexOf('.');
            return alias != null ? alias : dot < 0 ? name : name.substring(0, dot);
        }
    }

    /** {@code if} and each {@code elif} are branches, side by side, so that a long chain is not a deep tree. */
    record If(Span span, List<Branch> branches, List<Stmt> otherwise) implements Stmt {}

    record Branch(Expr test, List<Stmt> body) {}

    record While(Span span, Expr test, List<Stmt> body, List<Stmt> otherwise) implements Stmt {}

    record For(Span span, Expr target, Expr iterable, List<Stmt> body, List<Stmt> otherwise, boolean isAsync)
            implements Stmt {}

    record With(Span span, List<WithItem> items, List<Stmt> body, boolean isAsync) implements Stmt {}

    record WithItem(Expr manager, @Nullable Expr target) {}

    record Try(Span span, List<Stmt> body, List<Handler> handlers, List<Stmt> otherwise, List<Stmt> cleanup)
            implements Stmt {}

    /** One {@code except} clause. {@code except*} is parsed so that it can be named as missing. */
    record Handler(Span span, @Nullable Expr type, @Nullable String name, List<Stmt> body, boolean isStar) {}

    record Match(Span span, Expr subject, List<Case> cases) implements Stmt {}

    record Case(Pattern pattern, @Nullable Expr guard, List<Stmt> body) {}

    record FunctionDef(
            Span span,
            String name,
            List<Expr> decorators,
            List<TypeParameter> typeParameters,
            Parameters parameters,
            @Nullable Expr returns,
            List<Stmt> body,
            boolean isAsync)
            implements Stmt {}

    record ClassDef(
            Span span,
            String name,
            List<Expr> decorators,
            List<TypeParameter> typeParameters,
            List<Expr> bases,
            List<Expr.Keyword> keywords,
            List<Stmt> body)
            implements Stmt {}

    record TypeAlias(Span span, String name, List<TypeParameter> typeParameters, Expr value) implements Stmt {}
}
