package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.vm.object.Vm;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class ClosureMemoryTest {
    @Test
    void aClosureDoesNotKeepThoseOfEarlierCallsAlive() {
        TestGame game = new TestGame().module("res://maker.py", """
                def make():
                    count = 1
                    return lambda: count
                """);
        Vm vm = game.game().app().get(Scripting.class).vm();
        Object maker = vm.importModule("maker");
        WeakReference<Object> firstCell =
                new WeakReference<>(vm.getItem(vm.getAttr(vm.callMethod(maker, "make"), "__closure__"), 0));
        Object latest = null;
        for (int i = 0; i < 5; i++) {
            latest = vm.callMethod(maker, "make");
        }

        System.gc();
        assertThat(firstCell.get()).isNull();
        assertThat(vm.call(latest)).isEqualTo(1);
    }
}
