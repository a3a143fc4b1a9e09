package dev.pitelier.engine.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key by its physical place on a US keyboard, a mouse button, or a gamepad's button or stick direction. */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    NUM0("0", "num0", "zero"),
    NUM1("1", "num1", "one"),
    NUM2("2", "num2", "two"),
    NUM3("3", "num3", "three"),
    NUM4("4", "num4", "four"),
    NUM5("5", "num5", "five"),
    NUM6("6", "num6", "six"),
    NUM7("7", "num7", "seven"),
    NUM8("8", "num8", "eight"),
    NUM9("9", "num9", "nine"),
    LEFT("ArrowLeft", "left", "arrow_left"),
    RIGHT("ArrowRight", "right", "arrow_right"),
    UP("ArrowUp", "up", "arrow_up"),
    DOWN("ArrowDown", "down", "arrow_down"),
    SPACE("Space", "space", ""),
    ENTER("Enter", "enter", "return"),
    ESCAPE("Escape", "escape", "esc"),
    TAB("Tab", "tab", ""),
    BACKSPACE("Backspace", "backspace", ""),
    SHIFT("Shift", "shift", ""),
    CONTROL("Control", "ctrl", "control"),
    ALT("Alt", "alt", ""),
    MOUSE_LEFT("MouseLeft", "mouse_left", "mouse1"),
    MOUSE_RIGHT("MouseRight", "mouse_right", "mouse2"),
    MOUSE_MIDDLE("MouseMiddle", "mouse_middle", "mouse3"),
    PAD_A("PadA", "pad_a", ""),
    PAD_B("PadB", "pad_b", ""),
    PAD_X("PadX", "pad_x", ""),
    PAD_Y("PadY", "pad_y", ""),
    PAD_L("PadL", "pad_l", ""),
    PAD_R("PadR", "pad_r", ""),
    PAD_SELECT("PadSelect", "pad_select", ""),
    PAD_START("PadStart", "pad_start", ""),
    PAD_LEFT("PadLeft", "pad_left", ""),
    PAD_RIGHT("PadRight", "pad_right", ""),
    PAD_UP("PadUp", "pad_up", ""),
    PAD_DOWN("PadDown", "pad_down", ""),
    PAD_AIM_LEFT("PadAimLeft", "pad_aim_left", ""),
    PAD_AIM_RIGHT("PadAimRight", "pad_aim_right", ""),
    PAD_AIM_UP("PadAimUp", "pad_aim_up", ""),
    PAD_AIM_DOWN("PadAimDown", "pad_aim_down", ""),
    WHEEL_UP("WheelUp", "wheel_up", ""),
    WHEEL_DOWN("WheelDown", "wheel_down", "");

    private final String fileName;
    private final String attribute;
    private final String alias;

    Key() {
        fileName = name();
        attribute = String.valueOf((char) (name().charAt(0) - 'A' + 'a'));
        alias = "";
    }

    Key(String fileName, String attribute, String alias) {
        this.fileName = fileName;
        this.attribute = attribute;
        this.alias = alias;
    }

    /** The key with this name from {@code input.pite.toml}, in any letter case; null if there is none. */
    public static @Nullable Key named(String name) {
        for (Key key : values()) {
            if (key.fileName.equalsIgnoreCase(name)) {
                return key;
            }
        }
        return null;
    }

    /** The keys of a binding such as {@code Shift+D}; null if any name is unknown. */
    public static @Nullable List<Key> chord(String binding) {
        List<Key> keys = new ArrayList<>();
        int start = 0;
        while (start <= binding.length()) {
            int plus = binding.indexOf('+', start);
            int end = plus < 0 ? binding.length() : plus;
            Key key = named(binding.substring(start, end).trim());
            if (key == null) {
                return null;
            }
            keys.add(key);
            start = end + 1;
        }
        return keys;
    }

    /** Its name in {@code input.pite.toml} and in input files. */
    public String fileName() {
        return fileName;
    }

    /** Its names after {@code pite.held.}, the usual one first. */
    public List<String> attributes() {
        return alias.isEmpty() ? List.of(attribute) : List.of(attribute, alias);
    }
}
