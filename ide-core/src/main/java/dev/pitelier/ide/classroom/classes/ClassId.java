package dev.pitelier.ide.classroom.classes;

import java.io.Serializable;

/** A class's name for life. */
public record ClassId(String value) implements Serializable {
    @Override
    public String toString() {
        return value;
    }
}
