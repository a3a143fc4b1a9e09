package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Members;

/** The arithmetic that games need and {@code math} lacks. */
final class NumberFunctions {
    private NumberFunctions() {}

    static void declare(Members pite) {
        pite.function(
                        "clamp(value: NumberT, low: NumberT, high: NumberT) -> NumberT",
                        "The value, or the nearer of the two limits if it lies outside them.",
                        call -> call.opaque(
                                call.number(0) < call.number(1) ? 1 : call.number(0) > call.number(2) ? 2 : 0))
                .function(
                        "lerp(start: float, end: float, weight: float) -> float",
                        "Part of the way between two numbers: 0 is the start and 1 the end.",
                        call -> call.returning(call.number(0) + (call.number(1) - call.number(0)) * call.number(2)))
                .function(
                        "move_toward(value: float, target: float, step: float) -> float",
                        "The value, one step nearer to the target but never past it.",
                        call -> {
                            double gap = call.number(1) - call.number(0);
                            double step = call.number(2);
                            return call.returning(
                                    Math.abs(gap) <= step ? call.number(1) : call.number(0) + (gap < 0 ? -step : step));
                        });
    }
}
