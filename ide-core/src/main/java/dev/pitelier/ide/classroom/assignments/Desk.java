package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.classroom.classes.SchoolClass;
import java.time.Instant;
import java.util.Optional;

/** A copy with all that surrounds it, as one of its authors or teachers sees it. {@code due} includes any extension. */
public record Desk(SchoolClass schoolClass, Assignment assignment, Work work, Optional<Instant> due) {}
