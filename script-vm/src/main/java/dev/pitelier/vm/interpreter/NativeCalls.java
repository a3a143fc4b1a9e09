package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;

/** Calls a native function from registers, with no array or boxing that its body does not need. */
final class NativeCalls {
    private NativeCalls() {}

    static void call(Vm vm, NativeFunction function, Operand arguments, int count, Slot result) {
        NativeFunction.Shortcut shortcut = function.shortcut;
        if (shortcut != null && count <= 2 && (function.shortcutArities & (1 << count)) != 0) {
            Slot x = count == 0 ? result : arguments.slot;
            if (shortcut.call(result, x, count == 2 ? arguments.next.slot : x)) {
                return;
            }
        }
        PyType owner = function.owner;
        if (owner == null) {
            result.set(invoke(vm, function, function, arguments, count));
        } else if (count > 0
                && arguments.slot.tag == Slot.REFERENCE
                && arguments.slot.ref instanceof PyObject self
                && (self.shape.type == owner
                        || (!(self instanceof PyNumber) && self.type().isSubtypeOf(owner)))) {
            result.set(invoke(vm, function, self, arguments.next, count - 1));
        } else {
            result.set(function.call(vm, Operand.values(arguments, count), Py.NO_KEYWORDS));
        }
    }

    private static Object invoke(Vm vm, NativeFunction function, Object self, Operand arguments, int count) {
        if (count == 1 && function.body1 != null) {
            return function.body1.call(vm, self, arguments.slot.get());
        }
        if (count == 0 && function.body0 != null) {
            return function.body0.call(vm, self);
        }
        if (count == 2 && function.body2 != null) {
            return function.body2.call(vm, self, arguments.slot.get(), arguments.next.slot.get());
        }
        return function.invoke(
                vm, self, count == 0 ? PyObject.NO_VALUES : Operand.values(arguments, count), Py.NO_KEYWORDS);
    }
}
