package dev.pitelier.ui.inspector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pitelier.engine.schema.Signature;
import dev.pitelier.ide.rules.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandlerTest {
    private static final Handler ENTERED =
            new Handler("self", "_on_body_entered", Signature.parse("body_entered(body: str)", ""));

    @Test
    void aReadyThatOnlyPassesGetsTheConnectionInItsPlace() {
        String written = ENTERED.addTo("""
                class Coin(pite.Area2D):
                    def _ready(self) -> None:
                        pass


                LIMIT = 3
                """, "Coin");
        assertEquals("""
                class Coin(pite.Area2D):
                    def _ready(self) -> None:
                        self.body_entered.connect(self._on_body_entered)

                    def _on_body_entered(self, body: str) -> None:
                        pass


                LIMIT = 3
                """, written);
        assertEquals(6, ENTERED.lineIn(written, "Coin"));
        assertEquals(written, ENTERED.addTo(written, "Coin"));
    }

    @Test
    void aScriptKeepsItsMarkItsTabsAndItsLineEnds() {
        assertEquals(
                """
                \uFEFFclass Coin(Pickup):
                    worth = 1

                    def _ready(self) -> None:
                        super()._ready()
                        self.body_entered.connect(self._on_body_entered)

                    def _on_body_entered(self, body: str) -> None:
                        pass
                """.replace("    ", "\t").replace("\n", "\r\n"),
                ENTERED.addTo("\uFEFFclass Coin(Pickup):\r\n\tworth = 1", ""));
    }

    @Test
    void theConnectionComesAfterAWholeLastBlock() {
        String written = ENTERED.addTo("class A(pite.Node):\n  def _ready(self):\n    if x:\n      y()\n", "A");
        assertTrue(written.contains("      y()\n    self.body_entered.connect("), written);
    }

    @Test
    void aScriptThatCannotTakeItIsRefused() {
        for (String script : List.of("class A(:", "class B(pite.Node):\n    pass\n", "class A(pite.Node): pass\n")) {
            assertThrows(Refusal.class, () -> ENTERED.addTo(script, "A"), script);
        }
    }
}
