package dev.pitelier.headless.display;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.headless.raster.SoftwareGraphics;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpanDisplayTest {
    private static final int WIDTH = 61;
    private static final int HEIGHT = 37;
    private static final int HEADER = 10;

    private final SoftwareGraphics graphics = new SoftwareGraphics(WIDTH, HEIGHT);
    private final Canvas canvas = new Canvas(graphics);

    private short[] drawAtRandom(Random random) {
        canvas.begin(random.nextInt(8) == 0 ? random.nextInt() | 0xff : 0x000000ff);
        for (int i = random.nextInt(12); i > 0; i--) {
            canvas.rectangle(
                    random.nextInt(-4, WIDTH),
                    random.nextInt(-4, HEIGHT),
                    random.nextInt(9),
                    random.nextInt(9),
                    random.nextInt());
        }
        canvas.end();
        short[] frame = new short[WIDTH * HEIGHT];
        for (int i = 0; i < frame.length; i++) {
            frame[i] = SpanDisplay.rgb565(graphics.pixel(i % WIDTH, i / WIDTH));
        }
        return frame;
    }

    @Property(seed = "1", tries = 40)
    void applyingTheSpansRebuildsEveryFrame(@ForAll long seed) throws IOException {
        ByteArrayOutputStream wire = new ByteArrayOutputStream();
        SpanDisplay display = new SpanDisplay(graphics, new SpanStream(wire, WIDTH, HEIGHT));
        Random random = new Random(seed);
        short[] screen = new short[WIDTH * HEIGHT];
        Arrays.fill(screen, (short) 0x1234);
        for (int frame = 0; frame < 10; frame++) {
            short[] expected = drawAtRandom(random);
            display.send();
            ByteBuffer bytes = ByteBuffer.wrap(wire.toByteArray())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .position(frame == 0 ? HEADER : 0);
            wire.reset();
            for (int y = bytes.getChar(); y != SpanStream.END_OF_FRAME; y = bytes.getChar()) {
                for (int at = y * WIDTH + bytes.getChar(), left = bytes.getChar(); left > 0; left--) {
                    screen[at++] = bytes.getShort();
                }
            }
            assertThat(screen).isEqualTo(expected);
            assertThat(bytes.hasRemaining()).isFalse();
        }
    }

    @Test
    void anUnchangedFrameCostsTwoBytes() throws IOException {
        ByteArrayOutputStream wire = new ByteArrayOutputStream();
        SpanDisplay display = new SpanDisplay(graphics, new SpanStream(wire, WIDTH, HEIGHT));
        display.send();
        assertThat(wire.toByteArray()).startsWith('P', 'T', 'S', 'P', 1, 0, WIDTH, 0, HEIGHT, 0);
        wire.reset();

        display.send();

        assertThat(wire.size()).isEqualTo(2);
    }

    @Test
    void aFramebufferFileHoldsTheLastFrame(@TempDir Path folder) throws IOException {
        Random random = new Random(3);
        try (Framebuffer framebuffer = new Framebuffer(folder.resolve("fb"), WIDTH)) {
            SpanDisplay display = new SpanDisplay(graphics, framebuffer);
            for (int frame = 0; frame < 10; frame++) {
                short[] expected = drawAtRandom(random);
                display.send();
                short[] held = new short[WIDTH * HEIGHT];
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("fb")))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asShortBuffer()
                        .get(held);
                assertThat(held).isEqualTo(expected);
            }
        }
    }

    @Test
    void coloursKeepTheirTopBits() {
        assertThat(IntStream.of(0xff0000, 0x00ff00, 0x0000ff, 0x080408).map(rgb -> SpanDisplay.rgb565(rgb) & 0xffff))
                .containsExactly(0xf800, 0x07e0, 0x001f, 0x0821);
    }

    @Test
    void keysComeFromAnInputDevice() throws IOException {
        ByteBuffer device = ByteBuffer.allocate(72).order(ByteOrder.nativeOrder());
        device.putShort(16, (short) 1).putShort(18, (short) 17).putInt(20, 1);
        device.putShort(64, (short) 1).putShort(66, (short) 57).putInt(68, 0);
        List<InputEvent> events = new ArrayList<>();

        KeyDevice.read(new ByteArrayInputStream(device.array()), events::add);

        assertThat(events)
                .containsExactly(
                        new InputEvent.KeyChange(Key.named("W"), true), new InputEvent.KeyChange(Key.SPACE, false));
    }

    @Test
    void aHeldKeyIsPressedOnlyOnce() throws IOException {
        ByteBuffer device = ByteBuffer.allocate(48).order(ByteOrder.nativeOrder());
        device.putShort(16, (short) 1).putShort(18, (short) 57).putInt(20, 1);
        device.putShort(40, (short) 1).putShort(42, (short) 57).putInt(44, 2);
        List<InputEvent> events = new ArrayList<>();

        KeyDevice.read(new ByteArrayInputStream(device.array()), events::add);

        assertThat(events).containsExactly(new InputEvent.KeyChange(Key.SPACE, true));
    }
}
