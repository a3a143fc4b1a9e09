package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A native function's parameters, written as in Python but with nothing after the "=" of an optional one:
 * "sorted(iterable, /, *, key=, reverse=)" or "print(*args, sep=, **rest)". Named parameters are numbered from 0.
 */
final class Signature {
    final String name;
    final List<String> names = new ArrayList<>();
    private final List<Boolean> required = new ArrayList<>();
    private int positional = -1;
    private int positionalOnly;
    private int least;
    private boolean varArgs;
    private boolean varKeywords;

    public Signature(String text) {
        int open = text.indexOf('(');
        name = text.substring(0, open);
        int end = text.length() - 1;
        for (int start = open + 1; start < end; ) {
            int comma = text.indexOf(',', start);
            int stop = comma < 0 ? end : comma;
            add(text.substring(start, stop).trim());
            start = stop + 1;
        }
        if (positional < 0) {
            positional = names.size();
        }
    }

    private void add(String parameter) {
        int equals = parameter.indexOf('=');
        if (parameter.equals("/")) {
            positionalOnly = names.size();
        } else if (parameter.startsWith("**")) {
            varKeywords = true;
        } else if (parameter.startsWith("*")) {
            positional = names.size();
            varArgs = parameter.length() > 1;
        } else {
            names.add(equals < 0 ? parameter : parameter.substring(0, equals));
            required.add(equals < 0);
            least = equals < 0 ? names.size() : least;
        }
    }

    /** Matches a call's arguments to the parameters, or raises TypeError. */
    Args bind(Vm vm, Object[] args, String[] keywords) {
        int given = args.length - keywords.length;
        if (given > positional && !varArgs) {
            throw positional == 0 && !names.isEmpty()
                    ? Errors.type(name + "() takes no positional arguments")
                    : wrongCount(given, "at most ", positional);
        }
        if (keywords.length == 0 && given <= positional && given >= least) {
            return new Args(vm, this, args, PyObject.NO_VALUES, null);
        }
        @Nullable Object[] values = new Object[names.size()];
        System.arraycopy(args, 0, values, 0, Math.min(given, positional));
        PyDict others = null;
        for (int k = 0; k < keywords.length; k++) {
            int index = names.indexOf(keywords[k]);
            if (index >= positionalOnly) {
                if (values[index] != null) {
                    throw Errors.type("argument for " + name + "() given by name ('" + keywords[k] + "') and position ("
                            + (index + 1) + ")");
                }
                values[index] = args[given + k];
            } else if (varKeywords) {
                others = others == null ? new PyDict() : others;
                others.put(keywords[k], args[given + k]);
            } else {
                throw Errors.type(
                        positionalOnly == names.size()
                                ? name + "() takes no keyword arguments"
                                : "'" + keywords[k] + "' is an invalid keyword argument for " + name + "()");
            }
        }
        for (int i = 0; i < least; i++) {
            if (values[i] == null && required.get(i)) {
                throw i < positionalOnly
                        ? wrongCount(given, "at least ", Math.min(least, positionalOnly))
                        : Errors.type(
                                name + "() missing required argument '" + names.get(i) + "' (pos " + (i + 1) + ")");
            }
        }
        Object[] rest = given > positional ? Arrays.copyOfRange(args, positional, given) : PyObject.NO_VALUES;
        return new Args(vm, this, values, rest, others);
    }

    /** As {@link #bind}. A constructor that takes no keywords lets them pass if a subclass's own method may want them. */
    Args bindSharing(Vm vm, Object[] args, String[] keywords, boolean shared) {
        return shared && positionalOnly == names.size() && !varKeywords
                ? bind(vm, Arrays.copyOf(args, args.length - keywords.length), Py.NO_KEYWORDS)
                : bind(vm, args, keywords);
    }

    private PyError wrongCount(int given, String bound, int count) {
        return Errors.type(name + " expected " + (least == positional && !varArgs ? "" : bound) + count
                + (count == 1 ? " argument" : " arguments") + ", got " + given);
    }
}
