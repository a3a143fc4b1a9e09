package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.linker.Import;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.vm.searchpath.SearchPath;
import dev.pitelier.vm.spelling.Spelling;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Imports that will fail. */
record MissingModules(String fileName, SearchPath path, List<Problem> problems) {
    private static final String ENGINE = "pite";
    private static final String TEST_KIT = "pite_test";
    private static final String TESTS = "res://tests/";

    void examine(Script script) {
        Import.allIn(script).stream()
                .filter(line -> !line.isOptional() && !isFound(line))
                .limit(Findings.MAX_PER_SCRIPT)
                .forEach(line -> problems.add(describe(line)));
    }

    private boolean isFound(Import line) {
        if (line.level() == 0) {
            boolean isTestKit = line.module().equals(TEST_KIT) && fileName.startsWith(TESTS);
            return isTestKit
                    || line.topLevelName().equals(ENGINE)
                    || path.find(line.module()) != null
                    || Library.has(line.module());
        }
        String folder = SearchPath.folderOf(fileName);
        for (int i = 1; i < line.level() && !folder.isEmpty(); i++) {
            folder = SearchPath.folderOf(folder.substring(0, folder.length() - 1));
        }
        return line.module().isEmpty() || path.within(List.of(folder)).find(line.module()) != null;
    }

    private Problem describe(Import line) {
        String name = ".".repeat(line.level()) + line.module();
        String top = line.topLevelName();
        String instead = line.level() == 0 && path.find(top) == null ? Advice.forModule(top) : null;
        if (instead != null) {
            return Problem.unsupported(line.span(), "the module '" + name + "' is not available in Pitelier", instead);
        }
        String message = "No module named '" + name + "'";
        String last = line.module().substring(line.module().lastIndexOf('.') + 1);
        Set<String> known = new TreeSet<>();
        if (name.equals(last)) {
            known.addAll(Library.PUBLIC_MODULES);
            known.add(ENGINE);
        }
        for (String file : new TreeSet<>(path.files())) {
            String stem = file.substring(SearchPath.folderOf(file).length()).replaceFirst("\\.py$", "");
            if (stem.equals(last)) {
                String dotted = file.replaceFirst("^res://", "").replaceFirst("\\.py$", "");
                String fix = "It is in another folder. Import it as: " + dotted.replace('/', '.');
                return Problem.unsupported(line.span(), message, fix);
            }
            known.add(stem);
        }
        String near = Spelling.nearest(last, known);
        if (near != null) {
            return Problem.unsupported(line.span(), message, "Did you mean: '" + near + "'?");
        }
        // Pite only warns of a package that is not vendored, but here the import is sure to fail.
        return Problem.unsupported(
                line.span(),
                message,
                "Make " + last + ".py beside this script, or add a pure-Python package with: pitelier vendor add");
    }
}
