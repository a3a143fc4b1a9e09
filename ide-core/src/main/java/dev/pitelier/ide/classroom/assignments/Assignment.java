package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.ProjectId;
import java.time.Instant;
import java.util.Optional;

/**
 * A task for a class.
 *
 * @param instructions Markdown
 * @param starter the teachers' project, with the checks in {@code tests/} and the hidden ones in {@code tests/hidden/}
 * @param published the starter's commit that students get. Until there is one, they do not see the assignment
 */
public record Assignment(
        AssignmentId id,
        ClassId schoolClass,
        String title,
        String instructions,
        ProjectId starter,
        Optional<String> published,
        Optional<Instant> due) {}
