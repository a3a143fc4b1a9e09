package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.linker.Import;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.compiler.linker.LibraryNames;
import dev.pitelier.compiler.scope.Place;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.vm.searchpath.SearchPath;
import dev.pitelier.vm.spelling.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Names that one of our library modules lacks, though the editor, which knows CPython's, may offer them. Using one is
 * only a warning, since a script may test for it first; importing one is sure to fail.
 */
record MissingMembers(Scopes scopes, SearchPath path, List<Problem> problems) {
    void examine(Script script) {
        Set<Span> required = Import.allIn(script).stream()
                .filter(line -> !line.isOptional())
                .map(Import::span)
                .collect(Collectors.toSet());
        for (Stmt.ImportFrom from : script.all(Stmt.ImportFrom.class)) {
            if (from.level() == 0 && !from.isStar() && required.contains(from.span()) && isOurs(from.module())) {
                from.names()
                        .forEach(name -> require(from.module(), name.name(), name.span(), Problem.Kind.UNSUPPORTED));
            }
        }
        Map<Span, String> mentions = mentionsOfModules(script);
        Set<String> seen = new HashSet<>();
        for (Stmt.Assign assignment : script.all(Stmt.Assign.class)) {
            assignment.targets().forEach(target -> seen.add(String.valueOf(Trees.dottedName(target))));
        }
        for (Expr.Attribute attribute : script.all(Expr.Attribute.class)) {
            String module = mentions.get(attribute.owner().span());
            if (module != null && seen.add(String.valueOf(Trees.dottedName(attribute)))) {
                require(module, attribute.name(), attribute.span(), Problem.Kind.WARNING);
            }
        }
    }

    /** Each place where a global stands for a library module, with that module's name. */
    private Map<Span, String> mentionsOfModules(Script script) {
        Map<String, String> byVariable = new HashMap<>();
        for (Stmt statement : script.body()) {
            if (statement instanceof Stmt.Import plain) {
                for (Stmt.Alias line : plain.modules()) {
                    String module = line.alias() == null ? line.boundName() : line.name();
                    if (isOurs(module)) {
                        byVariable.put(line.boundName(), module);
                    }
                }
            }
        }
        Map<Span, String> mentions = new HashMap<>();
        for (Scopes.Read read : scopes.reads()) {
            String module = byVariable.get(read.name().id());
            if (module != null && read.scope().find(read.name().id()) instanceof Place.Global) {
                mentions.put(read.name().span(), module);
            }
        }
        return mentions;
    }

    private boolean isOurs(String module) {
        SearchPath.Found own = path.find(module.replaceFirst("\\..*", ""));
        return (own == null || own.file() == null) && Library.has(module);
    }

    private void require(String module, String name, Span span, Problem.Kind kind) {
        if (problems.size() >= Findings.MAX_PER_SCRIPT) {
            return;
        }
        Set<String> offered = LibraryNames.in(module);
        if (!offered.contains(name) && !name.startsWith("__") && !Library.has(module + "." + name)) {
            String near = Spelling.nearest(name, offered);
            problems.add(new Problem(
                    kind,
                    span,
                    "the module '" + module + "' has no '" + name + "' in Pitelier",
                    near != null
                            ? "Did you mean: '" + near + "'?"
                            : "docs/python.md lists what each module leaves out."));
        }
    }
}
