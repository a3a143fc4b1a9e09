package dev.pitelier.ui.fields;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pitelier.ide.rules.Refusal;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class NumberBoxTest {
    @Property(seed = "1", tries = 300)
    void whatIsShownReadsBackAsTheSameNumber(
            @ForAll @LongRange(min = -1_000_000_000_000L, max = 1_000_000_000_000L) long millionths) {
        double value = BigDecimal.valueOf(millionths, 6).doubleValue();
        assertEquals(value, NumberBox.parse(NumberBox.spell(value)));
    }

    @Test
    void aDecimalCommaReadsAsAPoint() {
        assertEquals(-1.5, NumberBox.parse(" -1,5 "));
    }

    @Test
    void whatIsNotAFiniteNumberIsRefused() {
        for (String typed : List.of("", "far", "NaN", "Infinity", "1e999", "1d", "0x10", "1,2,3")) {
            assertThrows(Refusal.class, () -> NumberBox.parse(typed), typed);
        }
        assertThrows(Refusal.class, () -> NumberBox.parseWhole("1.5"));
    }
}
