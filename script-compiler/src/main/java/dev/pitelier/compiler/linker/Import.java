package dev.pitelier.compiler.linker;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One module that a script imports, anywhere in it.
 *
 * @param level how many dots lead a relative import; 0 for an absolute one
 * @param module the dotted name; empty in {@code from . import x}
 * @param names what {@code from} takes out of it, any of which may be a submodule
 * @param isOptional whether the script runs without it: it stands under {@code except ImportError} or {@code if
 *     TYPE_CHECKING}
 */
public record Import(Span span, int level, String module, List<String> names, boolean isOptional) {
    private static final Set<String> CATCHES_IMPORT_ERROR =
            Set.of("ImportError", "ModuleNotFoundError", "Exception", "BaseException");

    /** In the order of the source. */
    public static List<Import> allIn(Script script) {
        List<Stmt> statements = script.all(Stmt.class);
        Set<Span> optional = new HashSet<>();
        List<Import> imports = new ArrayList<>();
        for (Stmt statement : statements) {
            boolean isOptional = optional.contains(statement.span());
            if (!isOptional) {
                Trees.all(optionalPartOf(statement), Stmt.class).forEach(inner -> optional.add(inner.span()));
            }
            if (statement instanceof Stmt.Import plain) {
                plain.modules().forEach(m -> imports.add(new Import(m.span(), 0, m.name(), List.of(), isOptional)));
            } else if (statement instanceof Stmt.ImportFrom from) {
                List<String> names = from.names().stream().map(Stmt.Alias::name).toList();
                imports.add(new Import(from.span(), from.level(), from.module(), names, isOptional));
            }
        }
        return imports;
    }

    /** The first part of the dotted name. */
    public String topLevelName() {
        int dot = module.indexOf('.');
        return dot < 0 ? module : module.substring(0, dot);
    }

    private static List<Stmt> optionalPartOf(Stmt statement) {
        if (statement instanceof Stmt.Try attempt && attempt.handlers().stream().anyMatch(Import::catchesImportError)) {
            return attempt.body();
        }
        if (statement instanceof Stmt.If choice) {
            String test = Trees.dottedName(choice.branches().getFirst().test());
            if ("TYPE_CHECKING".equals(test) || "typing.TYPE_CHECKING".equals(test)) {
                return choice.branches().getFirst().body();
            }
        }
        return List.of();
    }

    private static boolean catchesImportError(Stmt.Handler handler) {
        return handler.type() == null
                || Trees.all(List.of(handler.type()), Expr.Name.class).stream()
                        .anyMatch(name -> CATCHES_IMPORT_ERROR.contains(name.id()));
    }
}
