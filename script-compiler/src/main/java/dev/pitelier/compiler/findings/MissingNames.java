package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.linker.Library;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.spelling.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names that nothing defines: built-ins that we lack, and slips of the pen. */
record MissingNames(Scopes scopes, List<Problem> problems) {
    /** Each costs a comparison with every name in sight. */
    private static final int MAX_UNDEFINED = 20;

    void examine(Script script) {
        boolean namesAreHidden = script.all(Stmt.ImportFrom.class).stream().anyMatch(Stmt.ImportFrom::isStar)
                || scopes.reads().stream().anyMatch(read -> read.name().id().equals("globals"));
        Set<String> members = membersIn(script);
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
            } else if (!namesAreHidden && reported.size() < MAX_UNDEFINED && reported.add(name)) {
                problems.add(Problem.warning(
                        read.name().span(), "name '" + name + "' is not defined", fixFor(name, read, members)));
            }
        }
    }

    private String fixFor(String name, Scopes.Read read, Set<String> members) {
        if (name.equals("self")) {
            return "Make self the first parameter of the method, as in: def jump(self):";
        }
        if (BuiltInNames.FOREIGN.containsKey(name)) {
            return "Python writes it as: " + BuiltInNames.FOREIGN.get(name);
        }
        Set<String> visible = new TreeSet<>(read.scope().visibleNames());
        if (visible.contains("self") && members.contains(name)) {
            return "Did you mean: 'self." + name + "'?";
        }
        if (name.equals("pite") || Library.has(name)) {
            return "Add this at the top of the file: import " + name;
        }
        visible.addAll(BuiltInNames.PRESENT);
        String near = Spelling.nearest(name, visible);
        return near != null ? "Did you mean: '" + near + "'?" : "Give it a value first, or put quotes round a text.";
    }

    /** What could follow {@code self.} in this script. */
    private static Set<String> membersIn(Script script) {
        Set<String> members = new HashSet<>();
        for (Stmt.ClassDef definition : script.all(Stmt.ClassDef.class)) {
            for (Stmt member : definition.body()) {
                members.add(
                        switch (member) {
                            case Stmt.FunctionDef method -> method.name();
                            case Stmt.Assign line -> nameOf(line.targets().getFirst());
                            case Stmt.AnnotatedAssign line -> nameOf(line.target());
                            default -> "";
                        });
            }
        }
        script.all(Expr.Attribute.class).stream()
                .filter(attribute -> nameOf(attribute.owner()).equals("self"))
                .forEach(attribute -> members.add(attribute.name()));
        return members;
    }

    private static String nameOf(Expr expression) {
        return expression instanceof Expr.Name name ? name.id() : "";
    }
}
