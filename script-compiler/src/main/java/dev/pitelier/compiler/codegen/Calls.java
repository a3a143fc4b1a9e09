package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Calls, with every form of argument. */
final class Calls {
    private final Frame frame;
    private final Assembler out;
    private final Expressions expressions;

    Calls(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
        this.expressions = frame.expressions();
    }

    void call(Expr.Call call, int to) {
        boolean spreads = call.arguments().stream().anyMatch(Expr.Starred.class::isInstance)
                || call.keywords().stream().anyMatch(keyword -> keyword.name() == null);
        if (spreads) {
            spread(call, to);
        } else if (call.function() instanceof Expr.Attribute method) {
            int owner = expressions.first(method.owner(), to);
            int pair = out.temporary();
            out.temporary();
            out.emit(
                    Expressions.fromName(method, method.span()),
                    Opcode.LOAD_METHOD,
                    pair,
                    owner,
                    frame.attribute(method.name()));
            out.emit(
                    Expressions.fromName(method, call.span()),
                    Opcode.CALL_METHOD,
                    arguments(call),
                    to,
                    pair,
                    names(call));
        } else {
            int callee = expressions.first(call.function(), to);
            out.emit(call.span(), Opcode.CALL, arguments(call), to, callee, names(call));
        }
    }

    private List<Integer> arguments(Expr.Call call) {
        List<Integer> operands = expressions.values(call.arguments());
        call.keywords().forEach(keyword -> operands.add(expressions.value(keyword.value())));
        return operands;
    }

    private int names(Expr.Call call) {
        List<Constant> names = new ArrayList<>();
        call.keywords().forEach(keyword -> names.add(new Constant.Text(Objects.requireNonNull(keyword.name()))));
        return names.isEmpty() ? out.none() : out.constant(new Constant.Tuple(names));
    }

    private void spread(Expr.Call call, int to) {
        int callee = expressions.value(call.function());
        List<Expr> arguments = call.arguments();
        int positional = arguments.size() == 1 && arguments.getFirst() instanceof Expr.Starred only
                ? expressions.value(only.value())
                : expressions.value(new Expr.TupleOf(call.span(), arguments));
        out.emit(
                call.span(),
                Opcode.CALL_SPREAD,
                to,
                callee,
                positional,
                keywords(call.keywords(), call.span(), callee));
    }

    /** An operand with the dict of keyword arguments, or None when there are none. */
    int keywords(List<Expr.Keyword> keywords, Span span, int callee) {
        if (keywords.isEmpty()) {
            return out.none();
        }
        int dict = out.temporary();
        int next = named(keywords, 0, span, dict);
        while (next < keywords.size()) {
            int part = out.temporary();
            if (keywords.get(next).name() == null) {
                expressions.into(keywords.get(next++).value(), part);
            } else {
                next = named(keywords, next, span, part);
            }
            out.emit(span, Opcode.DICT_MERGE, dict, part, callee);
        }
        return dict;
    }

    /** Builds a dict of the run of named arguments that starts at {@code from}, and gives the index after it. */
    private int named(List<Expr.Keyword> keywords, int from, Span span, int to) {
        List<Integer> pairs = new ArrayList<>();
        int index = from;
        for (; index < keywords.size(); index++) {
            Expr.Keyword keyword = keywords.get(index);
            if (keyword.name() == null) {
                break;
            }
            pairs.add(out.text(keyword.name()));
            pairs.add(expressions.value(keyword.value()));
        }
        out.emit(span, Opcode.BUILD_DICT, pairs, to);
        return index;
    }
}
