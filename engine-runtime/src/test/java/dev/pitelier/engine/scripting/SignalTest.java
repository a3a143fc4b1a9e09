package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignalTest {
    private static TestGame game(String statements) {
        TestGame game = new TestGame();
        game.root().script("""
                class Ship(pite.Node2D):
                    hit = pite.signal(int, "float")
                    sunk: pite.signal()
                    def method(self, *values):
                        print("method", *values)
                    def _ready(self):
                """ + statements.indent(8));
        return game;
    }

    @Test
    void plainCallablesRunBeforeMethodsAndAnIntWidens() {
        assertThat(game("""
                self.hit.connect(self.method)
                self.hit.connect(lambda a, b: print("plain", a, b))
                self.hit.connect(print, once=True)
                self.hit.emit(1, 2)
                self.hit.disconnect(self.method)
                self.hit.emit(3, 4)
                print(self.hit.is_connected(self.method))
                """).console()).containsExactly("plain 1 2.0", "1 2.0", "method 1 2.0", "plain 3 4.0", "False");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "True, 1.0", "1, True", "1.5, 1.0", "1, 'a'"})
    void aWrongPayloadIsAValueError(String values) {
        assertThat(game("self.hit.emit(" + values + ")").messages())
                .singleElement()
                .asString()
                .contains("ValueError", "signal hit");
    }

    @Test
    void aFailingHandlerSkipsTheRestAndIsPlacedAtItsOwnLine() {
        TestGame game = game("""
                self.sunk.connect(lambda: 1 / 0)
                self.sunk.connect(self.method)
                self.sunk.emit()
                """);

        assertThat(game.printed()).isEmpty();
        assertThat(game.messages())
                .singleElement()
                .asString()
                .contains("root.py:8: ValueError: a handler of sunk failed with ZeroDivisionError");
    }

    @Test
    void handlersMayDisconnectConnectAndFreeDuringAnEmit() {
        assertThat(game("""
                victim = self.add_child(Victim())
                def first():
                    print("first")
                    self.sunk.disconnect(first)
                    self.sunk.connect(lambda: print("late"))
                    victim.queue_free()
                self.sunk.connect(first)
                self.sunk.connect(lambda: print("second"))
                self.sunk.connect(victim.hear)
                self.sunk.connect(victim.closure())
                self.sunk.emit()
                pite.after(0.05, self.sunk.emit)
                """.replace("victim = ", """
                class Victim(pite.Node):
                    def hear(self):
                        print("victim")
                    def closure(self):
                        return lambda: print("closure", self.name)
                victim =\s""")).step(5).console())
                .containsExactly("first", "second", "closure Victim", "victim", "second", "late");
    }

    @Test
    void aSignalThatEmitsItselfGivesOneMessage() {
        assertThat(game("""
                self.sunk.connect(lambda: self.sunk.emit())
                self.sunk.emit()
                """).step(1).messages())
                .singleElement()
                .asString()
                .contains("root.py:8", "the signal sunk keeps emitting itself");
    }

    @Test
    void eachInstanceOfAnyClassHasItsOwnSignal() {
        assertThat(game("""
                class Bus:
                    rang = pite.signal(pite.Node)
                a, b = Bus(), Bus()
                a.rang.connect(print)
                b.rang.emit(self)
                a.rang.emit(self)
                """).console()).containsExactly("<Ship \"root\">");
    }

    @Test
    void aTimerCarriesItsRemainderAndAOneShotStops() {
        TestGame game = game("""
                self.add_child(pite.Timer(wait_time=0.025)).timeout.connect(lambda: print("again", pite.frame()))
                self.add_child(pite.Timer(wait_time=0.05, one_shot=True)).timeout.connect(lambda: print("once", pite.frame()))
                """);

        assertThat(game.step(7).console()).containsExactly("again 2", "again 3", "once 3", "again 5", "again 6");
    }
}
