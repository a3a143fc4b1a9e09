package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;

/** A frame object. Real frames are reused, so this is a snapshot of one. */
public final class FrameView extends PyObject {
    public static final PyType TYPE = PyType.define("frame", FrameView::declare);

    private final Routine routine;
    private final int line;
    private Object locals = new PyDict();
    private Object back = Py.NONE;

    /** A frame that has ended, as a traceback knows it. */
    public FrameView(Routine routine, int line) {
        super(TYPE);
        this.routine = routine;
        this.line = line;
    }

    static FrameView of(Frame frame) {
        FrameView view = new FrameView(frame.routine, frame.span().line());
        view.locals = frame.locals();
        return view;
    }

    /** A running frame, with those that called it. */
    public static FrameView withCallers(Vm vm, Frame innermost) {
        FrameView first = of(innermost);
        FrameView last = first;
        for (Frame frame = innermost.caller; frame != null; frame = frame.caller) {
            vm.charge(frame.routine.localCount + 1);
            FrameView view = of(frame);
            last.back = view;
            last = view;
        }
        return first;
    }

    private static void declare(TypeBuilder<FrameView> t) {
        t.sealed();
        t.property("f_code", (vm, self) -> self.routine.view());
        t.property("f_lineno", (vm, self) -> self.line);
        t.property("f_globals", (vm, self) -> self.routine.globals);
        t.property("f_builtins", (vm, self) -> vm.modules.builtins());
        t.property("f_locals", (vm, self) -> self.locals);
        t.property("f_back", (vm, self) -> self.back);
    }
}
