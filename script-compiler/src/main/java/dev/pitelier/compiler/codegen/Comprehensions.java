package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.scope.Scope;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.List;
import java.util.Objects;

/** Comprehensions run in the frame around them, as in Python 3.12. A generator expression is a function. */
final class Comprehensions {
    private final Frame frame;
    private final Assembler out;

    Comprehensions(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
    }

    /** @param to a temporary */
    void generate(Expr.Comprehension comprehension, int to) {
        Span span = comprehension.span();
        Scope scope = frame.scopes.bodyOf(comprehension);
        Expr.Clause first = comprehension.clauses().getFirst();
        int iterator = frame.statements().iterator(first.iterable(), first.isAsync());
        if (comprehension.builds() == Expr.Builds.GENERATOR) {
            Frame inner = frame.inner(scope, List.of(".0"), span);
            new Comprehensions(inner).loop(comprehension, 0, 0, inner.out.temporary());
            frame.definitions().plainFunction(inner, 1, to);
            out.emit(span, Opcode.CALL, List.of(iterator), to, to, out.none());
            return;
        }
        Opcode build = switch (comprehension.builds()) {
            case SET -> Opcode.BUILD_SET;
            case DICT -> Opcode.BUILD_DICT;
            default -> Opcode.BUILD_LIST;
        };
        out.emit(span, build, List.of(), to);
        frame.inline(scope, span, () -> loop(comprehension, 0, iterator, to));
    }

    private void loop(Expr.Comprehension comprehension, int depth, int iterator, int result) {
        List<Expr.Clause> clauses = comprehension.clauses();
        Expr.Clause clause = clauses.get(depth);
        Label end = new Label();
        Label skip = new Label();
        Label top = out.place(new Label());
        frame.statements()
                .nextItem(
                        clause.target(),
                        iterator,
                        clause.isAsync(),
                        clause.iterable().span(),
                        end);
        clause.conditions().forEach(condition -> frame.conditions().jumpIf(false, condition, skip));
        out.scoped(() -> {
            if (depth + 1 == clauses.size()) {
                produce(comprehension, result);
            } else {
                Expr.Clause next = clauses.get(depth + 1);
                loop(comprehension, depth + 1, frame.statements().iterator(next.iterable(), next.isAsync()), result);
            }
        });
        out.place(skip);
        out.jump(comprehension.span(), Opcode.JUMP, top);
        out.place(end);
    }

    private void produce(Expr.Comprehension comprehension, int result) {
        Expr element = comprehension.element();
        if (comprehension.builds() == Expr.Builds.DICT) {
            Expr.Entry entry = new Expr.Entry(element, Objects.requireNonNull(comprehension.value()));
            new Displays(frame).add(entry, element.span(), result);
            return;
        }
        Opcode add = switch (comprehension.builds()) {
            case SET -> Opcode.SET_ADD;
            case LIST -> Opcode.LIST_APPEND;
            default -> Opcode.YIELD;
        };
        out.emit(element.span(), add, result, frame.expressions().value(element));
    }
}
