package dev.pitelier.assets.scripts;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scripts.ScriptLiteral.Role;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.findings.Findings;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Node;
import dev.pitelier.compiler.syntax.Operator;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks one script's tree for its {@link ScriptFacts}. */
final class FactFinder {
    private static final int LONGEST_WORD = 120;
    private static final Set<String> RESHAPING =
            Set.of("add_child", "spawn", "instantiate", "reparent", "has_node", "KeyError", "LookupError");

    /** Where {@code format} or {@code %} fills something in. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{|%[-0-9.(]*[sdi]|%\\(");

    private final ResPath path;
    private final Compilation.Compiled compiled;
    private final List<Node> nodes;
    private final PiteNames names;
    private final List<Diagnostic> problems = new ArrayList<>();
    private final List<ScriptLiteral> literals = new ArrayList<>();
    private final SortedSet<String> words = new TreeSet<>();

    /** The strings whose place in the tree, which is seen before them, has already said what they are. */
    private final Set<Span> placed = new HashSet<>();

    private @Nullable Location global;
    private boolean reshapesTree;

    FactFinder(ResPath path, Compilation.Compiled compiled) {
        this.path = path;
        this.compiled = compiled;
        nodes = compiled.script().all(Node.class);
        names = new PiteNames(nodes.stream()
                .filter(Stmt.class::isInstance)
                .map(Stmt.class::cast)
                .toList());
    }

    ScriptFacts find(@Nullable SearchPath project) {
        nodes.forEach(this::visit);
        List<ScriptClass> classes = compiled.script().classes().stream()
                .map(each -> new ClassReader(path, names, problems).read(each))
                .toList();
        List<ResPath> imports = List.of();
        if (project != null) {
            SearchPath search = project.from(path.toString());
            Findings.inGame(compiled, search)
                    .forEach(problem -> problems.add(ScriptCompiler.diagnostic(path, problem)));
            imports = Library.importedBy(compiled.module()).stream()
                    .map(search::find)
                    .filter(Objects::nonNull)
                    .flatMap(found -> Stream.ofNullable(found.file()))
                    .distinct()
                    .map(ResPath::of)
                    .toList();
        }
        return new ScriptFacts(
                true,
                problems,
                classes,
                literals,
                List.copyOf(words),
                imports,
                importedNames(),
                otherNames(),
                global,
                reshapesTree);
    }

    private void visit(Node node) {
        switch (node) {
            case Stmt.Evaluate statement
            when statement.value() instanceof Expr.Str docstring -> placed.add(docstring.span());
            case Stmt.Global statement when global == null -> global = ScriptCompiler.locate(path, statement.span());
            case Expr.Name name -> reshapesTree |= RESHAPING.contains(name.id());
            case Expr.Attribute attribute -> reshapesTree |= RESHAPING.contains(attribute.name());
            case Expr.Call call -> call(call);
            case Expr.FString text
            when !text.parts().isEmpty() && text.parts().getFirst() instanceof Expr.Str start ->
                string(start, text.parts().size() > 1);
            case Expr.Binary sum
            when sum.operator() == Operator.ADD && sum.left() instanceof Expr.Str start -> string(start, true);
            case Expr.Str text -> string(text, false);
            default -> {}
        }
    }

    private void call(Expr.Call call) {
        String function = names.of(call.function());
        if (function.matches("pite\\.(held|pressed|released)")) {
            problems.add(Diagnostic.error(
                    Diagnostic.Kind.SCRIPT,
                    ScriptCompiler.locate(path, call.span()),
                    function + "(...) is an older spelling",
                    "Write the key as an attribute, as in " + function + ".space"));
        } else if (function.matches("self\\.is_on_(floor|wall|ceiling)")
                && !compiled.module().source().contains("def " + function.substring("self.".length()))) {
            problems.add(Diagnostic.error(
                    Diagnostic.Kind.SCRIPT,
                    ScriptCompiler.locate(path, call.span()),
                    function + "() is an older spelling",
                    "Leave out the brackets: " + function));
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            if (!(call.arguments().get(i) instanceof Expr.Str text)) continue;
            if (function.matches("pite\\.action\\.(held|pressed|released|strength|axis|vector)"))
                add(Role.ACTION, text.value(), text);
            else if (function.equals("pite.play") && i == 0 && placed.add(text.span()))
                add(Role.SOUND, text.value(), text);
        }
    }

    private void string(Expr.Str literal, boolean completed) {
        if (!placed.add(literal.span())) return;
        Matcher placeholder = PLACEHOLDER.matcher(literal.value());
        boolean template = placeholder.find();
        String text = template ? literal.value().substring(0, placeholder.start()) : literal.value();
        boolean open = completed || template;
        if (text.startsWith(ResPath.SCHEME)) {
            boolean whole = !open
                    && ResPath.tryOf(text)
                            .map(file -> !file.extension().isEmpty())
                            .orElse(!text.endsWith("/"));
            add(whole ? Role.FILE : Role.FILE_PREFIX, text, literal);
        } else if (text.matches("uid://\\w+")) {
            add(Role.FILE, text, literal);
        } else if (!text.isEmpty() && text.length() <= LONGEST_WORD) {
            words.add(open ? text + "*" : text);
        }
    }

    private void add(Role role, String text, Expr.Str literal) {
        literals.add(new ScriptLiteral(role, text, ScriptCompiler.locate(path, literal.span())));
    }

    /** The statements that run when the script does, but for its classes and functions. */
    private List<Stmt> topLevel() {
        return Trees.all(
                compiled.script().body().stream()
                        .filter(each -> !(each instanceof Stmt.ClassDef || each instanceof Stmt.FunctionDef))
                        .toList(),
                Stmt.class);
    }

    private List<ImportedName> importedNames() {
        List<ImportedName> found = new ArrayList<>();
        for (Stmt statement : topLevel()) {
            if (statement instanceof Stmt.Import plain) {
                for (Stmt.Alias module : plain.modules())
                    found.add(new ImportedName(
                            module.boundName(), 0, module.alias() == null ? module.boundName() : module.name()));
            } else if (statement instanceof Stmt.ImportFrom from) {
                String prefix = from.module().isEmpty() ? "" : from.module() + ".";
                for (Stmt.Alias name : from.names())
                    found.add(new ImportedName(
                            name.boundName(), from.level(), from.isStar() ? from.module() : prefix + name.name()));
            }
        }
        return found;
    }

    private List<String> otherNames() {
        List<String> found = new ArrayList<>();
        for (Stmt statement : topLevel()) {
            switch (statement) {
                case Stmt.ImportFrom from -> from.names().forEach(name -> found.add(name.boundName()));
                case Stmt.Assign assign -> assign.targets().forEach(target -> found.add(names.of(target)));
                case Stmt.ClassDef conditional -> found.add(conditional.name());
                default -> {}
            }
        }
        return found;
    }
}
