package dev.pitelier.compiler.syntax;

import java.util.List;

/** The syntax tree of one file. */
public record Script(List<Stmt> body) {
    /** The classes defined at the top level, in order. */
    public List<Stmt.ClassDef> classes() {
        return body.stream()
                .filter(Stmt.ClassDef.class::isInstance)
                .map(Stmt.ClassDef.class::cast)
                .toList();
    }

    /** Every node of one type, at any depth: {@code script.all(Expr.Str.class)} gives the string literals. */
    public <T extends Node> List<T> all(Class<T> type) {
        return Trees.all(body, type);
    }
}
