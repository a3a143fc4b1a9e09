package dev.pitelier.assets.importing.files;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A part of a foreign JSON or XML file. A value of the wrong kind is a {@link ProblemException} that names the file and, for XML, the line. */
public record Element(ForeignFile file, JsonNode json) {
    /** The key under which an XML reader notes an element's line. */
    public static final String LINE = "#line";

    /** Sums and products of numbers below this stay finite. */
    private static final double LARGEST = 1e15;

    public boolean has(String key) {
        return json.hasNonNull(key);
    }

    public Element get(String key) {
        return new Element(file, json.path(key));
    }

    public List<Element> list(String key) {
        return json.path(key).valueStream().map(item -> new Element(file, item)).toList();
    }

    public String text(String key, String otherwise) {
        return has(key) && json.path(key).isValueNode() ? json.path(key).asString() : otherwise;
    }

    public double number(String key, double otherwise) {
        if (!has(key)) return otherwise;
        try {
            double number = Double.parseDouble(text(key, ""));
            if (Math.abs(number) < LARGEST) return number;
        } catch (NumberFormatException notOne) {
            // Reported below, as one out of range is.
        }
        throw problem(key + " should be a number, not \"" + text(key, "a list") + "\"");
    }

    public int integer(String key, int min, int max, int otherwise) {
        double number = number(key, otherwise);
        if (number < min || number > max || number != Math.rint(number))
            throw problem(key + (has(key) ? " should be a whole number from " + min + " to " + max : " is missing"));
        return (int) number;
    }

    public boolean flag(String key, boolean otherwise) {
        return has(key) ? Set.of("true", "1").contains(text(key, "")) : otherwise;
    }

    public ProblemException problem(String message) {
        return problem(message, "Save it again from the program that made it.");
    }

    public ProblemException problem(String message, String fix) {
        return new ProblemException(
                Diagnostic.Kind.ASSET,
                new Location(file.name().path(), null, json.path(LINE).asInt(0), 0, 0),
                message,
                fix);
    }
}
