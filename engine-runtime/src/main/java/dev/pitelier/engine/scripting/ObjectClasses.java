package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.HashMap;
import java.util.Map;

/** The Python classes of {@link ScriptObject}s, made from what {@link ScriptApi#objectType} declared. */
final class ObjectClasses {
    private final Scripting scripting;
    private final Map<String, PyType> classes = new HashMap<>();

    ObjectClasses(Scripting scripting) {
        this.scripting = scripting;
    }

    /** The object's one Python face. */
    Object wrap(ScriptObject object) {
        Object peer = object.peer();
        if (peer == null) {
            peer = new Handle(named(object.className()), object);
            object.setPeer(peer);
        }
        return peer;
    }

    PyType named(String name) {
        PyType type = classes.get(name);
        if (type == null) {
            type = PyType.<Handle>define("pite." + name, t -> declare(t, name));
            classes.put(name, type);
        }
        return type;
    }

    private void declare(TypeBuilder<Handle> t, String name) {
        if (name.equals(Components.CLASS_NAME)) {
            Components.declareClass(scripting, t);
        } else {
            t.sealed();
            t.def0(Bindings.AWAIT, (vm, self) -> Awaiter.of(scripting, self.target, name));
        }
        for (Member member : scripting.api.objectType(name, "").all()) {
            t.constant(member.name(), scripting.bindings.bind(member, t.type(), null));
        }
    }
}
