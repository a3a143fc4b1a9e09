package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Completion;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** What {@code __await__} returns: it hands itself to the {@link Task} once, and then ends with the result. */
final class Awaiter extends PyObject {
    private static final PyType TYPE = PyType.<Awaiter>define("pite._Awaiter", t -> {
        t.sealed();
        t.def0("__iter__", (vm, self) -> self);
        t.def0("__next__", (vm, self) -> self.next());
    });

    final Completion completion;
    private final Scripting scripting;
    private boolean handedOver;

    private Awaiter(Scripting scripting, Completion completion) {
        super(TYPE);
        this.scripting = scripting;
        this.completion = completion;
    }

    static Awaiter of(Scripting scripting, @Nullable Object awaited, String typeName) {
        if (awaited instanceof Completion completion) {
            return new Awaiter(scripting, completion);
        }
        throw Errors.type("object " + typeName + " can't be used in 'await' expression");
    }

    private Object next() {
        if (handedOver || completion.isComplete()) {
            throw Errors.withArgs(Errors.STOP_ITERATION, scripting.values.toPython(completion.result()));
        }
        handedOver = true;
        return this;
    }
}
