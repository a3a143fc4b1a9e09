package dev.pitelier.compiler;

import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.vm.bytecode.CompiledModule;

/** What came of compiling one script. */
public sealed interface Compilation {
    /** The script is valid Python. It may still ask for something that we lack: {@code Findings} tells. */
    record Compiled(CompiledModule module, Script script) implements Compilation {}

    /**
     * The first mistake in the script.
     *
     * @param sourceLine the text of the problem's line
     */
    record Failed(Problem problem, String fileName, String sourceLine) implements Compilation {
        /** As Python shows a syntax error, with the line, carets under the place, and then the fix. */
        public String report() {
            StringBuilder text = new StringBuilder("  File \"" + fileName + "\", line " + problem.line() + "\n");
            String shown = sourceLine.strip();
            if (!shown.isEmpty() && shown.length() <= LONGEST_SHOWN_LINE) {
                int indent = sourceLine.length() - sourceLine.stripLeading().length();
                int from = Math.clamp((long) problem.span().column() - indent, 0, shown.length());
                int end = problem.span().endLine() > problem.line()
                        ? shown.length()
                        : Math.clamp((long) problem.span().endColumn() - indent, from, shown.length());
                text.append("    ").append(shown).append("\n    ");
                text.repeat(' ', shown.codePointCount(0, from));
                text.repeat('^', Math.max(1, shown.codePointCount(from, end))).append('\n');
            }
            return text + problem.kind().pythonName() + ": " + problem.message() + "\n" + problem.fix() + "\n";
        }

        private static final int LONGEST_SHOWN_LINE = 500;
    }
}
