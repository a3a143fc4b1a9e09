package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code pite.signal}, and what scripts can do with a signal. */
final class SignalMethods {
    private SignalMethods() {}

    static void declare(ScriptApi api) {
        api.module()
                .function(
                        "signal(*types: type | str) -> Signal",
                        "Declares a signal as a class attribute, with the classes of the values that it carries.",
                        call -> {
                            Payload payload = Payload.of(Arrays.asList(arguments(call)));
                            return new ScriptSignal(call.get(Scripting.class), "signal", payload, null);
                        });
        api.objectType(ScriptSignal.CLASS_NAME, "Tells whoever has connected that something happened.")
                .procedure(
                        "connect(handler: Callable[..., Any], once: bool = False)",
                        "Calls the handler at every emit, or only at the next. A freed node's handlers are dropped.",
                        call -> signal(call).connect(((ScriptCall) call).listener(0), call.bool(1)))
                .procedure(
                        "emit(*values: Any)",
                        "Calls the handlers now. If one raises, the rest are skipped and this raises ValueError.",
                        call -> signal(call).emit(arguments(call)))
                .function(
                        "__get__(instance: Any, owner: Any = None) -> Signal",
                        "",
                        call -> call.isNone(0) ? signal(call) : signal(call).on(call.opaque(0)))
                .procedure("__set_name__(owner: type, name: str)", "", call -> signal(call).name = call.text(1))
                .since(ApiLevel.ONE)
                .procedure(
                        "disconnect(handler: Callable[..., Any])",
                        "Stops calling the handler. One that is not connected is harmless.",
                        call -> signal(call).find(call.opaque(0), true))
                .function(
                        "is_connected(handler: Callable[..., Any]) -> bool",
                        "Whether an emit would call the handler.",
                        call -> signal(call).find(call.opaque(0), false))
                .awaitable(
                        "Waits for the next emit, and gives its value, a tuple of several, or None.",
                        call -> signal(call).next());
    }

    /** Makes class attributes of signals that are declared as annotations: {@code sunk: pite.signal(int)}. */
    static void adoptAnnotations(Scripting scripting, PyType type) {
        for (PyType ancestor : type.mro()) {
            if (ancestor.isHeap() && ancestor.ownMembers().get("__annotations__") instanceof PyDict annotations) {
                for (String name : annotations.stringKeys()) {
                    ScriptSignal signal = annotated(scripting, annotations.get(name));
                    if (signal != null && ancestor.ownMembers().get(name) == null) {
                        signal.name = name;
                        Attributes.assign(scripting.vm, ancestor, name, scripting.objectClasses.wrap(signal));
                    }
                }
            }
        }
    }

    /** Under {@code from __future__ import annotations} an annotation is its source text. */
    private static @Nullable ScriptSignal annotated(Scripting scripting, @Nullable Object annotation) {
        if (!(annotation instanceof PyStr source)) {
            return Handle.unwrap(annotation, ScriptSignal.class);
        }
        String text = source.value().replace(" ", "").replace("'", "").replace("\"", "");
        if (!text.startsWith("pite.signal(") && !text.startsWith("signal(")) {
            return null;
        }
        List<Object> names = new ArrayList<>();
        for (int start = text.indexOf('(') + 1; start < text.length() - 1; ) {
            int comma = text.indexOf(',', start);
            int end = comma < 0 ? text.length() - 1 : comma;
            names.add(PyStr.of(text.substring(start, end)));
            start = end + 1;
        }
        return new ScriptSignal(scripting, "", Payload.of(names), null);
    }

    private static ScriptSignal signal(Call call) {
        return call.self(ScriptSignal.class);
    }

    private static Object[] arguments(Call call) {
        Object[] arguments = call.count() == 0 ? PyObject.NO_VALUES : new Object[call.count()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = call.opaque(i);
        }
        return arguments;
    }
}
