package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A script's attributes as text, for the live inspector and the state hash. Reading them runs no script. */
public final class Variables {
    private static final int MAX_DEPTH = 6;

    private final Vm vm;
    private final int limit;
    private final StringBuilder text = new StringBuilder();

    private Variables(Vm vm, int limit) {
        this.vm = vm;
        this.limit = limit;
    }

    /**
     * Each attribute of the node's script, and then each of its components' as {@code Class.name}.
     *
     * @param limit about how many characters a value may take before it is cut short
     */
    public static Map<String, String> of(App app, Node node, int limit) {
        Map<String, String> variables = new LinkedHashMap<>();
        NodeObject object = NodeObject.existing(node);
        for (Script script : object == null ? List.<Script>of() : object.scripts()) {
            String prefix = script.object == object ? "" : script.object.type().name() + ".";
            for (String name : script.object.ownNames()) {
                Object value = script.object.getOwn(name);
                if (value != null && Handle.unwrap(value, ScriptSignal.class) == null) {
                    Variables writer = new Variables(app.get(Scripting.class).vm, limit);
                    writer.append(value, 0);
                    variables.put(prefix + name, writer.text.toString());
                }
            }
        }
        return variables;
    }

    private void append(Object value, int depth) {
        if (value instanceof PyStr string) {
            String shown = string.value();
            text.append(vm.repr(PyStr.of(shown.length() > limit ? shown.substring(0, limit) + "…" : shown)));
        } else if (value instanceof BigInteger big && big.bitLength() > 1000) {
            text.append("<int of ").append(big.bitLength()).append(" bits>");
        } else if (!(value instanceof PyObject object) || value == Py.NONE || object.type() == Vec2.TYPE) {
            text.append(vm.repr(value));
        } else if (value instanceof NodeObject other) {
            text.append('<').append(other.node).append('>');
        } else if (object.getOwn("_name_") instanceof PyStr member) {
            text.append(object.type().name()).append('.').append(member.value());
        } else if (value instanceof PyNumber number) {
            append(number.value, depth);
        } else if (depth == MAX_DEPTH) {
            text.append('…');
        } else {
            appendContents(object, depth + 1);
        }
    }

    private void appendContents(PyObject object, int depth) {
        if (object instanceof PySequence items) {
            appendItems(object instanceof PyTuple ? "()" : "[]", items, depth);
        } else if (object instanceof PySet && !object.type().isHeap()) {
            appendItems("{}", vm.toList(object), depth);
        } else if (object instanceof PyDict dict) {
            text.append('{');
            for (int i = dict.next(0), count = 0; i >= 0 && separate(count++); i = dict.next(i + 1)) {
                append(dict.keyAt(i), depth);
                text.append(": ");
                append(dict.valueAt(i), depth);
            }
            text.append('}');
        } else if (object.type().isHeap() && !(object instanceof PyType)) {
            text.append(object.type().name()).append('(');
            List<String> names = object.ownNames();
            for (int i = 0; i < names.size() && separate(i); i++) {
                text.append(names.get(i)).append('=');
                append(Py.orNone(object.getOwn(names.get(i))), depth);
            }
            text.append(')');
        } else {
            text.append('<')
                    .append(
                            object instanceof PyType type
                                    ? "class " + type.name()
                                    : object.type().name())
                    .append('>');
        }
    }

    private void appendItems(String brackets, PySequence items, int depth) {
        text.append(brackets.charAt(0));
        for (int i = 0; i < items.size() && separate(i); i++) {
            append(items.get(i), depth);
        }
        text.append(brackets.charAt(1));
    }

    /** Writes what comes before an item, and tells whether there is room for it. */
    private boolean separate(int index) {
        boolean fits = text.length() < limit;
        text.append(index == 0 ? "" : ", ").append(fits ? "" : "…");
        return fits;
    }
}
