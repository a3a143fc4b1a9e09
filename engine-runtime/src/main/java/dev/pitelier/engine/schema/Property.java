package dev.pitelier.engine.schema;

import java.util.List;

/**
 * A stored property of a node type, or a project setting. Declare it as a constant with one of the factories and the
 * methods that return {@code Property}; it is frozen once a {@link NodeType} takes it.
 */
public final class Property {
    private static final int UNPLACED = -1;

    private final String name;
    private final PropertyType type;
    private final Value defaultValue;
    private String doc = "";
    private int level = ApiLevel.PITE;
    private Hint hint = Hint.NONE;
    private List<String> choices = List.of();
    private double min = Double.NEGATIVE_INFINITY;
    private double max = Double.POSITIVE_INFINITY;
    private boolean stored = true;
    private boolean readOnly;
    private int index = UNPLACED;
    private int slot = UNPLACED;

    private Property(String name, PropertyType type, Value defaultValue) {
        this.name = name;
        this.type = type;
        this.defaultValue = defaultValue;
    }

    /** A property of any type. The default must be of that type. */
    public static Property of(String name, PropertyType type, Value defaultValue) {
        Value value = type.coerce(defaultValue);
        if (value == null) {
            throw new IllegalArgumentException("The default of " + name + " must be " + type.description());
        }
        return new Property(name, type, value);
    }

    public static Property bool(String name, boolean value) {
        return of(name, PropertyType.BOOL, new Value.Bool(value));
    }

    public static Property integer(String name, long value) {
        return of(name, PropertyType.INT, new Value.Int(value));
    }

    public static Property number(String name, double value) {
        return of(name, PropertyType.NUMBER, new Value.Real(value));
    }

    public static Property text(String name, String value) {
        return of(name, PropertyType.TEXT, new Value.Text(value));
    }

    public static Property vector(String name, double x, double y) {
        return of(name, PropertyType.VEC2, new Value.Vec(x, y));
    }

    public static Property color(String name, int rgba) {
        return of(name, PropertyType.COLOR, new Value.Color(rgba));
    }

    /** An empty list of {@link PropertyType#POINTS} or {@link PropertyType#NAMES}. */
    public static Property list(String name, PropertyType type) {
        return of(name, type, new Value.Items(List.of()));
    }

    /** Text that is one of the choices; the first is the default. */
    public static Property choice(String name, String... choices) {
        return text(name, choices[0]).oneOf(List.of(choices));
    }

    /** Sets the sentence that tooltips, hovers and the reference show. */
    public Property describedAs(String sentence) {
        open().doc = sentence;
        return this;
    }

    /** Sets the {@link ApiLevel} that brought it. */
    public Property since(int apiLevel) {
        open().level = apiLevel;
        return this;
    }

    public Property hinted(Hint meaning) {
        open().hint = meaning;
        return this;
    }

    public Property oneOf(List<String> allowed) {
        open().choices = List.copyOf(allowed);
        return this;
    }

    /** Sets the range that editors offer. The engine itself accepts any finite number. */
    public Property between(double lowest, double highest) {
        open().min = lowest;
        max = highest;
        return this;
    }

    public Property atLeast(double lowest) {
        return between(lowest, Double.POSITIVE_INFINITY);
    }

    /** Keeps it out of scene files and the inspector. */
    public Property scriptOnly() {
        open().stored = false;
        return this;
    }

    /** Lets only the engine write it, which also keeps it out of scene files. */
    public Property readOnly() {
        scriptOnly().readOnly = true;
        return this;
    }

    public String name() {
        return name;
    }

    public PropertyType type() {
        return type;
    }

    /** The default where it is declared. A subtype may change it: see {@link NodeType#defaultOf}. */
    public Value defaultValue() {
        return defaultValue;
    }

    public String doc() {
        return doc;
    }

    /** The level where it is declared. A subtype may have had it earlier: see {@link NodeType#levelOf}. */
    public int level() {
        return level;
    }

    public Hint hint() {
        return hint;
    }

    /** The allowed texts, or none when any text will do. */
    public List<String> choices() {
        return choices;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    /** Whether scene files and the inspector have it. */
    public boolean isStored() {
        return stored;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    /** Its place in {@link NodeType#properties()}, the same in every subtype. */
    public int index() {
        return index;
    }

    /** Its offset in a node's row of numbers, or of objects when {@link PropertyType#width()} is zero. */
    public int slot() {
        return slot;
    }

    void place(int newIndex, int newSlot) {
        open().index = newIndex;
        slot = newSlot;
    }

    private Property open() {
        if (index != UNPLACED) {
            throw new IllegalStateException(name + " already belongs to a node type. Declare a new Property.");
        }
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
