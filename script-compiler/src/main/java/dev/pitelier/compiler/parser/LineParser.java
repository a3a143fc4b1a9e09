package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Operator;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.TypeParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The statements that have no block. */
final class LineParser {
    private final Tokens in;
    private final ExpressionParser expressions;

    LineParser(Tokens in, ExpressionParser expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Adds the statements of one line, and passes its end. */
    void line(List<Stmt> into) {
        do {
            into.add(statement());
        } while (in.accept(";") && !in.at(Kind.NEWLINE));
        if (!in.accept(Kind.NEWLINE)) {
            throw in.invalid();
        }
    }

    private Stmt statement() {
        Token start = in.peek();
        if (start.isName("type") && in.peek(1).kind() == Kind.NAME) {
            return typeAlias(in.next());
        }
        return switch (start.kind() == Kind.KEYWORD ? start.text() : "") {
            case "pass" -> new Stmt.Pass(in.next().span());
            case "break" -> new Stmt.Break(in.next().span());
            case "continue" -> new Stmt.Continue(in.next().span());
            case "return" -> returning(in.next());
            case "raise" -> raising(in.next());
            case "assert" -> assertion(in.next());
            case "del" -> deletion(in.next());
            case "global", "nonlocal" -> declaration(in.next());
            case "import" -> importing(in.next());
            case "from" -> importingFrom(in.next());
            default -> assignmentOrExpression(start);
        };
    }

    private Stmt typeAlias(Token start) {
        String name = in.name();
        List<TypeParameter> parameters = ParameterParser.typeParameters(in, expressions);
        in.expect("=");
        Expr value = expressions.expression();
        return new Stmt.TypeAlias(in.from(start), name, parameters, value);
    }

    private Stmt returning(Token start) {
        Expr value = expressions.atExpression() ? expressions.list() : null;
        return new Stmt.Return(in.from(start), value);
    }

    private Stmt raising(Token start) {
        Expr exception = expressions.atExpression() ? expressions.expression() : null;
        Expr cause = exception != null && in.accept("from") ? expressions.expression() : null;
        return new Stmt.Raise(in.from(start), exception, cause);
    }

    private Stmt assertion(Token start) {
        Expr test = expressions.expression();
        Expr message = in.accept(",") ? expressions.expression() : null;
        return new Stmt.Assert(in.from(start), test, message);
    }

    private Stmt deletion(Token start) {
        Expr target = Targets.requireDeletable(expressions.list());
        return new Stmt.Delete(in.from(start), target instanceof Expr.TupleOf tuple ? tuple.items() : List.of(target));
    }

    private Stmt declaration(Token start) {
        List<String> names = separated(in::name);
        return start.is("global") ? new Stmt.Global(in.from(start), names) : new Stmt.Nonlocal(in.from(start), names);
    }

    private Stmt importing(Token start) {
        List<Stmt.Alias> modules = separated(() -> alias(this::dottedName));
        if (in.at("from")) {
            throw ProblemException.syntax(
                    in.from(start),
                    "Did you mean to use 'from ... import ...' instead?",
                    "The module comes first: from math import sqrt");
        }
        return new Stmt.Import(in.from(start), modules);
    }

    private Stmt importingFrom(Token start) {
        int level = 0;
        while (in.at(".") || in.at("...")) {
            level += in.next().text().length();
        }
        String module = level > 0 && in.at("import") ? "" : dottedName();
        in.expect("import");
        List<Stmt.Alias> names = in.at("*") ? List.of(new Stmt.Alias(in.next().span(), "*", null)) : importedNames();
        return new Stmt.ImportFrom(in.from(start), level, module, names);
    }

    private List<Stmt.Alias> importedNames() {
        boolean bracketed = in.accept("(");
        List<Stmt.Alias> names = new ArrayList<>();
        do {
            if (!names.isEmpty() && in.at(Kind.NEWLINE)) {
                throw in.error("trailing comma not allowed without surrounding parentheses", "Remove the last comma.");
            }
            names.add(alias(in::name));
        } while (in.accept(",") && !(bracketed && in.at(")")));
        if (bracketed) {
            in.expect(")");
        }
        return List.copyOf(names);
    }

    private Stmt.Alias alias(Supplier<String> imported) {
        Token start = in.peek();
        String name = imported.get();
        String alias = in.accept("as") ? in.name() : null;
        return new Stmt.Alias(in.from(start), name, alias);
    }

    private String dottedName() {
        StringBuilder name = new StringBuilder(in.name());
        while (in.accept(".")) {
            name.append('.').append(in.name());
        }
        if (name.length() > SourceLimits.MAX_MODULE_NAME) {
            throw in.error(
                    "a module's name may have " + SourceLimits.MAX_MODULE_NAME + " characters",
                    "Give the file and its folders shorter names.");
        }
        return name.toString();
    }

    private <T> List<T> separated(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (in.accept(","));
        return List.copyOf(items);
    }

    private Stmt assignmentOrExpression(Token start) {
        Expr first = expressions.yieldOrList();
        if (in.at("=")) {
            return assignment(start, first);
        }
        if (in.at(":")) {
            return annotated(start, first);
        }
        Operator operator = augmentingOperator();
        if (operator != null) {
            if (!Targets.isSingle(first)) {
                throw ProblemException.syntax(
                        first.span(),
                        "'" + Targets.describe(first) + "' is an illegal expression for augmented assignment",
                        Targets.ONLY_VARIABLES);
            }
            Expr value = expressions.yieldOrList();
            return new Stmt.AugmentedAssign(in.from(start), first, operator, value);
        }
        if (start.isName("print") && first instanceof Expr.Name && expressions.atExpression()) {
            throw ProblemException.syntax(
                    start.span().to(in.peek().span()),
                    "Missing parentheses in call to 'print'. Did you mean print(...)?",
                    "That is Python 2. Write: print(\"text\")");
        }
        return new Stmt.Evaluate(in.from(start), first);
    }

    private @Nullable Operator augmentingOperator() {
        String text = in.peek().text();
        if (!in.at(Kind.SYMBOL) || !text.endsWith("=")) {
            return null;
        }
        Operator operator = ExpressionParser.OPERATORS.get(text.substring(0, text.length() - 1));
        if (operator != null) {
            in.next();
        }
        return operator;
    }

    private Stmt assignment(Token start, Expr first) {
        List<Expr> targets = new ArrayList<>();
        Expr value = first;
        while (in.accept("=")) {
            targets.add(value);
            value = expressions.yieldOrList();
        }
        if (start.is("yield")) {
            throw ProblemException.syntax(
                    first.span(), "assignment to yield expression not possible", Targets.ONLY_VARIABLES);
        }
        if (targets.size() == 1 && !Targets.isSingle(first) && Targets.looksCompared(first)) {
            throw Targets.meantComparison(first, Targets.ONLY_VARIABLES + " It stands on the left of the =.");
        }
        targets.forEach(Targets::requireAssignable);
        return new Stmt.Assign(in.from(start), List.copyOf(targets), value);
    }

    private Stmt annotated(Token start, Expr target) {
        if (in.peek(1).kind() == Kind.NEWLINE) {
            throw in.error(
                    "invalid syntax",
                    start.kind() == Kind.NAME && target instanceof Expr.Call
                            ? "To define a function, start the line with def. To call it, remove the colon."
                            : "Only a line that starts with if, for, def or the like ends in a colon. Check its spelling.");
        }
        in.next();
        Expr annotation = expressions.expression();
        if (!Targets.isSingle(target)) {
            throw ProblemException.syntax(
                    target.span(),
                    target instanceof Expr.TupleOf || target instanceof Expr.ListOf
                            ? "only single target (not " + Targets.describe(target) + ") can be annotated"
                            : "illegal target for annotation",
                    "Give each variable its type on a line of its own: x: int = 0");
        }
        Expr value = in.accept("=") ? expressions.yieldOrList() : null;
        boolean simple = target instanceof Expr.Name && start.kind() == Kind.NAME;
        return new Stmt.AnnotatedAssign(in.from(start), target, annotation, value, simple);
    }
}
