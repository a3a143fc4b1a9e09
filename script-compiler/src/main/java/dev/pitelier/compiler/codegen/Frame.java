package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.scope.Place;
import dev.pitelier.compiler.scope.Scope;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.scope.Variable;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Parameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One module, class body or function being generated: its registers, and how its names are read and written. The
 * other classes of this package are stateless views of a frame, one for each family of syntax.
 */
final class Frame {
    /** What {@link #registerOf} gives for a name that does not live directly in a register. */
    static final int NO_REGISTER = -1;

    /** A class body's one parameter. */
    static final int CLASS_NAMESPACE = 0;

    final Scopes scopes;
    final Effort effort;
    final Assembler out;
    final Span header;

    private final List<String> localNames = new ArrayList<>();
    private final Map<Variable, Integer> registers = new HashMap<>();

    /** Whether {@code locals()} must see a comprehension's variables, which then have to be unbound after it. */
    private final boolean showsInlined;

    /** The frame's own scope, or that of a comprehension in it. */
    private Scope scope;

    /** @param parameters the names of the first registers */
    Frame(Scopes scopes, Effort effort, Scope scope, List<String> parameters, Span header) {
        this.scopes = scopes;
        this.effort = effort;
        this.scope = scope;
        this.header = header;
        Map<String, Integer> positions = new HashMap<>();
        parameters.forEach(name -> positions.put(scope.mangle(name), addLocal(scope.mangle(name))));
        for (Variable variable : scope.variables()) {
            Integer position = positions.get(variable.name());
            registers.put(variable, position != null ? position : addLocal(variable.name()));
        }
        scope.free().forEach(variable -> registers.put(variable, addLocal(variable.name())));
        showsInlined = scope.inspectsVariables();
        String hidden = showsInlined ? "" : ".";
        for (Scope comprehension : scope.inlined()) {
            comprehension.variables().forEach(variable -> registers.put(variable, addLocal(hidden + variable.name())));
        }
        out = new Assembler(localNames.size(), effort);
        for (Variable variable : scope.variables()) {
            if (variable.isCaptured()) {
                out.emit(header, Opcode.MAKE_CELL, register(variable));
            } else if (register(variable) < parameters.size()) {
                assigned(variable);
            }
        }
    }

    private int addLocal(String name) {
        localNames.add(name);
        return localNames.size() - 1;
    }

    Frame inner(Scope inner, List<String> parameters, Span innerHeader) {
        return new Frame(scopes, effort, inner, parameters, innerHeader);
    }

    Code finish(Parameters parameters, @Nullable String doc) {
        out.emit(header, Opcode.RETURN, out.none());
        return new Code(
                scope.name(),
                scope.qualifiedName(),
                kind(),
                doc,
                header.line(),
                parameters,
                out.registerCount(),
                localNames,
                scope.free().stream().map(this::register).toList(),
                out.names(),
                out.constants(),
                out.instructions(),
                out.handlers(),
                out.handling());
    }

    private Code.Kind kind() {
        if (scope.kind() == Scope.Kind.MODULE || scope.kind() == Scope.Kind.CLASS) {
            return scope.kind() == Scope.Kind.MODULE ? Code.Kind.MODULE : Code.Kind.CLASS;
        }
        if (scope.isAsync()) {
            return scope.yields() ? Code.Kind.ASYNC_GENERATOR : Code.Kind.COROUTINE;
        }
        return scope.yields() ? Code.Kind.GENERATOR : Code.Kind.FUNCTION;
    }

    Expressions expressions() {
        return new Expressions(this);
    }

    Conditions conditions() {
        return new Conditions(this);
    }

    Assignments assignments() {
        return new Assignments(this);
    }

    Statements statements() {
        return new Statements(this);
    }

    Definitions definitions() {
        return new Definitions(this);
    }

    Scope scope() {
        return scope;
    }

    /** Generates a comprehension in place. Each run of it gets cells of its own. */
    void inline(Scope comprehension, Span span, Runnable generate) {
        for (Variable variable : comprehension.variables()) {
            if (variable.isCaptured()) {
                out.emit(span, Opcode.CLEAR, register(variable));
                out.emit(span, Opcode.MAKE_CELL, register(variable));
            }
        }
        Scope outer = scope;
        scope = comprehension;
        generate.run();
        scope = outer;
        if (showsInlined) {
            comprehension.variables().forEach(variable -> out.emit(span, Opcode.CLEAR, register(variable)));
        }
    }

    /** The name operand of an attribute. */
    int attribute(String name) {
        return out.name(scope.mangle(name));
    }

    int register(Variable variable) {
        return Objects.requireNonNull(registers.get(variable), variable.name());
    }

    private @Nullable Variable plainLocal(String name) {
        return scope.find(name) instanceof Place.Held held && !held.variable().isCaptured() ? held.variable() : null;
    }

    int registerOf(String name) {
        Variable variable = plainLocal(name);
        return variable == null ? NO_REGISTER : register(variable);
    }

    private void assigned(Variable variable) {
        if (!variable.isDeleted()) {
            out.markBound(register(variable));
        }
    }

    /** An operand with the name's value: its own register if that cannot change before the operand is used. */
    int read(String name, Span span) {
        Variable variable = plainLocal(name);
        if (variable != null && !variable.isAssignedInExpression()) {
            return checked(variable, span);
        }
        int copy = out.temporary();
        load(name, span, copy);
        return copy;
    }

    private int checked(Variable variable, Span span) {
        int register = register(variable);
        if (!out.isBound(register)) {
            out.emit(span, Opcode.CHECK_BOUND, register);
            assigned(variable);
        }
        return register;
    }

    void load(String name, Span span, int to) {
        switch (scope.find(name)) {
            case Place.Global global -> out.emit(span, Opcode.LOAD_GLOBAL, to, out.name(global.name()));
            case Place.Held(Variable variable) -> {
                if (variable.isCaptured()) {
                    out.emit(span, Opcode.LOAD_CELL, to, register(variable));
                } else {
                    out.move(span, to, checked(variable, span));
                }
            }
            case Place.InClass member -> loadFromClass(member, span, to);
        }
    }

    private void loadFromClass(Place.InClass member, Span span, int to) {
        int namespace = CLASS_NAMESPACE;
        if (member.owner() != scope) {
            namespace = out.temporary();
            out.emit(span, Opcode.LOAD_CELL, namespace, register(member.owner().classCell(Scope.NAMESPACE_CELL)));
        }
        if (member.outer() == null) {
            out.emit(span, Opcode.LOAD_NAME, to, out.name(member.name()), namespace);
        } else {
            out.emit(span, Opcode.LOAD_NAME_OR_CELL, to, out.name(member.name()), namespace, register(member.outer()));
        }
    }

    /** Sets a name to what {@code compute} puts in the register that it is given. */
    void define(String name, Span span, IntConsumer compute) {
        int local = registerOf(name);
        int register = local != NO_REGISTER ? local : out.temporary();
        compute.accept(register);
        store(name, span, register);
    }

    void store(String name, Span span, int value) {
        switch (scope.find(name)) {
            case Place.Global global -> out.emit(span, Opcode.STORE_GLOBAL, value, out.name(global.name()));
            case Place.Held(Variable variable) -> {
                if (variable.isCaptured()) {
                    out.emit(span, Opcode.STORE_CELL, value, register(variable));
                } else {
                    out.move(span, register(variable), value);
                    assigned(variable);
                }
            }
            case Place.InClass member -> {
                if (member.outer() == null) {
                    out.emit(span, Opcode.STORE_NAME, value, out.name(member.name()), CLASS_NAMESPACE);
                } else {
                    out.emit(span, Opcode.STORE_CELL, value, register(member.outer()));
                }
            }
        }
    }

    void delete(String name, Span span) {
        switch (scope.find(name)) {
            case Place.Global global -> out.emit(span, Opcode.DELETE_GLOBAL, out.name(global.name()));
            case Place.Held(Variable variable) -> {
                if (variable.isCaptured()) {
                    out.emit(span, Opcode.DELETE_CELL, register(variable));
                } else {
                    out.emit(span, Opcode.CLEAR, checked(variable, span));
                }
            }
            case Place.InClass member -> {
                if (member.outer() == null) {
                    out.emit(span, Opcode.DELETE_NAME, out.name(member.name()), CLASS_NAMESPACE);
                } else {
                    out.emit(span, Opcode.DELETE_CELL, register(member.outer()));
                }
            }
        }
    }

    /** Raises, at run time, for syntax that we parse but cannot run. {@code check} has named it long before. */
    void raiseMissing(String message, Span span) {
        int error = out.temporary();
        out.emit(span, Opcode.LOAD_GLOBAL, error, out.name("NotImplementedError"));
        out.emit(span, Opcode.CALL, List.of(out.text(message)), error, error, out.none());
        out.emit(span, Opcode.RAISE, error);
    }
}
