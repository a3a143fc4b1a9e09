package dev.pitelier.engine.debugging;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.library.Deque;
import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks inside values. It reads their storage, and runs no property, {@code __repr__} or other code of a script. */
final class ContentReader {
    /** A container with more items opens as stretches of them. */
    static final int PAGE = 100;

    /** Counts entries read and passed over. */
    int work;

    private final Map<PyType, Boolean> projectTypes = new HashMap<>();

    static boolean opens(Object value) {
        if (value instanceof Node || value instanceof Stretch || isContainer(value) || value instanceof PyException) {
            return true;
        }
        return value instanceof PyModule module
                ? isOfProject(module)
                : value instanceof PyObject object
                        && object.type().isHeap()
                        && !(value instanceof PyStr || value instanceof PyType)
                        && !ValueText.isMember(value);
    }

    static boolean isContainer(Object value) {
        return value instanceof PySequence
                || value instanceof PyDict
                || value instanceof PySet
                || value instanceof Deque;
    }

    /** Whether reading it takes no longer than a page does. */
    static boolean isCheap(Object value) {
        if (!(value instanceof Stretch stretch)) {
            return true;
        }
        return stretch.to == Stretch.ALL && countChildren((Node) stretch.container, PAGE + 1) <= PAGE;
    }

    /** The contents of something that {@link #opens}. */
    Contents read(Object subject) {
        Contents contents = new Contents();
        if (subject instanceof Node node) {
            addNode(node, contents);
        } else if (subject instanceof Stretch stretch) {
            addItems(stretch.container, stretch.from, stretch.to, contents);
        } else if (subject instanceof Namespace || subject instanceof PyModule) {
            addData(subject instanceof PyModule module ? module.globals : (PyDict) subject, contents);
        } else if (isContainer(subject)) {
            addItems(subject, 0, Stretch.ALL, contents);
        } else {
            if (subject instanceof PyException exception) {
                contents.add("args", exception.args);
            }
            addAttributes((PyObject) subject, contents);
        }
        work += contents.values.size();
        return contents;
    }

    void addLocals(Frame frame, Contents contents) {
        if (frame.locals() instanceof PyDict locals && locals != frame.routine.globals) {
            for (String name : locals.stringKeys()) {
                if (!name.startsWith("__")) {
                    contents.add(name, Py.orNone(locals.get(name)));
                }
            }
            work += locals.size();
        }
    }

    private void addNode(Node node, Contents contents) {
        List<PyObject> scripts = Scripting.objectsOf(node);
        for (int i = 0; i < scripts.size(); i++) {
            if (i == 0) {
                addAttributes(scripts.get(i), contents);
            } else {
                contents.add("(component " + i + ")", scripts.get(i));
            }
        }
        // A freed node's storage may be another's by now.
        if (node.isFreed()) {
            contents.add("(freed)", true);
            return;
        }
        node.extras().forEach(contents::add);
        for (Property property : node.type().properties()) {
            if (!contents.keys.contains(property.name())) {
                contents.add(property.name(), node.get(property));
            }
        }
        contents.add("name", PyStr.of(node.name()));
        contents.add("(parent)", Py.orNone(node.parent()));
        if (node.firstChild() != null) {
            contents.add("(children)", new Stretch(node, 0, Stretch.ALL));
        }
    }

    private void addAttributes(PyObject object, Contents contents) {
        for (String name : object.ownNames()) {
            Object value = Py.orNone(object.getOwn(name));
            if (!Scripting.isSignal(value)) {
                contents.add(name, value);
            }
        }
        for (PyType type : object.type().mro()) {
            if (type.isHeap() && projectTypes.computeIfAbsent(type, ContentReader::mayHoldData)) {
                addData(type.ownMembers(), contents);
            }
        }
    }

    private static boolean mayHoldData(PyType type) {
        return !type.moduleName().equals("pite");
    }

    /** The variables of a module or class that are not there yet, without its functions, classes and libraries. */
    private void addData(PyDict members, Contents contents) {
        work += members.size();
        boolean overrides = !contents.keys.isEmpty();
        for (int i = members.next(0); i >= 0; i = members.next(i + 1)) {
            Object value = members.valueAt(i);
            PyType type = PyType.of(value);
            if (members.keyAt(i) instanceof PyStr name
                    && !name.value().startsWith("__")
                    && (value instanceof PyModule module
                            ? isOfProject(module)
                            : type.lookup("__get__") == null && type.lookup("__call__") == null)
                    && !(overrides && contents.keys.contains(name.value()))) {
                contents.add(name.value(), value);
            }
        }
    }

    private void addItems(Object container, int from, int until, Contents contents) {
        contents.offset = from;
        contents.total = sizeOf(container);
        int to = Math.min(until, contents.total);
        if (to - from > PAGE) {
            int width = PAGE;
            while ((to - from - 1) / width >= PAGE) {
                width *= PAGE;
            }
            for (int start = from; start < to; start += width) {
                contents.add(null, new Stretch(container, start, Math.min(to, start + width)));
            }
        } else if (container instanceof PySequence || container instanceof Deque) {
            for (int i = from; i < to; i++) {
                contents.add(null, container instanceof PySequence items ? items.get(i) : ((Deque) container).get(i));
            }
        } else {
            work += from;
            addInTurn(container, from, to, contents);
        }
    }

    /** For what has no quick way to its nth item. */
    private static void addInTurn(Object container, int from, int to, Contents contents) {
        Node child = container instanceof Node parent ? parent.firstChild() : null;
        for (int position = 0, place = -1; position < to; position++) {
            Object key = null;
            Object value;
            if (container instanceof PyDict dict) {
                place = dict.next(place + 1);
                key = dict.keyAt(place);
                value = dict.valueAt(place);
            } else if (container instanceof PySet set) {
                place = set.next(place + 1);
                value = set.keyAt(place);
            } else {
                value = Py.orNone(child);
                child = child == null ? null : child.nextSibling();
            }
            if (position >= from) {
                contents.add(key, value);
            }
        }
    }

    private int sizeOf(Object container) {
        if (container instanceof Node node) {
            int size = countChildren(node, Stretch.ALL);
            work += size;
            return size;
        }
        if (container instanceof PySequence items) {
            return items.size();
        }
        if (container instanceof PyDict dict) {
            return dict.size();
        }
        return container instanceof PySet set ? set.size() : ((Deque) container).size();
    }

    private static int countChildren(Node node, int most) {
        int count = 0;
        for (Node child = node.firstChild(); child != null && count < most; child = child.nextSibling()) {
            count++;
        }
        return count;
    }

    private static boolean isOfProject(PyModule module) {
        @Nullable Object file = module.globals.get("__file__");
        return file instanceof PyStr path && Scripting.isProjectFile(path.value());
    }
}
