package dev.pitelier.engine.debugging;

import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells values as they were at one step, much as Python would, but briefly. */
final class ValueText {
    private static final int MAX_LENGTH = 120;
    private static final int MAX_STRING = 1000;
    private static final int MAX_DEPTH = 3;
    private static final int MAX_BITS = 1000;

    private final Vm vm;
    private final ValueHistory history;
    private final int step;
    private final StringBuilder text = new StringBuilder();

    ValueText(Vm vm, ValueHistory history, int step) {
        this.vm = vm;
        this.history = history;
        this.step = step;
    }

    /** Whether it is a member of an enum. */
    static boolean isMember(Object value) {
        return value instanceof PyObject object && object.type().isHeap() && object.getOwn("_name_") instanceof PyStr;
    }

    List<Variable> rows(Contents contents) {
        List<Variable> rows = new ArrayList<>();
        for (int i = 0; i < contents.values.size(); i++) {
            Object key = contents.keys.get(i);
            Object value = contents.values.get(i);
            String name;
            if (key != null) {
                name = key instanceof String attribute ? attribute : spell(key);
            } else if (value instanceof Stretch stretch) {
                name = stretch.from + " … " + (stretch.to - 1);
            } else {
                name = Integer.toString(contents.offset + i);
            }
            String type = value instanceof Node node
                    ? node.type().name()
                    : value instanceof Stretch ? "" : Py.typeName(inPython(value));
            rows.add(new Variable(contents.id(i), name, spell(value), type, ContentReader.opens(value)));
        }
        return rows;
    }

    private String spell(Object value) {
        text.setLength(0);
        append(value, 0);
        return text.toString();
    }

    private static Object inPython(Object value) {
        return value instanceof Value stored ? Values.fromValue(stored) : value;
    }

    private void append(Object held, int depth) {
        Object value = inPython(held);
        if (value instanceof Node) {
            text.append('<').append(value).append('>');
        } else if (value instanceof Stretch stretch) {
            Contents children = stretch.to == Stretch.ALL ? history.at(value, step) : null;
            text.append(children == null ? "" : Integer.toString(children.total));
        } else if (held instanceof Value && value instanceof PySequence fresh) {
            text.append(cut(vm.repr(fresh), MAX_STRING));
        } else if (isMember(value)) {
            text.append(Py.typeName(value)).append('.').append(((PyObject) value).getOwn("_name_"));
        } else if (value instanceof PyStr string) {
            text.append(vm.repr(PyStr.of(cut(string.value(), depth == 0 ? MAX_STRING : MAX_LENGTH))));
        } else if (value instanceof BigInteger big && big.bitLength() > MAX_BITS) {
            text.append("<int of ").append(big.bitLength()).append(" bits>");
        } else if (!(value instanceof PyObject)
                || value == Py.NONE
                || value instanceof Vec2
                || value instanceof PyRange) {
            text.append(vm.repr(value));
        } else if (value instanceof PyBytes bytes && !bytes.type().isHeap() && bytes.size() <= MAX_LENGTH) {
            text.append(vm.repr(value));
        } else if (ContentReader.opens(value) && !(value instanceof PyModule)) {
            appendContents(value, depth == MAX_DEPTH ? null : history.at(value, step), depth + 1);
        } else {
            text.append('<').append(title(value)).append('>');
        }
    }

    private static String title(Object value) {
        if ((value instanceof BoundMethod method ? method.function : value) instanceof PyFunction function) {
            return "function " + function.routine.code.qualifiedName();
        }
        if (value instanceof PyModule module) {
            return "module " + module.name();
        }
        return value instanceof PyType type ? "class " + type.name() : Py.typeName(value);
    }

    private void appendContents(Object value, @Nullable Contents contents, int depth) {
        if (contents != null && contents.total > ContentReader.PAGE) {
            text.append('<')
                    .append(Py.typeName(value))
                    .append(" of ")
                    .append(contents.total)
                    .append(" items>");
            return;
        }
        boolean isEmptySet = value instanceof PySet && contents != null && contents.total == 0;
        String brackets = value instanceof PyList
                ? "[]"
                : value instanceof PyDict || (value instanceof PySet && !isEmptySet) ? "{}" : "()";
        if (PyType.of(value).isHeap() || (brackets.equals("()") && !(value instanceof PyTuple))) {
            text.append(Py.typeName(value));
        }
        if (value instanceof PyException && contents != null) {
            Contents arguments = history.at(contents.values.get(0), step);
            appendEntries(brackets, arguments, depth);
        } else {
            appendEntries(brackets, contents, depth);
        }
    }

    private void appendEntries(String brackets, @Nullable Contents contents, int depth) {
        text.append(brackets.charAt(0));
        for (int i = 0; contents == null || i < contents.values.size(); i++) {
            text.append(i == 0 ? "" : ", ");
            if (contents == null || text.length() > MAX_LENGTH) {
                text.append('…');
                break;
            }
            Object key = contents.keys.get(i);
            if (key instanceof String name) {
                text.append(name).append('=');
            } else if (key != null) {
                append(key, depth);
                text.append(": ");
            }
            append(contents.values.get(i), depth);
        }
        text.append(brackets.charAt(1));
    }

    private static String cut(String whole, int length) {
        return whole.length() > length ? whole.substring(0, length) + "…" : whole;
    }
}
