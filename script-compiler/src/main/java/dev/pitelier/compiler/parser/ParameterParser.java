package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Parameters;
import dev.pitelier.compiler.syntax.Parameters.Kind;
import dev.pitelier.compiler.syntax.Parameters.Parameter;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.TypeParameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters of one function or lambda, and type parameters. */
final class ParameterParser {
    private static final String ORDER = "The order is: plain, /, with defaults, *args, keyword-only, **kwargs.";

    private final Tokens in;
    private final ExpressionParser expressions;
    private final boolean annotated;
    private final List<Parameter> parameters = new ArrayList<>();
    private boolean seenSlash;
    private boolean seenDefault;
    private @Nullable Token star;

    private ParameterParser(Tokens in, ExpressionParser expressions, boolean annotated) {
        this.in = in;
        this.expressions = expressions;
        this.annotated = annotated;
    }

    /** Stops before the closing bracket. */
    static Parameters ofFunction(Tokens in, ExpressionParser expressions) {
        return new ParameterParser(in, expressions, true).until(")");
    }

    /** Stops before the colon. */
    static Parameters ofLambda(Tokens in, ExpressionParser expressions) {
        return new ParameterParser(in, expressions, false).until(":");
    }

    /** The {@code [T, *Ts, **P]} that stands here, if one does. */
    static List<TypeParameter> typeParameters(Tokens in, ExpressionParser expressions) {
        if (!in.accept("[")) {
            return List.of();
        }
        List<TypeParameter> found = new ArrayList<>();
        do {
            Token start = in.peek();
            TypeParameter.Kind kind = in.accept("*")
                    ? TypeParameter.Kind.TYPE_VAR_TUPLE
                    : in.accept("**") ? TypeParameter.Kind.PARAM_SPEC : TypeParameter.Kind.TYPE_VAR;
            String name = in.name();
            if (kind != TypeParameter.Kind.TYPE_VAR && in.at(":")) {
                throw in.error("cannot use bound with " + (start.is("*") ? "TypeVarTuple" : "ParamSpec"), "Remove it.");
            }
            Expr bound = in.accept(":") ? expressions.expression() : null;
            found.add(new TypeParameter(in.from(start), name, kind, bound));
        } while (in.accept(",") && !in.at("]"));
        in.expect("]");
        return List.copyOf(found);
    }

    private Parameters until(String closer) {
        while (!in.at(closer)) {
            entry();
            if (!in.accept(",")) {
                break;
            }
        }
        Parameters result = new Parameters(List.copyOf(parameters));
        if (star != null
                && result.of(Kind.EXTRA_POSITIONAL).isEmpty()
                && result.of(Kind.KEYWORD_ONLY).isEmpty()) {
            throw ProblemException.syntax(
                    star.span(), "named arguments must follow bare *", "Name it, as in *args, or remove it.");
        }
        return result;
    }

    private void entry() {
        if (!parameters.isEmpty() && parameters.getLast().kind() == Kind.EXTRA_KEYWORD) {
            throw in.error("arguments cannot follow var-keyword argument", ORDER);
        }
        if (in.at("/")) {
            slash();
        } else if (in.accept("**")) {
            parameter(Kind.EXTRA_KEYWORD);
        } else if (in.at("*")) {
            if (star != null) {
                throw in.error("* argument may appear only once", ORDER);
            }
            star = in.next();
            if (in.at(Token.Kind.NAME)) {
                parameter(Kind.EXTRA_POSITIONAL);
            }
        } else if (in.at("(")) {
            throw in.error(
                    (annotated ? "Function" : "Lambda expression") + " parameters cannot be parenthesized",
                    "Take one parameter, and unpack it afterwards.");
        } else {
            parameter(star == null ? Kind.POSITIONAL_OR_KEYWORD : Kind.KEYWORD_ONLY);
        }
    }

    private void slash() {
        if (seenSlash) {
            throw in.error("/ may appear only once", ORDER);
        }
        if (star != null) {
            throw in.error("/ must be ahead of *", ORDER);
        }
        if (parameters.isEmpty()) {
            throw in.error("at least one argument must precede /", ORDER);
        }
        in.next();
        seenSlash = true;
        parameters.replaceAll(
                p -> new Parameter(p.span(), p.name(), Kind.POSITIONAL_ONLY, p.annotation(), p.defaultValue()));
    }

    private void parameter(Kind kind) {
        Token start = in.peek();
        String name = in.name();
        Expr annotation = null;
        if (annotated && in.accept(":")) {
            annotation = kind == Kind.EXTRA_POSITIONAL
                    ? expressions.starredOr(expressions::expression)
                    : expressions.expression();
        }
        Expr defaultValue = in.at("=") ? defaultValue(kind) : null;
        if (kind == Kind.POSITIONAL_OR_KEYWORD) {
            if (defaultValue == null && seenDefault) {
                throw ProblemException.syntax(
                        start.span(),
                        "parameter without a default follows parameter with a default",
                        "Move " + name + " before the parameters with defaults, or give it one.");
            }
            seenDefault = defaultValue != null;
        }
        parameters.add(new Parameter(start.span(), name, kind, annotation, defaultValue));
    }

    private Expr defaultValue(Kind kind) {
        if (kind == Kind.EXTRA_POSITIONAL || kind == Kind.EXTRA_KEYWORD) {
            throw in.error(
                    (kind == Kind.EXTRA_KEYWORD ? "var-keyword" : "var-positional")
                            + " argument cannot have default value",
                    "Remove it: with no arguments, the parameter is empty.");
        }
        if (in.peek(1).is(")") || in.peek(1).is(",")) {
            throw in.error("expected default value expression", "Put a value after =.");
        }
        in.next();
        return expressions.expression();
    }
}
