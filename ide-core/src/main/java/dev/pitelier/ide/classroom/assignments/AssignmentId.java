package dev.pitelier.ide.classroom.assignments;

import java.io.Serializable;

/** An assignment's name for life. */
public record AssignmentId(String value) implements Serializable {
    @Override
    public String toString() {
        return value;
    }
}
