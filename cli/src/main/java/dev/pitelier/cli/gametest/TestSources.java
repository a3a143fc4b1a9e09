package dev.pitelier.cli.gametest;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.headless.gametest.GameTests;
import dev.pitelier.headless.gametest.TestResult;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Errors;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles the files in a project's {@code tests/}, which import each other by their paths from there. */
final class TestSources {
    private static final String SUFFIX = ".py";

    private final ProjectFiles files;
    private final Map<String, ResPath> scripts = new LinkedHashMap<>();
    private final Map<ResPath, Compilation> compiled = new HashMap<>();

    TestSources(ProjectFiles files) {
        this.files = files;
        files.list().stream()
                .filter(path -> path.toString().startsWith(GameTests.FOLDER)
                        && path.name().endsWith(SUFFIX))
                .forEach(path -> scripts.put(moduleName(path), path));
    }

    /** The {@code test_*.py} files whose path starts so. */
    List<ResPath> testFiles(String prefix) {
        return scripts.values().stream()
                .filter(path ->
                        path.name().startsWith("test_") && path.toString().startsWith(prefix))
                .toList();
    }

    /** Hands over the file's code, or else its syntax error as a failed test. */
    void compile(ResPath file, Consumer<CompiledModule> code, Consumer<TestResult> failure) {
        switch (compile(file)) {
            case Compilation.Compiled done -> code.accept(done.module());
            case Compilation.Failed failed ->
                failure.accept(new TestResult(
                        file.toString(),
                        "",
                        "",
                        new TestResult.Failure(
                                file.toString(),
                                failed.problem().line(),
                                failed.sourceLine().strip(),
                                message(failed),
                                Map.of(),
                                null),
                        List.of()));
        }
    }

    /** A file in the tests' folder, or null. */
    byte @Nullable [] read(String path) {
        return ResPath.tryOf(path)
                .filter(file -> file.toString().startsWith(GameTests.FOLDER) && files.exists(file))
                .map(files::read)
                .orElse(null);
    }

    /** A helper beside the tests, or a module of the library. */
    @Nullable
    CompiledModule find(String name) {
        ResPath file = scripts.get(name);
        if (file == null) {
            return Library.find(name);
        }
        return switch (compile(file)) {
            case Compilation.Compiled done -> done.module();
            case Compilation.Failed failed ->
                throw Errors.of(
                        Errors.IMPORT_ERROR, file + ":" + failed.problem().line() + ": " + message(failed));
        };
    }

    private Compilation compile(ResPath file) {
        return compiled.computeIfAbsent(file, path -> {
            Compilation plain = PythonCompiler.compile(moduleName(path), path.toString(), files.read(path));
            return plain instanceof Compilation.Compiled done ? AssertRewriter.explain(done) : plain;
        });
    }

    private static String message(Compilation.Failed failed) {
        return failed.problem().kind().pythonName() + ": " + failed.problem().message();
    }

    private static String moduleName(ResPath path) {
        String text = path.toString();
        return text.substring(GameTests.FOLDER.length(), text.length() - SUFFIX.length())
                .replace("/__init__", "")
                .replace('/', '.');
    }
}
