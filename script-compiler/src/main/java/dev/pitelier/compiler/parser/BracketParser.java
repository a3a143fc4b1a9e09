package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Expr.Builds;
import dev.pitelier.compiler.syntax.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What stands in brackets: displays, comprehensions, the arguments of a call, and indexes. */
final class BracketParser {
    record Arguments(List<Expr> positional, List<Expr.Keyword> keywords) {}

    private final Tokens in;
    private final ExpressionParser expressions;

    BracketParser(Tokens in, ExpressionParser expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    Expr display() {
        Token start = in.peek();
        if (in.accept("(")) {
            return round(start);
        }
        if (in.accept("[")) {
            return in.accept("]") ? new Expr.ListOf(in.from(start), List.of()) : listOrSet(start, item(), "]");
        }
        in.expect("{");
        if (in.at("}") || in.at("**")) {
            return dict(start, null);
        }
        Expr first = item();
        return in.at(":") && !(first instanceof Expr.Starred) ? dict(start, first) : listOrSet(start, first, "}");
    }

    private Expr item() {
        return expressions.starredOr(expressions::condition);
    }

    private Expr round(Token start) {
        if (in.accept(")")) {
            return new Expr.TupleOf(in.from(start), List.of());
        }
        if (in.at("yield")) {
            Expr yielded = expressions.yieldOrList();
            close(")");
            return yielded;
        }
        Expr first = item();
        if (atClause()) {
            return comprehension(start, Builds.GENERATOR, first, null, ")");
        }
        if (in.at(",")) {
            List<Expr> items = rest(first, ")");
            return new Expr.TupleOf(in.from(start), items);
        }
        close(")");
        if (first instanceof Expr.Starred) {
            throw ProblemException.syntax(
                    first.span(), "cannot use starred expression here", "Add a comma to make a tuple: (*items,)");
        }
        return first;
    }

    private Expr listOrSet(Token start, Expr first, String closer) {
        boolean isList = closer.equals("]");
        if (atClause()) {
            return comprehension(start, isList ? Builds.LIST : Builds.SET, first, null, closer);
        }
        List<Expr> items = rest(first, closer);
        return isList ? new Expr.ListOf(in.from(start), items) : new Expr.SetOf(in.from(start), items);
    }

    private List<Expr> rest(Expr first, String closer) {
        List<Expr> items = new ArrayList<>(List.of(first));
        while (in.accept(",") && !in.at(closer)) {
            items.add(item());
        }
        if (atClause() && !closer.equals(")")) {
            throw ProblemException.syntax(
                    first.span().to(items.getLast().span()),
                    "did you forget parentheses around the comprehension target?",
                    "Write: [(a, b) for …]");
        }
        close(closer);
        return List.copyOf(items);
    }

    private Expr dict(Token start, @Nullable Expr firstKey) {
        List<Expr.Entry> entries = new ArrayList<>();
        if (firstKey != null) {
            Expr.Entry first = entry(firstKey);
            if (atClause()) {
                return comprehension(start, Builds.DICT, firstKey, first.value(), "}");
            }
            entries.add(first);
        }
        while ((entries.isEmpty() || in.accept(",")) && !in.at("}")) {
            entries.add(
                    in.accept("**") ? new Expr.Entry(null, expressions.arithmetic()) : entry(expressions.expression()));
        }
        if (atClause() && entries.size() == 1) {
            throw ProblemException.syntax(
                    entries.getFirst().value().span(),
                    "dict unpacking cannot be used in dict comprehension",
                    "Loop over its items: {k: v for d in dicts for k, v in d.items()}");
        }
        close("}");
        return new Expr.DictOf(in.from(start), List.copyOf(entries));
    }

    private Expr.Entry entry(Expr key) {
        if (!in.accept(":")) {
            throw ProblemException.syntax(
                    key.span(), "':' expected after dictionary key", "Each entry is written key: value.");
        }
        if (in.at("*")) {
            throw in.error("cannot use a starred expression in a dictionary value", "Put it in a list: [*items]");
        }
        if (in.at("}") || in.at(",")) {
            throw in.error("expression expected after dictionary key and ':'", "Give the key a value.");
        }
        return new Expr.Entry(key, expressions.expression());
    }

    private boolean atClause() {
        return in.at("for") || (in.at("async") && in.peek(1).is("for"));
    }

    private Expr comprehension(Token start, Builds builds, Expr element, @Nullable Expr value, String closer) {
        List<Expr.Clause> clauses = clauses(element);
        close(closer);
        return new Expr.Comprehension(in.from(start), builds, element, value, clauses);
    }

    private List<Expr.Clause> clauses(Expr element) {
        if (element instanceof Expr.Starred) {
            throw ProblemException.syntax(
                    element.span(),
                    "iterable unpacking cannot be used in comprehension",
                    "Add a second loop: [x for row in rows for x in row]");
        }
        List<Expr.Clause> clauses = new ArrayList<>();
        while (atClause()) {
            if (clauses.size() >= SourceLimits.MAX_NESTING) {
                throw in.error("too many statically nested blocks", "Move the inner loops into a function.");
            }
            boolean isAsync = in.accept("async");
            in.next();
            Expr target = expressions.targets();
            in.expect("in");
            Expr iterable = expressions.disjunction();
            List<Expr> conditions = new ArrayList<>();
            while (in.accept("if")) {
                conditions.add(expressions.disjunction());
            }
            clauses.add(new Expr.Clause(target, iterable, List.copyOf(conditions), isAsync));
        }
        return List.copyOf(clauses);
    }

    /** {@code (a, *b, c=1, **d)}. The bases of a class are the same, but cannot be a bare generator expression. */
    Arguments arguments(boolean generatorAllowed) {
        Token open = in.next();
        List<Expr> positional = new ArrayList<>();
        List<Expr.Keyword> keywords = new ArrayList<>();
        Set<String> names = new HashSet<>();
        while (!in.at(")")) {
            if (in.at("**") || (in.at(Kind.NAME) && in.peek(1).is("="))) {
                keywords.add(keyword(names));
            } else {
                Expr argument = starredArgument();
                if (atClause() && generatorAllowed) {
                    return soleGenerator(open, argument, positional.isEmpty() && keywords.isEmpty());
                }
                requireOrder(argument, keywords.size() > names.size(), !keywords.isEmpty());
                positional.add(argument);
            }
            if (!in.accept(",")) {
                break;
            }
        }
        close(")");
        return new Arguments(List.copyOf(positional), List.copyOf(keywords));
    }

    private Expr starredArgument() {
        Token start = in.peek();
        if (!in.accept("*")) {
            return expressions.named();
        }
        Expr value = expressions.expression();
        return new Expr.Starred(in.from(start), value);
    }

    private Arguments soleGenerator(Token open, Expr element, boolean isFirst) {
        List<Expr.Clause> clauses = clauses(element);
        if (!isFirst || in.at(",")) {
            throw ProblemException.syntax(
                    element.span().to(in.peek(-1).span()),
                    "Generator expression must be parenthesized",
                    "Beside other arguments it needs brackets of its own: f((x for x in items), 1)");
        }
        close(")");
        return new Arguments(
                List.of(new Expr.Comprehension(in.from(open), Builds.GENERATOR, element, null, clauses)), List.of());
    }

    private Expr.Keyword keyword(Set<String> seen) {
        Token start = in.next();
        String name = start.is("**") ? null : start.text();
        if (name != null) {
            in.next();
            if (in.at(",") || in.at(")")) {
                throw ProblemException.syntax(
                        in.from(start), "expected argument value expression", "Put a value after =.");
            }
        }
        Expr value = expressions.expression();
        if (name != null && !seen.add(name)) {
            throw ProblemException.syntax(in.from(start), "keyword argument repeated: " + name, "Give it once.");
        }
        return new Expr.Keyword(in.from(start), name, value);
    }

    private void requireOrder(Expr argument, boolean afterUnpacking, boolean afterKeyword) {
        if (in.at("=")) {
            throw ProblemException.syntax(
                    argument.span(),
                    argument instanceof Expr.Bool || argument instanceof Expr.None
                            ? "cannot assign to " + Targets.describe(argument)
                            : "expression cannot contain assignment, perhaps you meant \"==\"?",
                    "To compare, use ==. A named argument has a plain name before its =.");
        }
        boolean starred = argument instanceof Expr.Starred;
        if (afterUnpacking || (afterKeyword && !starred)) {
            throw ProblemException.syntax(
                    argument.span(),
                    (starred ? "iterable argument unpacking" : "positional argument") + " follows keyword argument"
                            + (afterUnpacking ? " unpacking" : ""),
                    "Put the arguments without a name first, or give this one its name too.");
        }
    }

    Expr index() {
        in.next();
        Token start = in.peek();
        Expr first = slice();
        if (!in.at(",") && !(first instanceof Expr.Starred)) {
            close("]");
            return first;
        }
        List<Expr> items = new ArrayList<>(List.of(first));
        while (in.accept(",") && !in.at("]")) {
            items.add(slice());
        }
        Expr tuple = new Expr.TupleOf(in.from(start), List.copyOf(items));
        close("]");
        return tuple;
    }

    private Expr slice() {
        Token start = in.peek();
        Expr lower = null;
        if (!in.at(":")) {
            lower = starredArgument();
            if (!in.at(":") || lower instanceof Expr.Starred) {
                return lower;
            }
        }
        in.next();
        Expr upper = expressions.atExpression() ? expressions.expression() : null;
        Expr step = in.accept(":") && expressions.atExpression() ? expressions.expression() : null;
        return new Expr.Slice(in.from(start), lower, upper, step);
    }

    private void close(String closer) {
        if (in.accept(closer)) {
            return;
        }
        if (expressions.atExpression()) {
            throw ProblemException.syntax(
                    in.peek(-1).span().to(in.peek().span()),
                    "invalid syntax. Perhaps you forgot a comma?",
                    "Put a comma between the items, or an operator such as + to join them.");
        }
        throw in.invalid();
    }
}
