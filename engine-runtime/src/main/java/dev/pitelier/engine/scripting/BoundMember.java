package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.tree.TreeException;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Java body with its signature. It matches a script's arguments to the parameters, and translates errors. */
final class BoundMember {
    /** What a call into the engine costs of the loop budget, in turns of a loop. */
    private static final int COST = 4;

    final Signature signature;

    private final Scripting scripting;
    private final Member.Body body;
    private final @Nullable NodeType nodeType;
    private final @Nullable Object[] defaults;
    private final boolean collects;
    private final boolean awaits;

    BoundMember(Scripting scripting, Signature signature, Member.Body body, @Nullable NodeType nodeType) {
        this.scripting = scripting;
        this.signature = signature;
        this.body = body;
        this.nodeType = nodeType;
        List<Signature.Parameter> parameters = signature.parameters();
        collects = !parameters.isEmpty()
                && parameters.get(parameters.size() - 1).name().startsWith("*");
        awaits = signature.name().equals(Bindings.AWAIT);
        defaults = new Object[parameters.size() - (collects ? 1 : 0)];
        for (int i = 0; i < defaults.length; i++) {
            String literal = parameters.get(i).defaultValue();
            defaults[i] = literal == null ? null : literal(literal);
        }
    }

    NativeFunction function(@Nullable PyType owner) {
        NativeFunction function =
                NativeFunction.raw(signature.name(), owner, (vm, self, args, keywords) -> call(self, args, keywords));
        // The interpreter prefers these, which take no array.
        if (takes(0)) {
            function.body0 = (vm, self) -> call(self, 0, Py.NONE, Py.NONE);
        }
        if (takes(1)) {
            function.body1 = (vm, self, first) -> call(self, 1, first, Py.NONE);
        }
        if (takes(2)) {
            function.body2 = (vm, self, first, second) -> call(self, 2, first, second);
        }
        return function;
    }

    /** Calls with up to two arguments, which must be a number that it {@link #takes}. */
    Object call(Object receiver, int given, Object first, Object second) {
        ScriptCall call = scripting.bindings.open(this, receiver);
        try {
            for (int i = 0; i < Math.max(given, defaults.length); i++) {
                call.add(i >= given ? Objects.requireNonNull(defaults[i]) : i == 0 ? first : second);
            }
            return run(call, receiver);
        } finally {
            scripting.bindings.close();
        }
    }

    private Object call(Object receiver, Object[] args, String[] keywords) {
        int given = args.length - keywords.length;
        check(given, keywords);
        ScriptCall call = scripting.bindings.open(this, receiver);
        try {
            for (int i = 0; i < Math.max(given, defaults.length); i++) {
                call.add(i < given ? args[i] : keywordOrDefault(i, args, keywords));
            }
            return run(call, receiver);
        } finally {
            scripting.bindings.close();
        }
    }

    private Object run(ScriptCall call, Object receiver) {
        if (nodeType != null && !((NodeObject) receiver).live().isA(nodeType)) {
            throw Errors.type(((NodeObject) receiver).node + " is no " + nodeType + ", so it has no "
                    + (signature.name().isEmpty() ? nameAt(0) : signature.name())
                    + ". Change the node's type in the scene.");
        }
        scripting.vm.charge(COST);
        try {
            Object result = body.call(call);
            return awaits ? Awaiter.of(scripting, result, signature.name()) : scripting.values.toPython(result);
        } catch (ScriptError error) {
            throw Errors.of(pythonType(error.kind()), String.valueOf(error.getMessage()));
        } catch (TreeException error) {
            throw Errors.value(String.valueOf(error.getMessage()));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            // The interpreter would do this, but a handler such as self.queue_free is called without it.
            throw failure instanceof PyError error ? error : Errors.fromHost(failure);
        }
    }

    private boolean takes(int given) {
        return given < defaults.length ? defaults[given] != null : collects || given == defaults.length;
    }

    private void check(int given, String[] keywords) {
        if (given > defaults.length && !collects) {
            throw misuse("takes " + (defaults.length == 0 ? "no" : "at most " + defaults.length)
                    + (defaults.length == 1 ? " argument" : " arguments") + ", but got " + given);
        }
        for (String keyword : keywords) {
            int index = 0;
            while (index < defaults.length && !nameAt(index).equals(keyword)) {
                index++;
            }
            if (index == defaults.length) {
                throw misuse("has no argument \"" + keyword + "\"");
            }
            if (index < given) {
                throw misuse("got \"" + keyword + "\" twice");
            }
        }
    }

    private Object keywordOrDefault(int index, Object[] args, String[] keywords) {
        for (int k = 0; k < keywords.length; k++) {
            if (keywords[k].equals(nameAt(index))) {
                return args[args.length - keywords.length + k];
            }
        }
        Object fallback = defaults[index];
        if (fallback == null) {
            throw misuse("needs the argument \"" + nameAt(index) + "\"");
        }
        return fallback;
    }

    String nameAt(int index) {
        List<Signature.Parameter> parameters = signature.parameters();
        return parameters.get(Math.min(index, parameters.size() - 1)).name();
    }

    private PyError misuse(String problem) {
        return Errors.type(signature.name() + "() " + problem + ". Call it as " + signature.usage() + ".");
    }

    private static PyType pythonType(ScriptError.Kind kind) {
        return switch (kind) {
            case TYPE -> Errors.TYPE_ERROR;
            case VALUE -> Errors.VALUE_ERROR;
            case KEY -> Errors.KEY_ERROR;
            case INDEX -> Errors.INDEX_ERROR;
            case RUNTIME -> Errors.RUNTIME_ERROR;
        };
    }

    private static Object literal(String text) {
        if (text.startsWith("(")) {
            List<Object> items = new ArrayList<>();
            for (int start = 1; start < text.length() - 1; ) {
                int comma = text.indexOf(',', start);
                int end = comma < 0 ? text.length() - 1 : comma;
                items.add(literal(text.substring(start, end).trim()));
                start = end + 1;
            }
            return PyTuple.copyOf(items);
        }
        if (text.startsWith("\"") || text.startsWith("'")) {
            return PyStr.of(text.substring(1, text.length() - 1));
        }
        if (text.startsWith("0x")) {
            return Ints.of(Long.parseLong(text.substring(2), 16));
        }
        return switch (text) {
            case "None" -> Py.NONE;
            case "True" -> true;
            case "False" -> false;
            default -> number(text);
        };
    }

    /** Digits over a power of ten, which is exact for short literals and the same on every platform. */
    private static Object number(String text) {
        int point = text.indexOf('.');
        if (point < 0) {
            return Ints.of(Long.parseLong(text));
        }
        double scale = 1;
        for (int i = point + 1; i < text.length(); i++) {
            scale *= 10;
        }
        return Long.parseLong(text.replace(".", "")) / scale;
    }
}
