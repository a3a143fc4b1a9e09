package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Parameters;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.spelling.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches a call's arguments to a Python function's parameters, with CPython's messages. */
final class Binder {
    private final PyFunction function;
    private final Parameters parameters;
    private final List<String> names;
    private final @Nullable Object[] values;

    private Binder(PyFunction function) {
        this.function = function;
        parameters = function.routine.code.parameters();
        names = function.routine.code.localNames();
        values = new Object[parameters.count()];
    }

    /** A value for each parameter, in the order of their registers. The result may be {@code args} itself. */
    @SuppressWarnings("NullAway") // Binding fills every value or raises.
    static Object[] bind(Vm vm, PyFunction function, Object[] args, String[] keywords) {
        function.routine.link(vm);
        if (keywords.length == 0 && args.length == function.routine.simpleArity) {
            return args;
        }
        Binder binder = new Binder(function);
        binder.fill(args, keywords);
        return binder.values;
    }

    private void fill(Object[] args, String[] keywords) {
        int given = args.length - keywords.length;
        int positional = parameters.positional();
        int named = positional + parameters.keywordOnly();
        System.arraycopy(args, 0, values, 0, Math.min(given, positional));
        if (parameters.varArgs()) {
            values[named] =
                    given > positional ? PyTuple.of(Arrays.copyOfRange(args, positional, given)) : PyTuple.EMPTY;
        }
        PyDict others = parameters.varKeywords() ? new PyDict() : null;
        if (others != null) {
            values[values.length - 1] = others;
        }
        for (int k = 0; k < keywords.length; k++) {
            int index = indexOf(keywords[k], parameters.positionalOnly(), named);
            if (index >= 0) {
                if (values[index] != null) {
                    throw refuse("got multiple values for argument '" + keywords[k] + "'");
                }
                values[index] = args[given + k];
            } else if (others != null) {
                others.put(keywords[k], args[given + k]);
            } else {
                throw unexpected(keywords, k);
            }
        }
        if (given > positional && !parameters.varArgs()) {
            throw tooMany(given);
        }
        PyTuple defaults = function.defaults;
        for (int i = Math.max(0, positional - defaults.size()); i < positional; i++) {
            if (values[i] == null) {
                values[i] = defaults.get(i - positional + defaults.size());
            }
        }
        requireAll(0, positional, "positional");
        for (int i = positional; i < named; i++) {
            if (values[i] == null && function.keywordDefaults instanceof PyDict dict) {
                values[i] = dict.get(names.get(i));
            }
        }
        requireAll(positional, named, "keyword-only");
    }

    private int indexOf(String name, int start, int end) {
        for (int i = start; i < end; i++) {
            if (names.get(i).equals(name)) {
                return i;
            }
        }
        return -1;
    }

    private void requireAll(int start, int end, String kind) {
        List<String> missing = null;
        for (int i = start; i < end; i++) {
            if (values[i] == null) {
                missing = missing == null ? new ArrayList<>() : missing;
                missing.add("'" + names.get(i) + "'");
            }
        }
        if (missing != null) {
            int count = missing.size();
            String last = missing.remove(count - 1);
            throw refuse("missing " + counted(count, "required " + kind + " argument") + ": "
                    + String.join(", ", missing) + (count == 1 ? "" : count == 2 ? " and " : ", and ") + last);
        }
    }

    private PyError unexpected(String[] keywords, int index) {
        List<String> misplaced = new ArrayList<>(names.subList(0, parameters.positionalOnly()));
        misplaced.retainAll(Arrays.asList(keywords));
        if (!misplaced.isEmpty()) {
            return refuse("got some positional-only arguments passed as keyword arguments: '"
                    + String.join(", ", misplaced) + "'");
        }
        PyError error = refuse("got an unexpected keyword argument '" + keywords[index] + "'");
        String near =
                Spelling.nearest(keywords[index], names.subList(0, parameters.positional() + parameters.keywordOnly()));
        return near == null ? error : error.withHint("Did you mean: '" + near + "'?");
    }

    private PyError tooMany(int given) {
        int most = parameters.positional();
        int optional = Math.min(most, function.defaults.size());
        int keywordOnly = 0;
        for (int i = 0; i < parameters.keywordOnly(); i++) {
            keywordOnly += values[most + i] == null ? 0 : 1;
        }
        PyError error = refuse("takes "
                + (optional > 0
                        ? "from " + (most - optional) + " to " + most + " positional arguments"
                        : counted(most, "positional argument"))
                + " but "
                + (keywordOnly == 0
                        ? given + (given == 1 ? " was" : " were")
                        : counted(given, "positional argument") + " (and "
                                + counted(keywordOnly, "keyword-only argument") + ") were")
                + " given");
        Code code = function.routine.code;
        boolean isMethod =
                code.qualifiedName().contains(".") && !code.qualifiedName().endsWith(">." + code.name());
        return isMethod
                        && given == most + 1
                        && (most == 0 || !List.of("self", "cls").contains(names.get(0)))
                ? error.withHint("Did you forget 'self' as the method's first parameter?")
                : error;
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private PyError refuse(String reason) {
        return Errors.type(function.qualifiedName + "() " + reason);
    }
}
