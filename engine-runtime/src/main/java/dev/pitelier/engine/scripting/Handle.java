package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** A {@link ScriptObject} as Python holds it. */
final class Handle extends PyObject {
    /** Null only while a component is being allocated. */
    @Nullable
    ScriptObject target;

    Handle(PyType type, @Nullable ScriptObject target) {
        super(type);
        this.target = target;
    }

    /** The Java object of this class behind a value, or null. */
    static <T extends ScriptObject> @Nullable T unwrap(@Nullable Object value, Class<T> type) {
        return value instanceof Handle handle && type.isInstance(handle.target) ? type.cast(handle.target) : null;
    }
}
