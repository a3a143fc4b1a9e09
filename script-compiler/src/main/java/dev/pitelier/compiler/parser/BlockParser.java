package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Parameters;
import dev.pitelier.compiler.syntax.Pattern;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.TypeParameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statements that have blocks. */
final class BlockParser {
    private final Tokens in;
    private final ExpressionParser expressions;
    private final LineParser lines;

    BlockParser(Tokens in, ExpressionParser expressions) {
        this.in = in;
        this.expressions = expressions;
        this.lines = new LineParser(in, expressions);
    }

    List<Stmt> file() {
        List<Stmt> body = new ArrayList<>();
        while (!in.at(Kind.END)) {
            statement(body);
        }
        return List.copyOf(body);
    }

    private void statement(List<Stmt> into) {
        Stmt compound = compound();
        if (compound == null) {
            lines.line(into);
        } else {
            into.add(compound);
        }
    }

    private @Nullable Stmt compound() {
        Token start = in.peek();
        if (start.isName("match")) {
            return match(start);
        }
        Token word = start.is("async") ? in.peek(1) : start;
        if (start.is("async") && !word.is("def") && !word.is("for") && !word.is("with")) {
            in.next();
            throw in.invalid();
        }
        return switch (word.is(word.text()) ? word.text() : "") {
            case "if" -> conditional(start);
            case "while" -> whileLoop(start);
            case "for" -> forLoop(start);
            case "with" -> with(start);
            case "try" -> attempt(start);
            case "@", "def", "class" -> definition();
            default -> null;
        };
    }

    /** The colon and what follows it. */
    private List<Stmt> block(Token header, String description) {
        colon(header);
        List<Stmt> body = new ArrayList<>();
        if (in.at(Kind.NEWLINE)) {
            indent(header, description);
            while (!in.accept(Kind.DEDENT)) {
                statement(body);
            }
        } else {
            lines.line(body);
        }
        return List.copyOf(body);
    }

    private List<Stmt> block(Token header) {
        return block(header, "'" + header.text() + "' statement");
    }

    private void colon(Token header) {
        if (in.accept(":")) {
            return;
        }
        if (header.is("else") && !in.at(Kind.NEWLINE)) {
            throw in.error("expected ':'", "else takes no condition. To test another one, write: elif condition:");
        }
        if (in.at(Kind.NEWLINE) || in.at(";") || header.is("def") || header.is("try") || header.is("finally")) {
            throw ProblemException.syntax(
                    in.peek(-1).span().after(),
                    "expected ':'",
                    "A line that starts with " + header.text() + " ends with a colon. Add : here.");
        }
        throw in.invalid();
    }

    private void indent(Token header, String description) {
        Token lineEnd = in.next();
        if (!in.accept(Kind.INDENT)) {
            boolean atEnd = in.peek(0).span().line()
                            == in.peek(Integer.MAX_VALUE).span().line()
                    && (in.at(Kind.END) || in.at(Kind.DEDENT));
            throw new ProblemException(new Problem(
                    Problem.Kind.INDENTATION,
                    atEnd ? lineEnd.span() : in.peek().span(),
                    "expected an indented block after " + description + " on line "
                            + header.span().line(),
                    "Indent the lines that belong to it by four spaces. If there are none yet, write pass."));
        }
    }

    private List<Stmt> optionalBlock(String keyword) {
        return in.at(keyword) ? block(in.next()) : List.of();
    }

    private Stmt conditional(Token start) {
        List<Stmt.Branch> branches = new ArrayList<>();
        do {
            Token header = in.next();
            branches.add(new Stmt.Branch(expressions.condition(), block(header)));
        } while (in.at("elif"));
        Span span = start.span().to(branches.getFirst().test().span());
        return new Stmt.If(span, List.copyOf(branches), optionalBlock("else"));
    }

    private Stmt whileLoop(Token start) {
        in.next();
        Expr test = expressions.condition();
        return new Stmt.While(in.from(start), test, block(start), optionalBlock("else"));
    }

    private Stmt forLoop(Token start) {
        boolean isAsync = in.accept("async");
        Token header = in.next();
        Expr target = expressions.targets();
        if (!in.accept("in")) {
            throw in.error("invalid syntax", "A loop is written: for item in items:   or: for i in range(10):");
        }
        Expr iterable = expressions.list();
        return new Stmt.For(in.from(start), target, iterable, block(header), optionalBlock("else"), isAsync);
    }

    private Stmt with(Token start) {
        boolean isAsync = in.accept("async");
        Token header = in.next();
        List<Stmt.WithItem> items = in.at("(") ? in.attempt(this::bracketedItems) : null;
        if (items == null) {
            items = withItems(false);
        }
        return new Stmt.With(in.from(start), items, block(header), isAsync);
    }

    private @Nullable List<Stmt.WithItem> bracketedItems() {
        in.next();
        List<Stmt.WithItem> items = withItems(true);
        return in.accept(")") && (in.at(":") || in.at(Kind.NEWLINE)) ? items : null;
    }

    private List<Stmt.WithItem> withItems(boolean bracketed) {
        List<Stmt.WithItem> items = new ArrayList<>();
        do {
            if (items.size() >= SourceLimits.MAX_NESTING) {
                throw in.error("too many statically nested blocks", "Use contextlib.ExitStack.");
            }
            Expr manager = expressions.expression();
            Expr target =
                    in.accept("as") ? Targets.requireAssignable(expressions.starredOr(expressions::arithmetic)) : null;
            items.add(new Stmt.WithItem(manager, target));
        } while (in.accept(",") && !(bracketed && in.at(")")));
        return List.copyOf(items);
    }

    private Stmt attempt(Token start) {
        List<Stmt> body = block(in.next());
        List<Stmt.Handler> handlers = new ArrayList<>();
        while (in.at("except")) {
            if (!handlers.isEmpty() && handlers.getLast().type() == null) {
                throw ProblemException.syntax(
                        handlers.getLast().span(),
                        "default 'except:' must be last",
                        "It catches everything, so move it below the other except blocks.");
            }
            handlers.add(handler(in.next()));
            if (handlers.getLast().isStar() != handlers.getFirst().isStar()) {
                throw ProblemException.syntax(
                        handlers.getLast().span(),
                        "cannot have both 'except' and 'except*' on the same 'try'",
                        "Remove the *.");
            }
        }
        if (handlers.isEmpty() && !in.at("finally")) {
            throw ProblemException.syntax(
                    in.at(Kind.END) ? start.span() : in.peek().span(),
                    "expected 'except' or 'finally' block",
                    "Add an except block, lined up with the try on line "
                            + start.span().line() + ".");
        }
        return new Stmt.Try(start.span(), body, List.copyOf(handlers), optionalBlock("else"), optionalBlock("finally"));
    }

    private Stmt.Handler handler(Token header) {
        boolean isStar = in.accept("*");
        Expr type = isStar || expressions.atExpression() ? expressions.expression() : null;
        if (type != null && in.at(",")) {
            throw ProblemException.syntax(
                    type.span(),
                    "multiple exception types must be parenthesized",
                    "Write: except (KeyError, IndexError) as error:");
        }
        String name = type != null && in.accept("as") ? in.name() : null;
        return new Stmt.Handler(in.from(header), type, name, block(header), isStar);
    }

    private Stmt definition() {
        List<Expr> decorators = new ArrayList<>();
        while (in.accept("@")) {
            decorators.add(expressions.named());
            if (!in.accept(Kind.NEWLINE)) {
                throw in.invalid();
            }
        }
        return in.at("class") ? classDefinition(List.copyOf(decorators)) : function(List.copyOf(decorators));
    }

    private Stmt function(List<Expr> decorators) {
        Token start = in.peek();
        boolean isAsync = in.accept("async");
        Token header = in.peek();
        in.expect("def");
        String name = in.name();
        List<TypeParameter> typeParameters = ParameterParser.typeParameters(in, expressions);
        if (!in.accept("(")) {
            throw in.error("expected '('", "A function has brackets even without parameters: def " + name + "():");
        }
        Parameters parameters = ParameterParser.ofFunction(in, expressions);
        in.expect(")");
        Expr returns = in.accept("->") ? expressions.expression() : null;
        Span span = in.from(start);
        List<Stmt> body = block(header, "function definition");
        return new Stmt.FunctionDef(span, name, decorators, typeParameters, parameters, returns, body, isAsync);
    }

    private Stmt classDefinition(List<Expr> decorators) {
        Token start = in.next();
        String name = in.name();
        List<TypeParameter> typeParameters = ParameterParser.typeParameters(in, expressions);
        BracketParser.Arguments bases = in.at("(")
                ? expressions.brackets().arguments(false)
                : new BracketParser.Arguments(List.of(), List.of());
        Span span = in.from(start);
        List<Stmt> body = block(start, "class definition");
        return new Stmt.ClassDef(span, name, decorators, typeParameters, bases.positional(), bases.keywords(), body);
    }

    /** Null when {@code match} is only a name here. */
    private @Nullable Stmt match(Token start) {
        Expr subject = in.attempt(this::matchSubject);
        if (subject == null) {
            return null;
        }
        Span span = in.from(start);
        colon(start);
        indent(start, "'match' statement");
        List<Stmt.Case> cases = new ArrayList<>();
        while (!in.accept(Kind.DEDENT)) {
            if (!in.peek().isName("case")) {
                throw in.error("invalid syntax", "Each line directly inside match starts with case.");
            }
            Token header = in.next();
            Pattern pattern = new PatternParser(in, expressions).patterns();
            Expr guard = in.accept("if") ? expressions.condition() : null;
            cases.add(new Stmt.Case(pattern, guard, block(header)));
        }
        return new Stmt.Match(span, subject, List.copyOf(cases));
    }

    private @Nullable Expr matchSubject() {
        in.next();
        Expr subject = expressions.listOf(() -> expressions.starredOr(expressions::named));
        boolean opensBlock = in.at(":") && in.peek(1).kind() == Kind.NEWLINE;
        boolean lacksColon = in.at(Kind.NEWLINE) && in.peek(1).kind() == Kind.INDENT;
        return opensBlock || lacksColon ? subject : null;
    }
}
