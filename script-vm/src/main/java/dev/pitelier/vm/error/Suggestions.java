package dev.pitelier.vm.error;

import dev.pitelier.vm.interpreter.PyTraceback;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.spelling.Spelling;
import java.util.ArrayList;
import java.util.List;

/** The hint after an uncaught error's message: a near name, a forgotten {@code self}, a forgotten import. */
final class Suggestions {
    private static final List<String> COMMON_MODULES =
            List.of("math", "random", "time", "json", "re", "sys", "itertools", "collections", "pite");

    private Suggestions() {}

    static String hint(Vm vm, PyException exception) {
        if (exception.detail("hint", Py.NONE) instanceof PyStr hint) {
            return ". " + hint.value();
        }
        if (!(exception.detail("member", exception.detail("name", Py.NONE)) instanceof PyStr wrong)) {
            return "";
        }
        List<String> candidates = new ArrayList<>();
        PyTraceback at = PyTraceback.of(exception);
        if (exception.type().isSubtypeOf(Errors.NAME_ERROR) && at != null) {
            if (COMMON_MODULES.contains(wrong.value())) {
                return ". Did you forget to import '" + wrong + "'?";
            }
            while (at.inner != null) {
                at = at.inner;
            }
            candidates.addAll(at.routine.code.localNames());
            candidates.addAll(at.routine.globals.stringKeys());
            candidates.addAll(vm.modules.builtins().stringKeys());
        } else if (exception.detail("obj", Py.NONE) != Py.NONE) {
            candidates = Attributes.names(exception.detail("obj", Py.NONE));
        }
        String nearest = Spelling.nearest(wrong.value(), candidates);
        return nearest == null ? "" : ". Did you mean: '" + nearest + "'?";
    }
}
