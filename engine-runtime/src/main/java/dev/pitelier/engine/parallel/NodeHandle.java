package dev.pitelier.engine.parallel;

import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;

/** On a lane, a node of the game. Setting an attribute is a command. {@code _parallel.commands} adds the rest. */
final class NodeHandle extends PyObject {
    static final PyType TYPE = PyType.define("_workers.Handle", NodeHandle::declare);

    String nodeId = "";

    private NodeHandle(PyType type) {
        super(type);
    }

    private static void declare(TypeBuilder<NodeHandle> t) {
        t.allocator(NodeHandle::new);
        t.initializer("node_id", (vm, self, a) -> self.nodeId = a.text(0));
        t.property("_node_id", (vm, self) -> PyStr.of(self.nodeId));
        t.def1("__getattr__", (vm, self, name) -> {
            Object value = Lane.of(vm).turn.get(self, Attributes.name(name));
            return value != null ? value : vm.callMethod(self, "_unread", name);
        });
        t.def2("__setattr__", (vm, self, name, value) -> {
            Lane.of(vm).turn.set(self, Attributes.name(name), value);
            return Py.NONE;
        });
    }
}
