package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.linker.Library;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.error.Suggestions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names that nothing defines: built-ins that we lack, and slips of the pen. */
record MissingNames(Scopes scopes, List<Problem> problems) {
    void examine(Script script) {
        boolean namesAreHidden = script.all(Stmt.ImportFrom.class).stream().anyMatch(Stmt.ImportFrom::isStar)
                || scopes.reads().stream().anyMatch(read -> read.name().id().equals("globals"));
        Set<String> reported = new HashSet<>();
        for (Scopes.Read read : scopes.reads()) {
            String name = scopes.unboundGlobal(read);
            if (name == null || BuiltInNames.PRESENT.contains(name) || BuiltInNames.IMPLICIT.contains(name)) {
                continue;
            }
            String instead = BuiltInNames.ABSENT.get(name);
            if (instead != null) {
                problems.add(
                        Problem.unsupported(read.name().span(), name + "() is not available in Pitelier", instead));
            } else if (!namesAreHidden && reported.size() < Findings.MAX_PER_SCRIPT && reported.add(name)) {
                problems.add(Problem.warning(
                        read.name().span(), "name '" + name + "' is not defined", fixFor(name, read, script)));
            }
        }
    }

    private String fixFor(String name, Scopes.Read read, Script script) {
        if (name.equals("self")) {
            return "Make self the first parameter of the method, as in: def jump(self):";
        }
        if (BuiltInNames.FOREIGN.containsKey(name)) {
            return "Python writes it as: " + BuiltInNames.FOREIGN.get(name);
        }
        Set<String> visible = new TreeSet<>(read.scope().visibleNames());
        if (visible.contains("self") && isMember(name, script)) {
            return "Did you mean: 'self." + name + "'?";
        }
        if (name.equals("pite") || Library.has(name)) {
            return "Add this at the top of the file: import " + name;
        }
        visible.addAll(BuiltInNames.PRESENT);
        String near = Suggestions.nearest(name, visible);
        return near != null ? "Did you mean: '" + near + "'?" : "Give it a value first, or put quotes round a text.";
    }

    private static boolean isMember(String name, Script script) {
        for (Stmt.ClassDef definition : script.all(Stmt.ClassDef.class)) {
            for (Stmt member : definition.body()) {
                boolean defines = switch (member) {
                    case Stmt.FunctionDef method -> method.name().equals(name);
                    case Stmt.Assign assignment -> isName(assignment.targets().getFirst(), name);
                    case Stmt.AnnotatedAssign assignment -> isName(assignment.target(), name);
                    default -> false;
                };
                if (defines) {
                    return true;
                }
            }
        }
        return script.all(Expr.Attribute.class).stream()
                .anyMatch(attribute -> attribute.name().equals(name) && isName(attribute.owner(), "self"));
    }

    private static boolean isName(Expr expression, String name) {
        return expression instanceof Expr.Name found && found.id().equals(name);
    }
}
