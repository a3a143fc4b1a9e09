package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.Node;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Trees;
import java.util.ArrayList;
import java.util.List;

/** Parses a script. It recurses as deep as {@link SourceLimits} allow, so it wants a large stack. */
public final class Parser {
    private Parser() {}

    /** @throws ProblemException at the first mistake */
    public static Script parse(String source) {
        SourceText.requireSize(source);
        Tokens tokens = new Tokens(SourceText.clean(source));
        Script script;
        try {
            script = new Script(new BlockParser(tokens, new ExpressionParser(tokens)).file());
        } catch (ProblemException failure) {
            throw tokens.likelyCause(failure);
        }
        requireHeight(script);
        return script;
    }

    private static void requireHeight(Script script) {
        List<? extends Node> level = script.body();
        for (int height = 1; !level.isEmpty(); height++) {
            if (height > SourceLimits.MAX_TREE_HEIGHT) {
                throw tooDeep(level.getFirst().span());
            }
            List<Node> below = new ArrayList<>();
            level.forEach(node -> below.addAll(Trees.children(node)));
            level = below;
        }
    }

    static ProblemException tooDeep(Span span) {
        return ProblemException.syntax(
                span,
                "the expression is more than " + SourceLimits.MAX_TREE_HEIGHT + " operations deep",
                "Split it into several statements.");
    }
}
