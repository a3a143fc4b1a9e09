package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.bytecode.Opcode;

/**
 * {@code try} and {@code with}. Entering one costs nothing, as the VM finds handlers in a table; the cleanup is
 * generated once for each way out.
 */
final class Guards {
    private final Frame frame;
    private final Assembler out;
    private final Statements statements;

    Guards(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
        this.statements = frame.statements();
    }

    void attempt(Stmt.Try statement) {
        if (statement.handlers().stream().anyMatch(Stmt.Handler::isStar)) {
            frame.raiseMissing("except* is not available in Pitelier", statement.span());
        }
        if (statement.cleanup().isEmpty()) {
            withHandlers(statement);
        } else {
            withCleanup(statement.span(), () -> withHandlers(statement), () -> statements.all(statement.cleanup()));
        }
    }

    private void withCleanup(Span span, Runnable body, Runnable cleanup) {
        Label end = new Label();
        Block.Catcher catcher = out.catcher();
        out.within(out.block().guardedBy(catcher, cleanup), body);
        cleanup.run();
        out.jump(span, Opcode.JUMP, end);
        out.place(catcher.target());
        out.within(out.block().handling(catcher), cleanup);
        out.emit(span, Opcode.RERAISE, catcher.register());
        out.place(end);
    }

    private void withHandlers(Stmt.Try statement) {
        if (statement.handlers().isEmpty()) {
            statements.all(statement.body());
            return;
        }
        Label end = new Label();
        Block.Catcher catcher = out.catcher();
        out.within(out.block().guardedBy(catcher, null), () -> statements.all(statement.body()));
        statements.all(statement.otherwise());
        out.jump(statement.span(), Opcode.JUMP, end);
        out.place(catcher.target());
        out.within(out.block().handling(catcher), () -> {
            for (Stmt.Handler handler : statement.handlers()) {
                out.scoped(() -> handler(handler, catcher.register(), end));
            }
        });
        out.emit(statement.span(), Opcode.RERAISE, catcher.register());
        out.place(end);
    }

    private void handler(Stmt.Handler handler, int exception, Label end) {
        Span span = handler.span();
        Label next = new Label();
        if (handler.type() != null) {
            out.jump(
                    span,
                    Opcode.JUMP_UNLESS_CAUGHT,
                    next,
                    exception,
                    frame.expressions().value(handler.type()));
        }
        String name = handler.name();
        if (name == null) {
            statements.all(handler.body());
        } else {
            frame.store(name, span, exception);
            withCleanup(span, () -> statements.all(handler.body()), () -> {
                // Set first, because the handler may have deleted the name itself.
                frame.store(name, span, out.none());
                frame.delete(name, span);
            });
        }
        out.jump(span, Opcode.JUMP, end);
        out.place(next);
    }

    /** The item at {@code index}, around those after it and the body. */
    void with(Stmt.With statement, int index) {
        if (index == statement.items().size()) {
            statements.all(statement.body());
            return;
        }
        Stmt.WithItem item = statement.items().get(index);
        Span span = statement.span();
        int exit = out.temporary();
        int result = out.temporary();
        int manager = frame.expressions().value(item.manager());
        out.emit(span, Opcode.WITH_ENTER, result, manager, exit, statement.isAsync() ? 1 : 0);
        awaitIf(statement, result);

        Label end = new Label();
        Block.Catcher catcher = out.catcher();
        Runnable leave = () -> {
            out.emit(span, Opcode.WITH_EXIT, result, exit, out.none());
            awaitIf(statement, result);
        };
        out.within(out.block().guardedBy(catcher, leave), () -> {
            if (item.target() != null) {
                frame.assignments().store(item.target(), result);
            }
            with(statement, index + 1);
        });
        leave.run();
        out.jump(span, Opcode.JUMP, end);

        out.place(catcher.target());
        out.within(out.block().handling(catcher), () -> {
            out.emit(span, Opcode.WITH_EXIT, result, exit, catcher.register());
            awaitIf(statement, result);
            out.jump(span, Opcode.JUMP_IF_TRUE, end, result);
        });
        out.emit(span, Opcode.RERAISE, catcher.register());
        out.place(end);
    }

    private void awaitIf(Stmt.With statement, int register) {
        if (statement.isAsync()) {
            out.emit(statement.span(), Opcode.AWAIT, register, register);
        }
    }
}
