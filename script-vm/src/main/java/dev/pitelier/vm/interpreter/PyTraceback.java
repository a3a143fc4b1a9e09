package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import org.jspecify.annotations.Nullable;

/** One frame that an exception passed through, linked to the frame that it came from. */
public final class PyTraceback extends PyObject {
    public static final PyType TYPE = PyType.define("traceback", PyTraceback::declare);

    public final Routine routine;
    public final Span span;
    public final @Nullable PyTraceback inner;

    public PyTraceback(Routine routine, Span span, @Nullable PyTraceback inner) {
        super(TYPE);
        this.routine = routine;
        this.span = span;
        this.inner = inner;
    }

    /** The outermost frame that an exception has reached, or null before it is raised. */
    public static @Nullable PyTraceback of(PyException exception) {
        return (PyTraceback) exception.traceback;
    }

    private static void declare(TypeBuilder<PyTraceback> t) {
        t.sealed();
        t.property("tb_next", (vm, self) -> Py.orNone(self.inner));
        t.property("tb_lineno", (vm, self) -> self.span.line());
        t.property("tb_frame", (vm, self) -> new FrameView(self.routine, self.span.line()));
    }
}
