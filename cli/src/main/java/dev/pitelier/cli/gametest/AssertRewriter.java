package dev.pitelier.cli.gametest;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.headless.gametest.GameTests;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes each {@code assert} report its parts, so that a failure can show their values. A part is wrapped in a call that
 * returns it, so nothing is evaluated twice or out of order, and every line keeps its number.
 */
final class AssertRewriter {
    private final String source;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private final StringBuilder out = new StringBuilder();
    private int copied;

    private AssertRewriter(String source) {
        this.source = source;
        for (int end = source.indexOf('\n'); end >= 0; end = source.indexOf('\n', end + 1)) {
            lineStarts.add(end + 1);
        }
    }

    /** The same module with its asserts rewritten; as it was, if the added calls take it past a limit. */
    static Compilation explain(Compilation.Compiled plain) {
        CompiledModule module = plain.module();
        String rewritten =
                new AssertRewriter(module.source()).rewrite(plain.script().all(Stmt.Assert.class));
        if (!(PythonCompiler.compile(module.name(), module.fileName(), rewritten)
                instanceof Compilation.Compiled noted)) {
            return plain;
        }
        return new Compilation.Compiled(
                new CompiledModule(
                        module.name(),
                        module.fileName(),
                        module.isPackage(),
                        module.source(),
                        noted.module().code()),
                plain.script());
    }

    private String rewrite(List<Stmt.Assert> asserts) {
        for (Stmt.Assert statement : asserts.stream()
                .sorted(Comparator.comparingInt(each -> start(each.span())))
                .toList()) {
            Span test = statement.test().span();
            insert(start(test), GameTests.NOTE + "(" + test.line() + ") and (");
            note(statement.test(), test.line());
            insert(end(test), ")");
        }
        insert(source.length(), "");
        return out.toString();
    }

    private void note(Expr part, int line) {
        boolean shown = part instanceof Expr.Name
                || part instanceof Expr.Attribute
                || part instanceof Expr.Subscript
                || part instanceof Expr.Call
                || part instanceof Expr.Binary;
        if (shown) {
            String text = source.substring(start(part.span()), end(part.span())).replaceAll("\\s+", " ");
            insert(
                    start(part.span()),
                    GameTests.NOTE + "(" + line + ", \"" + text.replaceAll("[\\\\\"]", "\\\\$0") + "\", ");
        }
        operands(part).forEach(operand -> note(operand, line));
        if (shown) {
            insert(end(part.span()), ")");
        }
    }

    private static List<Expr> operands(Expr part) {
        return switch (part) {
            case Expr.Compare compare ->
                Stream.concat(Stream.of(compare.first()), compare.rest().stream())
                        .toList();
            case Expr.Logical logical -> logical.operands();
            case Expr.Unary unary -> List.of(unary.operand());
            case Expr.Binary binary -> List.of(binary.left(), binary.right());
            case Expr.Call call -> call.arguments();
            default -> List.of();
        };
    }

    private void insert(int offset, String text) {
        out.append(source, copied, offset).append(text);
        copied = offset;
    }

    private int start(Span span) {
        return lineStarts.get(span.line() - 1) + span.column();
    }

    private int end(Span span) {
        return lineStarts.get(span.endLine() - 1) + span.endColumn();
    }
}
