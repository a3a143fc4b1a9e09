package dev.pitelier.compiler.library;

import static dev.pitelier.compiler.library.Agreement.batchOf;
import static dev.pitelier.compiler.library.Agreement.fill;
import static dev.pitelier.compiler.library.Agreement.floats;
import static dev.pitelier.compiler.library.Agreement.integers;
import static dev.pitelier.compiler.library.Agreement.oneOf;
import static dev.pitelier.compiler.library.Agreement.upTo;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 1, shrinking = ShrinkingMode.OFF)
class StructTest {
    @Property(seed = "9")
    void valuesArePackedAndUnpackedAsByCPython(@ForAll("calls") List<String> cases) throws IOException {
        Agreement.check("""
                import struct
                def round_trip(layout, value):
                    try:
                        data = struct.pack(layout, value)
                    except struct.error:
                        return "refused"
                    return data, struct.unpack(layout, data)
                def unpack_noise(layout, seed):
                    return struct.unpack(layout, bytes(n * seed % 251 for n in range(1, 1 + struct.calcsize(layout))))
                """, cases);
    }

    @Provide
    Arbitrary<List<String>> calls() {
        Arbitrary<String> order = oneOf("¦@¦=¦<¦>¦!");
        Arbitrary<String> item = fill("%s%s", oneOf("¦¦¦2¦3¦ "), oneOf("x¦c¦b¦B¦?¦h¦H¦i¦I¦l¦L¦q¦Q¦n¦e¦f¦d¦s¦p¦0i"));
        Arbitrary<String> seed = Arbitraries.integers().between(1, 250).map(Object::toString);
        return batchOf(Arbitraries.oneOf(
                fill("round_trip('%s%s', %s)", order, oneOf("b¦B¦h¦H¦i¦I¦l¦L¦q¦Q¦?"), integers()),
                fill("round_trip('%s%s', %s)", order, oneOf("e¦f¦d"), floats()),
                fill("unpack_noise('%s%s', %s)", order, upTo(4, item, ""), seed)));
    }
}
