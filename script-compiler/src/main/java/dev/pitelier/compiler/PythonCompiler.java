package dev.pitelier.compiler;

import dev.pitelier.compiler.codegen.CodeGenerator;
import dev.pitelier.compiler.parser.Parser;
import dev.pitelier.compiler.parser.SourceText;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;

/** Compiles Python 3.12. It holds no state, and no script makes it throw. */
public final class PythonCompiler {
    private PythonCompiler() {}

    /**
     * Compiles one script, with or without a byte-order mark and with any line ends.
     *
     * @param moduleName the dotted name that imports it, such as {@code enemies.bat} or {@code __main__}
     * @param fileName as tracebacks show it. One that ends in {@code __init__.py} is a package's
     */
    public static Compilation compile(String moduleName, String fileName, String source) {
        String text = SourceText.clean(source);
        try {
            return DeepStack.call(() -> {
                Script script = Parser.parse(text);
                Code code = CodeGenerator.generate(script, Scopes.of(script), text.length());
                boolean isPackage = fileName.matches("(?s)(.*[/\\\\])?__init__\\.py");
                return new Compilation.Compiled(
                        new CompiledModule(moduleName, fileName, isPackage, text, code), script);
            });
        } catch (ProblemException failure) {
            Problem problem = failure.problem();
            return new Compilation.Failed(
                    problem,
                    fileName,
                    text.lines().skip(problem.line() - 1L).findFirst().orElse(""));
        }
    }

    /** The same for a file's bytes, which are UTF-8 unless the file says otherwise. */
    public static Compilation compile(String moduleName, String fileName, byte[] file) {
        try {
            return compile(moduleName, fileName, SourceText.decode(file));
        } catch (ProblemException failure) {
            return new Compilation.Failed(failure.problem(), fileName, "");
        }
    }

    /**
     * The syntax tree alone.
     *
     * @throws ProblemException at the first syntax error
     */
    public static Script parse(String source) {
        return DeepStack.call(() -> Parser.parse(source));
    }
}
