package dev.pitelier.ide.classroom.review;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.AssignmentId;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.classroom.assignments.Desks;
import dev.pitelier.ide.classroom.assignments.HandIns;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.assignments.Works;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** How each student is getting on, for the teacher. Methods throw {@link Refusal}. */
public final class Wall {
    private static final int MAX_ERROR_LENGTH = 300;

    /**
     * One student, or one group.
     *
     * @param error the last one that they met, or empty
     * @param picture changes when the game's picture does; 0 if there is none
     */
    public record Tile(
            List<Account> students,
            Optional<Work> work,
            Optional<Instant> due,
            String error,
            long picture,
            boolean checking) {
        public String names() {
            return students.stream().map(Account::displayName).collect(Collectors.joining(", "));
        }
    }

    private final Ide ide;
    private final Classes classes;
    private final Desks desks;
    private final Works works;
    private final HandIns handIns;
    /** Of use for minutes, so not stored. */
    private final Map<ProjectId, String> errors = new ConcurrentHashMap<>();

    public Wall(Ide ide, Classes classes, Desks desks, Works works, HandIns handIns) {
        this.ide = ide;
        this.classes = classes;
        this.desks = desks;
        this.works = works;
        this.handIns = handIns;
    }

    /** By name, so that a tile keeps its place. */
    public List<Tile> tiles(Account teacher, AssignmentId id) {
        Assignment assignment = desks.assignments().requireTeacher(teacher, id);
        List<Work> started = works.of(id);
        var placed = new HashSet<ProjectId>();
        var tiles = new ArrayList<Tile>();
        for (Account student : classes.students(teacher, assignment.schoolClass())) {
            Optional<Work> work =
                    started.stream().filter(copy -> copy.isBy(student)).findFirst();
            if (work.isEmpty() || placed.add(work.get().project())) {
                List<Account> students = work.map(Work::authors).orElse(List.of(student));
                Optional<ProjectId> project = work.map(Work::project);
                tiles.add(new Tile(
                        students,
                        work,
                        desks.assignments().dueFor(assignment, students),
                        project.map(errors::get).orElse(""),
                        project.map(copy -> ide.sessions()
                                        .folder(copy)
                                        .thumbnail()
                                        .toFile()
                                        .lastModified())
                                .orElse(0L),
                        project.filter(handIns::isChecking).isPresent()));
            }
        }
        return tiles;
    }

    /** An author's editor tells of its latest error, or with an empty one that it has none. */
    public void noteError(Account author, ProjectId project, String error) {
        if (desks.require(author, project).work().isBy(author)) {
            errors.compute(project, (copy, old) -> error.isEmpty() ? null : Words.cut(error, MAX_ERROR_LENGTH));
        }
    }

    public void setHand(Account account, ProjectId project, boolean raised) {
        Desk desk = desks.require(account, project);
        ide.database().change("UPDATE student_work SET hand_raised = ? WHERE project_id = ?", raised, project.value());
        classes.changed(desk.schoolClass().id());
    }

    /** Has the class follow a copy's author, and lets them read that copy meanwhile. */
    public void show(Account teacher, ProjectId project) {
        Desk desk = desks.requireTeacher(teacher, project);
        desk.schoolClass().requireOpen();
        classes.show(
                teacher,
                desk.schoolClass().id(),
                Optional.of(new SchoolClass.Shown(
                        project, desk.work().authors().getFirst().id())));
    }
}
