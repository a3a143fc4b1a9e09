package dev.pitelier.headless.display;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a keyboard, a gamepad's buttons or buttons wired to a board, from a 64-bit Linux input device. */
public final class KeyDevice {
    /** An event is a time of 16 bytes, a type, a code and a value. */
    private static final int EVENT_BYTES = 24;

    private static final int KEY_EVENT = 1;

    /** The value that the kernel sends again and again while a key is held. A release is 0, and a press 1. */
    private static final int REPEAT = 2;

    /** The kernel numbers keys along the keyboard's rows. These are the first code of each. */
    private static final Map<Integer, String> ROWS =
            Map.of(2, "1234567890", 16, "QWERTYUIOP", 30, "ASDFGHJKL", 44, "ZXCVBNM");

    private KeyDevice() {}

    /** Passes on each press and release until the device ends. */
    public static void read(InputStream device, Consumer<InputEvent> events) throws IOException {
        for (byte[] bytes = device.readNBytes(EVENT_BYTES);
                bytes.length == EVENT_BYTES;
                bytes = device.readNBytes(EVENT_BYTES)) {
            ByteBuffer event = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
            Key key = event.getShort(16) == KEY_EVENT ? keyOf(event.getShort(18)) : null;
            int value = event.getInt(20);
            if (key != null && value != REPEAT) {
                events.accept(new InputEvent.KeyChange(key, value != 0));
            }
        }
    }

    private static @Nullable Key keyOf(int code) {
        for (Map.Entry<Integer, String> row : ROWS.entrySet()) {
            int place = code - row.getKey();
            if (place >= 0 && place < row.getValue().length()) {
                return Key.named(row.getValue().substring(place, place + 1));
            }
        }
        return switch (code) {
            case 1 -> Key.ESCAPE;
            case 14 -> Key.BACKSPACE;
            case 15 -> Key.TAB;
            case 28 -> Key.ENTER;
            case 29, 97 -> Key.CONTROL;
            case 42, 54 -> Key.SHIFT;
            case 56, 100 -> Key.ALT;
            case 57 -> Key.SPACE;
            case 103 -> Key.UP;
            case 105 -> Key.LEFT;
            case 106 -> Key.RIGHT;
            case 108 -> Key.DOWN;
            case 0x130 -> Key.PAD_A;
            case 0x131 -> Key.PAD_B;
            case 0x133 -> Key.PAD_X;
            case 0x134 -> Key.PAD_Y;
            case 0x136 -> Key.PAD_L;
            case 0x137 -> Key.PAD_R;
            case 0x13a -> Key.PAD_SELECT;
            case 0x13b -> Key.PAD_START;
            case 0x220 -> Key.PAD_UP;
            case 0x221 -> Key.PAD_DOWN;
            case 0x222 -> Key.PAD_LEFT;
            case 0x223 -> Key.PAD_RIGHT;
            default -> null;
        };
    }
}
