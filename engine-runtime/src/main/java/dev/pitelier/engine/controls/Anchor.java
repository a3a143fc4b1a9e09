package dev.pitelier.engine.controls;

/** Where in its parent's rectangle a control sticks: -1, 0 or 1 on each axis, and whether it stretches along it. */
enum Anchor {
    CENTER("center", 0, 0, false, false),
    TOP_LEFT("top_left", -1, -1, false, false),
    TOP("top", 0, -1, false, false),
    TOP_RIGHT("top_right", 1, -1, false, false),
    LEFT("left", -1, 0, false, false),
    RIGHT("right", 1, 0, false, false),
    BOTTOM_LEFT("bottom_left", -1, 1, false, false),
    BOTTOM("bottom", 0, 1, false, false),
    BOTTOM_RIGHT("bottom_right", 1, 1, false, false),
    TOP_WIDE("top_wide", 0, -1, true, false),
    BOTTOM_WIDE("bottom_wide", 0, 1, true, false),
    LEFT_TALL("left_tall", -1, 0, false, true),
    RIGHT_TALL("right_tall", 1, 0, false, true),
    FILL("fill", 0, 0, true, true);

    private static final Anchor[] ALL = values();

    final String spelling;
    final int x;
    final int y;
    final boolean wide;
    final boolean tall;

    Anchor(String spelling, int x, int y, boolean wide, boolean tall) {
        this.spelling = spelling;
        this.x = x;
        this.y = y;
        this.wide = wide;
        this.tall = tall;
    }

    static Anchor named(String spelling) {
        for (Anchor anchor : ALL) {
            if (anchor.spelling.equals(spelling)) {
                return anchor;
            }
        }
        return CENTER;
    }

    static String[] names() {
        String[] names = new String[ALL.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = ALL[i].spelling;
        }
        return names;
    }
}
