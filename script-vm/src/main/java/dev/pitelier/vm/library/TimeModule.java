package dev.pitelier.vm.library;

import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import java.util.List;

/** {@code time}. All of its clocks are the host's one, which in a game is game time. */
final class TimeModule {
    private static final double NANOSECONDS = 1e9;
    private static final List<String> CALENDAR =
            List.of("asctime", "ctime", "gmtime", "localtime", "mktime", "strftime", "strptime");

    private TimeModule() {}

    static void declare(ModuleBuilder m) {
        for (String clock : List.of("time", "monotonic", "perf_counter", "process_time")) {
            m.def0(clock, vm -> vm.host.time());
            m.def0(clock + "_ns", vm -> Ints.truncate(PortableMath.rint(vm.host.time() * NANOSECONDS)));
        }
        m.def1("__getattr__", (vm, name) -> {
            PyError error = Attributes.missing(m.module, vm.str(name));
            throw CALENDAR.contains(vm.str(name))
                    ? error.withHint("Scripts have no calendar, only the seconds that time.time() gives")
                    : error;
        });
        m.def1("sleep", (vm, length) -> {
            double seconds = length instanceof Double real ? real : Ints.toDouble(vm.index(length));
            if (Double.isNaN(seconds) || seconds < 0) {
                throw Errors.value(
                        seconds < 0 ? "sleep length must be non-negative" : "Invalid value NaN (not a number)");
            }
            vm.host.sleep(seconds);
            return Py.NONE;
        });
    }
}
