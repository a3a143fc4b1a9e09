package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.scope.Scope;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.TypeParameter;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;

/**
 * Type parameters and {@code type} statements. The VM knows nothing of them: a generic definition becomes a small
 * function that is called at once, and the objects come from helpers in the {@code typing} module.
 */
final class Generics {
    /** Generates a definition inside the frame of its type parameters. */
    private interface Body {
        void generate(Frame holder, int typeParameters, int result);
    }

    private final Frame frame;
    private final Assembler out;

    Generics(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
    }

    void function(Stmt.FunctionDef function, List<Integer> defaults, int to) {
        generic(function, function.typeParameters(), defaults, to, (holder, parameters, result) -> {
            holder.definitions().undecorated(function, List.of(0, 1), result);
            holder.out.emit(function.span(), Opcode.STORE_ATTR, parameters, result, holder.out.name("__type_params__"));
        });
    }

    void classDefinition(Stmt.ClassDef definition, int to) {
        generic(definition, definition.typeParameters(), List.of(), to, (holder, parameters, result) -> {
            int bases = holder.expressions().value(new Expr.TupleOf(definition.span(), definition.bases()));
            new Generics(holder).helper("_generic_bases", List.of(bases, parameters), definition.span(), result);
            holder.definitions().buildClass(definition, result, result);
        });
    }

    void alias(Stmt.TypeAlias alias, int to) {
        if (alias.typeParameters().isEmpty()) {
            makeAlias(alias, out.constant(new Constant.Tuple(List.of())), to);
            return;
        }
        generic(
                alias,
                alias.typeParameters(),
                List.of(),
                to,
                (holder, parameters, result) -> new Generics(holder).makeAlias(alias, parameters, result));
    }

    private void makeAlias(Stmt.TypeAlias alias, int parameters, int to) {
        helper("_type_alias", List.of(out.text(alias.name()), parameters, lazy(alias.value())), alias.span(), to);
    }

    private void generic(Stmt definition, List<TypeParameter> parameters, List<Integer> arguments, int to, Body body) {
        Span span = definition.span();
        List<String> names = List.of(".defaults", ".kwdefaults").subList(0, arguments.size());
        Frame holder = frame.inner(frame.scopes.typeParametersOf(definition), names, span);
        int tuple = new Generics(holder).declare(parameters, span);
        int result = holder.out.temporary();
        body.generate(holder, tuple, result);
        holder.out.emit(span, Opcode.RETURN, result);

        int function = out.temporary();
        frame.definitions().plainFunction(holder, arguments.size(), function);
        out.emit(span, Opcode.CALL, arguments, to, function, out.none());
    }

    private int declare(List<TypeParameter> parameters, Span span) {
        List<Integer> values = new ArrayList<>();
        for (TypeParameter parameter : parameters) {
            List<Integer> arguments = new ArrayList<>(List.of(out.text(parameter.name())));
            Expr bound = parameter.bound();
            if (bound != null) {
                arguments.add(lazy(bound));
            }
            String maker = switch (parameter.kind()) {
                case TYPE_VAR -> bound instanceof Expr.TupleOf ? "_constrained_type_var" : "_type_var";
                case TYPE_VAR_TUPLE -> "TypeVarTuple";
                case PARAM_SPEC -> "_param_spec";
            };
            values.add(out.temporary());
            helper(maker, arguments, parameter.span(), values.getLast());
            frame.store(parameter.name(), parameter.span(), values.getLast());
        }
        int tuple = out.temporary();
        out.emit(span, Opcode.BUILD_TUPLE, values, tuple);
        frame.store(Scope.TYPE_PARAMETERS, span, tuple);
        return tuple;
    }

    /** A temporary with a function that evaluates the expression. */
    private int lazy(Expr value) {
        Frame inner = frame.inner(frame.scopes.lazyScopeOf(value), List.of(), value.span());
        inner.out.emit(value.span(), Opcode.RETURN, inner.expressions().value(value));
        int function = out.temporary();
        frame.definitions().plainFunction(inner, 0, function);
        return function;
    }

    private void helper(String name, List<Integer> arguments, Span span, int to) {
        int function = out.temporary();
        out.emit(span, Opcode.IMPORT, function, out.name("typing"), 0);
        out.emit(span, Opcode.LOAD_ATTR, function, function, out.name(name));
        out.emit(span, Opcode.CALL, arguments, to, function, out.none());
    }
}
