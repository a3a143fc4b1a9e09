package dev.pitelier.compiler.syntax;

/** A statement, an expression or a pattern. {@link Trees} walks them. */
public sealed interface Node permits Stmt, Expr, Pattern {
    Span span();
}
