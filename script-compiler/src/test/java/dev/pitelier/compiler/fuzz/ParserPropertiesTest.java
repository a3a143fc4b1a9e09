package dev.pitelier.compiler.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Literals;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.compiler.syntax.Unparser;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ParserPropertiesTest {
    @Property(seed = "1", tries = 300)
    void anExpressionWrittenOutParsesToTheSameShape(@ForAll long seed) {
        Expr original = parse(new ExpressionGenerator(new Random(seed)).fill("$a"));
        // CPython writes an f-string's fields out with their backslashes doubled, and so do we.
        Assume.that(Trees.all(List.of(original), Expr.FString.class).isEmpty());
        Expr again = parse("(" + Unparser.text(original) + ")");
        assertThat(shapeOf(again)).isEqualTo(shapeOf(original));
        assertThat(Unparser.text(again)).isEqualTo(Unparser.text(original));
    }

    @Property(seed = "2", tries = 300)
    void literalsReadAsTheirValues(@ForAll String text, @ForAll BigInteger whole, @ForAll double real) {
        String escaped = text.codePoints().mapToObj("\\U%08x"::formatted).collect(Collectors.joining());
        assertThat(Literals.valueOf(parse("['%s', %s, %s]".formatted(escaped, whole, real))))
                .contains(List.of(text, whole, real));
    }

    @Property(seed = "3", tries = 500)
    void anyBytesGetAnAnswer(@ForAll byte[] file) {
        if (PythonCompiler.compile("main", "main.py", file) instanceof Compilation.Failed failed) {
            assertThat(failed.report())
                    .contains(
                            "line " + failed.problem().line(), failed.problem().fix());
        }
    }

    private static Expr parse(String source) {
        return ((Stmt.Evaluate) PythonCompiler.parse(source).body().getFirst()).value();
    }

    private static List<String> shapeOf(Expr expression) {
        return Trees.all(List.of(expression), Expr.class).stream()
                .map(node ->
                        node.getClass().getSimpleName() + Trees.children(node).size())
                .toList();
    }
}
