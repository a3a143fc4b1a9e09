package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Parameters;
import java.util.List;

/** Generates the code of a whole script. */
public final class CodeGenerator {
    private CodeGenerator() {}

    /** @throws ProblemException for the mistakes that show only now, such as {@code break} outside a loop */
    public static Code generate(Script script, Scopes scopes, int sourceLength) {
        Frame frame = new Frame(scopes, new Effort(sourceLength), scopes.module(), List.of(), new Span(1, 0, 1, 0));
        frame.definitions().prepareAnnotations();
        frame.statements().all(script.body());
        return frame.finish(Parameters.NONE, Trees.docstring(script.body()));
    }
}
