package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.scope.Scope;
import dev.pitelier.compiler.scope.Variable;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Parameters;
import dev.pitelier.compiler.syntax.Parameters.Kind;
import dev.pitelier.compiler.syntax.Parameters.Parameter;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.compiler.syntax.Unparser;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Functions, lambdas, classes and annotations. */
final class Definitions {
    private static final String ANNOTATIONS = "__annotations__";

    private final Frame frame;
    private final Assembler out;
    private final Expressions expressions;

    Definitions(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
        this.expressions = frame.expressions();
    }

    static dev.pitelier.vm.bytecode.Parameters positional(int count) {
        return new dev.pitelier.vm.bytecode.Parameters(count, 0, 0, false, false);
    }

    void function(Stmt.FunctionDef function) {
        decorated(function.name(), function.span(), function.decorators(), to -> {
            List<Integer> defaults = defaults(function.parameters(), function.span());
            if (function.typeParameters().isEmpty()) {
                undecorated(function, defaults, to);
            } else {
                new Generics(frame).function(function, defaults, to);
            }
        });
    }

    void undecorated(Stmt.FunctionDef function, List<Integer> defaults, int to) {
        int annotations = annotations(function);
        Span header = function.decorators().isEmpty()
                ? function.span()
                : function.decorators().getFirst().span();
        Frame inner = frame.inner(frame.scopes.bodyOf(function), names(function.parameters()), header);
        inner.statements().all(function.body());
        inner.out.emit(function.body().getLast().span(), Opcode.RETURN, inner.out.none());
        Code code = inner.finish(shape(function.parameters()), Trees.docstring(function.body()));
        make(inner, code, List.of(defaults.get(0), defaults.get(1), annotations), to);
    }

    void lambda(Expr.Lambda lambda, int to) {
        List<Integer> defaults = defaults(lambda.parameters(), lambda.span());
        Frame inner = frame.inner(frame.scopes.bodyOf(lambda), names(lambda.parameters()), lambda.span());
        inner.out.emit(lambda.body().span(), Opcode.RETURN, inner.expressions().value(lambda.body()));
        Code code = inner.finish(shape(lambda.parameters()), null);
        make(inner, code, List.of(defaults.get(0), defaults.get(1), out.none()), to);
    }

    /** A function that the script did not write out, with no defaults, annotations or docstring. */
    void plainFunction(Frame inner, int parameterCount, int to) {
        make(inner, inner.finish(positional(parameterCount), null), List.of(out.none(), out.none(), out.none()), to);
    }

    private void make(Frame inner, Code code, List<Integer> attachments, int to) {
        List<Integer> operands = new ArrayList<>(attachments);
        inner.scope().free().forEach(variable -> operands.add(frame.register(variable)));
        out.emit(inner.header, Opcode.MAKE_FUNCTION, operands, to, out.add(code));
    }

    /** In the order of the registers that they fill. */
    private static List<String> names(Parameters parameters) {
        return Stream.of(
                        parameters.positional(),
                        parameters.of(Kind.KEYWORD_ONLY),
                        parameters.of(Kind.EXTRA_POSITIONAL),
                        parameters.of(Kind.EXTRA_KEYWORD))
                .flatMap(List::stream)
                .map(Parameter::name)
                .toList();
    }

    private static dev.pitelier.vm.bytecode.Parameters shape(Parameters parameters) {
        return new dev.pitelier.vm.bytecode.Parameters(
                parameters.positional().size(),
                parameters.of(Kind.POSITIONAL_ONLY).size(),
                parameters.of(Kind.KEYWORD_ONLY).size(),
                !parameters.of(Kind.EXTRA_POSITIONAL).isEmpty(),
                !parameters.of(Kind.EXTRA_KEYWORD).isEmpty());
    }

    /** Two operands: the tuple of defaults and the dict of keyword-only defaults, each None when empty. */
    private List<Integer> defaults(Parameters parameters, Span span) {
        List<Expr> values = parameters.positional().stream()
                .map(Parameter::defaultValue)
                .filter(Objects::nonNull)
                .toList();
        int tuple = values.isEmpty() ? out.none() : expressions.value(new Expr.TupleOf(span, values));
        List<Integer> pairs = new ArrayList<>();
        for (Parameter parameter : parameters.of(Kind.KEYWORD_ONLY)) {
            if (parameter.defaultValue() != null) {
                pairs.add(out.text(frame.scope().mangle(parameter.name())));
                pairs.add(expressions.value(parameter.defaultValue()));
            }
        }
        return List.of(tuple, dictOrNone(pairs, span));
    }

    private int annotations(Stmt.FunctionDef function) {
        List<Integer> pairs = new ArrayList<>();
        // CPython's order, which puts the positional-only parameters second.
        for (Kind kind : List.of(
                Kind.POSITIONAL_OR_KEYWORD,
                Kind.POSITIONAL_ONLY,
                Kind.EXTRA_POSITIONAL,
                Kind.KEYWORD_ONLY,
                Kind.EXTRA_KEYWORD)) {
            for (Parameter parameter : function.parameters().of(kind)) {
                if (parameter.annotation() != null) {
                    pairs.add(out.text(frame.scope().mangle(parameter.name())));
                    pairs.add(annotation(parameter.annotation()));
                }
            }
        }
        if (function.returns() != null) {
            pairs.add(out.text("return"));
            pairs.add(annotation(function.returns()));
        }
        return dictOrNone(pairs, function.span());
    }

    private int annotation(Expr annotation) {
        if (frame.scopes.annotationsAreText()) {
            return out.text(Unparser.text(annotation));
        }
        if (annotation instanceof Expr.Starred starred) {
            int only = out.temporary();
            out.emit(starred.span(), Opcode.UNPACK, List.of(only), expressions.value(starred.value()), -1);
            return only;
        }
        return expressions.value(annotation);
    }

    private int dictOrNone(List<Integer> pairs, Span span) {
        if (pairs.isEmpty()) {
            return out.none();
        }
        int dict = out.temporary();
        out.emit(span, Opcode.BUILD_DICT, pairs, dict);
        return dict;
    }

    /** Starts a module or class body. */
    void prepareAnnotations() {
        if (frame.scope().hasAnnotations()) {
            out.scoped(() -> {
                int dict = out.temporary();
                out.emit(frame.header, Opcode.BUILD_DICT, List.of(), dict);
                storeSpecial(ANNOTATIONS, dict);
            });
        }
    }

    private void storeSpecial(String name, int value) {
        if (frame.scope().kind() == Scope.Kind.CLASS) {
            out.emit(frame.header, Opcode.STORE_NAME, value, out.name(name), Frame.CLASS_NAMESPACE);
        } else {
            out.emit(frame.header, Opcode.STORE_GLOBAL, value, out.name(name));
        }
    }

    void annotatedAssign(Stmt.AnnotatedAssign statement) {
        Span span = statement.span();
        Expr target = statement.target();
        if (statement.value() != null) {
            frame.assignments().assign(List.of(target), statement.value());
        } else {
            Trees.children(target).forEach(part -> expressions.value((Expr) part));
        }
        if (frame.scope().kind() == Scope.Kind.FUNCTION) {
            return;
        }
        int annotation = annotation(statement.annotation());
        if (statement.isSimple() && target instanceof Expr.Name name) {
            int dict = out.temporary();
            if (frame.scope().kind() == Scope.Kind.CLASS) {
                out.emit(span, Opcode.LOAD_NAME, dict, out.name(ANNOTATIONS), Frame.CLASS_NAMESPACE);
            } else {
                out.emit(span, Opcode.LOAD_GLOBAL, dict, out.name(ANNOTATIONS));
            }
            out.emit(
                    span,
                    Opcode.STORE_ITEM,
                    annotation,
                    dict,
                    out.text(frame.scope().mangle(name.id())));
        }
    }

    void classDefinition(Stmt.ClassDef definition) {
        decorated(definition.name(), definition.span(), definition.decorators(), to -> {
            if (definition.typeParameters().isEmpty()) {
                buildClass(definition, expressions.value(new Expr.TupleOf(definition.span(), definition.bases())), to);
            } else {
                new Generics(frame).classDefinition(definition, to);
            }
        });
    }

    void buildClass(Stmt.ClassDef definition, int bases, int to) {
        Frame inner = frame.inner(frame.scopes.bodyOf(definition), List.of(".namespace"), definition.span());
        inner.definitions().classBody(definition);
        int body = out.temporary();
        Code code = inner.finish(positional(1), Trees.docstring(definition.body()));
        make(inner, code, List.of(out.none(), out.none(), out.none()), body);
        int keywords = new Calls(frame).keywords(definition.keywords(), definition.span(), body);
        out.emit(definition.span(), Opcode.BUILD_CLASS, to, body, bases, keywords);
    }

    private void classBody(Stmt.ClassDef definition) {
        Span span = definition.span();
        Variable namespace = frame.scope().classCell(Scope.NAMESPACE_CELL);
        if (namespace.isCaptured()) {
            out.emit(span, Opcode.STORE_CELL, Frame.CLASS_NAMESPACE, frame.register(namespace));
        }
        if (!definition.typeParameters().isEmpty()) {
            out.scoped(() -> storeSpecial("__type_params__", frame.read(Scope.TYPE_PARAMETERS, span)));
        }
        prepareAnnotations();
        frame.statements().all(definition.body());
        Variable cell = frame.scope().classCell(Scope.CLASS_CELL);
        if (cell.isCaptured()) {
            out.emit(span, Opcode.RETURN, frame.register(cell));
        }
    }

    /** Decorators are evaluated from the top down, before the definition, and applied from the bottom up. */
    private void decorated(String name, Span span, List<Expr> decorators, IntConsumer definition) {
        List<Integer> functions = expressions.values(decorators);
        int result = out.temporary();
        definition.accept(result);
        for (int i = decorators.size() - 1; i >= 0; i--) {
            out.emit(decorators.get(i).span(), Opcode.CALL, List.of(result), result, functions.get(i), out.none());
        }
        frame.store(name, span, result);
    }
}
