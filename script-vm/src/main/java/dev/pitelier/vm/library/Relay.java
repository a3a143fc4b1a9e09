package dev.pitelier.vm.library;

import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** {@code _itertools.Relay}: the base of an iterator class whose items come from a generator. */
final class Relay extends PyIterator {
    static final PyType TYPE = PyType.<Relay>define("_itertools.Relay", t -> {
        PyIterator.declareHooks(t);
        t.allocator(Relay::new);
        t.action1("_relay", (vm, self, source) -> self.source = vm.iter(source));
    });

    private @Nullable Object source;

    private Relay(PyType type) {
        super(type);
    }

    @Override
    public @Nullable Object next(Vm vm) {
        vm.enter();
        try {
            return source == null ? null : vm.next(source);
        } finally {
            vm.leave();
        }
    }
}
