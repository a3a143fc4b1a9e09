package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Generates statements: the simple ones, branches and loops here, and the rest through their own classes. */
final class Statements {
    private final Frame frame;
    private final Assembler out;
    private final Expressions expressions;

    Statements(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
        this.expressions = frame.expressions();
    }

    void all(List<Stmt> statements) {
        for (Stmt statement : statements) {
            frame.effort.spend(statement.span());
            out.scoped(() -> one(statement));
        }
    }

    private void one(Stmt statement) {
        switch (statement) {
            case Stmt.Evaluate s -> {
                if (Constants.of(s.value()) == null) {
                    expressions.value(s.value());
                }
            }
            case Stmt.Assign s -> frame.assignments().assign(s.targets(), s.value());
            case Stmt.AugmentedAssign s -> frame.assignments().augment(s);
            case Stmt.AnnotatedAssign s -> frame.definitions().annotatedAssign(s);
            case Stmt.Delete s -> s.targets().forEach(frame.assignments()::delete);
            case Stmt.Pass s -> {}
            case Stmt.Global s -> {}
            case Stmt.Nonlocal s -> {}
            case Stmt.Break s ->
                leaveLoopBody(s.span(), "'break' outside loop", loop -> out.jump(s.span(), Opcode.JUMP, loop.end()));
            case Stmt.Continue s ->
                leaveLoopBody(
                        s.span(),
                        "'continue' not properly in loop",
                        loop -> out.jump(s.span(), Opcode.JUMP, loop.next()));
            case Stmt.Return s -> returning(s);
            case Stmt.Raise s -> raise(s);
            case Stmt.Assert s -> assertion(s);
            case Stmt.Import s -> s.modules().forEach(module -> importModule(module, s.span()));
            case Stmt.ImportFrom s -> importFrom(s);
            case Stmt.If s -> branches(s);
            case Stmt.While s ->
                loop(s.span(), end -> frame.conditions().jumpIf(false, s.test(), end), s.body(), s.otherwise());
            case Stmt.For s -> {
                int iterator = iterator(s.iterable(), s.isAsync());
                loop(
                        s.span(),
                        end -> nextItem(s.target(), iterator, s.isAsync(), s.span(), end),
                        s.body(),
                        s.otherwise());
            }
            case Stmt.With s -> new Guards(frame).with(s, 0);
            case Stmt.Try s -> new Guards(frame).attempt(s);
            case Stmt.Match s -> new Patterns(frame).match(s);
            case Stmt.FunctionDef s -> frame.definitions().function(s);
            case Stmt.ClassDef s -> frame.definitions().classDefinition(s);
            case Stmt.TypeAlias s -> frame.define(s.name(), s.span(), to -> new Generics(frame).alias(s, to));
        }
    }

    private void branches(Stmt.If statement) {
        Label end = new Label();
        int left = statement.branches().size();
        for (Stmt.Branch branch : statement.branches()) {
            Label next = new Label();
            frame.conditions().jumpIf(false, branch.test(), next);
            all(branch.body());
            if (--left > 0 || !statement.otherwise().isEmpty()) {
                out.jump(branch.body().getLast().span(), Opcode.JUMP, end);
            }
            out.place(next);
        }
        all(statement.otherwise());
        out.place(end);
    }

    /** @param test generates the jump that is taken when the loop has run out */
    private void loop(Span span, Consumer<Label> test, List<Stmt> body, List<Stmt> otherwise) {
        Label exhausted = new Label();
        Block.Loop loop = new Block.Loop(out.place(new Label()), new Label());
        test.accept(exhausted);
        out.within(out.block().looping(loop), () -> all(body));
        out.jump(span, Opcode.JUMP, loop.next());
        out.place(exhausted);
        all(otherwise);
        out.place(loop.end());
    }

    /** A new temporary with an iterator over the value. */
    int iterator(Expr iterable, boolean isAsync) {
        int iterator = out.temporary();
        Opcode opcode = isAsync ? Opcode.GET_ASYNC_ITER : Opcode.GET_ITER;
        out.scoped(() -> {
            int value = iterable instanceof Expr.SetOf set && Displays.hasKnownOrder(set)
                    ? new Displays(frame).rebuilt(set)
                    : expressions.first(iterable, iterator);
            out.emit(iterable.span(), opcode, iterator, value);
        });
        return iterator;
    }

    void nextItem(Expr target, int iterator, boolean isAsync, Span span, Label exhausted) {
        out.scoped(() -> {
            int item = frame.assignments().landing(target);
            out.jump(span, isAsync ? Opcode.FOR_ASYNC_ITER : Opcode.FOR_ITER, exhausted, item, iterator);
            frame.assignments().store(target, item);
        });
    }

    private void leaveLoopBody(Span span, String complaint, Consumer<Block.Loop> jump) {
        Block reached = leaveUntil(block -> block.loop() != null);
        Block.Loop loop = reached.loop();
        if (loop == null) {
            throw ProblemException.syntax(
                    span,
                    complaint,
                    "It must be indented inside a for or while loop. To leave a function, use return.");
        }
        out.within(reached, () -> jump.accept(loop));
    }

    /** Generates the cleanups of the blocks that are left, each as if it stood outside its block. */
    private Block leaveUntil(Predicate<Block> stop) {
        Block block = out.block();
        for (Block parent = block.parent(); parent != null && !stop.test(block); parent = block.parent()) {
            if (block.cleanup() != null) {
                out.within(parent, block.cleanup());
            }
            block = parent;
        }
        return block;
    }

    private void returning(Stmt.Return statement) {
        Expr result = statement.value();
        // A finally block may change the variable after it was chosen as the result.
        boolean guarded = out.block().catcher() != null;
        int value = guarded && result instanceof Expr.Name ? expressions.copy(result) : expressions.valueOrNone(result);
        out.within(leaveUntil(block -> false), () -> out.emit(statement.span(), Opcode.RETURN, value));
    }

    private void raise(Stmt.Raise statement) {
        Expr exception = statement.exception();
        Expr cause = statement.cause();
        if (exception == null) {
            out.emit(statement.span(), Opcode.RAISE_CURRENT);
        } else if (cause == null) {
            out.emit(statement.span(), Opcode.RAISE, expressions.value(exception));
        } else {
            out.emit(statement.span(), Opcode.RAISE_FROM, expressions.value(exception), expressions.value(cause));
        }
    }

    private void assertion(Stmt.Assert statement) {
        Label holds = new Label();
        frame.conditions().jumpIf(true, statement.test(), holds);
        Expr message = statement.message();
        List<Integer> arguments = message == null ? List.of() : List.of(expressions.value(message));
        out.emit(statement.test().span(), Opcode.FAIL_ASSERT, arguments);
        out.place(holds);
    }

    private void importModule(Stmt.Alias module, Span span) {
        int loaded = out.temporary();
        out.emit(span, Opcode.IMPORT, loaded, frame.attribute(module.name()), 0);
        if (module.alias() == null && module.name().contains(".")) {
            out.emit(span, Opcode.IMPORT, loaded, out.name(module.boundName()), 0);
        }
        frame.store(module.boundName(), span, loaded);
    }

    private void importFrom(Stmt.ImportFrom statement) {
        Span span = statement.span();
        int module = out.temporary();
        out.emit(span, Opcode.IMPORT, module, frame.attribute(statement.module()), statement.level());
        if (statement.isStar()) {
            out.emit(span, Opcode.IMPORT_STAR, module);
            return;
        }
        for (Stmt.Alias name : statement.names()) {
            out.scoped(() -> frame.define(
                    name.boundName(),
                    span,
                    to -> out.emit(span, Opcode.IMPORT_FROM, to, module, frame.attribute(name.name()))));
        }
    }
}
