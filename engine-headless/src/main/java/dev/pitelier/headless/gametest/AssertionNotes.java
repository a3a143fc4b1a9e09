package dev.pitelier.headless.gametest;

import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The values of the parts of each {@code assert}, as it last ran. See {@link GameTests#NOTE}. */
final class AssertionNotes {
    private static final int MAX_VALUE_LENGTH = 500;

    private final Vm vm;
    private final Map<String, Map<String, Object>> byPlace = new HashMap<>();

    AssertionNotes(Vm vm) {
        this.vm = vm;
    }

    NativeFunction function() {
        return NativeFunction.function(GameTests.NOTE + "(line, source=, value=, /)", (caller, a) -> {
            String file = Objects.requireNonNull(Interpreter.of(vm).currentFrame())
                    .routine
                    .module
                    .fileName();
            Map<String, Object> parts =
                    byPlace.computeIfAbsent(file + ":" + a.integer(0), place -> new LinkedHashMap<>());
            if (!a.has(1)) {
                parts.clear();
                return true;
            }
            parts.put(a.text(1), a.get(2));
            return a.get(2);
        });
    }

    Map<String, String> valuesAt(String file, int line) {
        Map<String, String> shown = new LinkedHashMap<>();
        new LinkedHashMap<>(byPlace.getOrDefault(file + ":" + line, Map.of())).forEach((source, value) -> {
            if (!(value instanceof Approx) && !(value instanceof PyType)) {
                shown.put(source, show(value));
            }
        });
        return shown;
    }

    private String show(Object value) {
        vm.setBudget(Limits.BUDGET_PER_SECOND);
        try {
            String text = vm.repr(value);
            return text.length() > MAX_VALUE_LENGTH ? text.substring(0, MAX_VALUE_LENGTH) + "…" : text;
        } catch (PyError unprintable) {
            return "<" + Py.typeName(value) + ">";
        }
    }
}
