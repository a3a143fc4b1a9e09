package dev.pitelier.ide.classroom;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.assignments.Copies;
import dev.pitelier.ide.classroom.assignments.Desks;
import dev.pitelier.ide.classroom.assignments.HandIns;
import dev.pitelier.ide.classroom.assignments.Keys;
import dev.pitelier.ide.classroom.assignments.Publishing;
import dev.pitelier.ide.classroom.assignments.Works;
import dev.pitelier.ide.classroom.checks.CheckQueue;
import dev.pitelier.ide.classroom.checks.CheckRun;
import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.classroom.checks.TestRuns;
import dev.pitelier.ide.classroom.classes.ClassEvents;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ide.classroom.review.Comments;
import dev.pitelier.ide.classroom.review.Gallery;
import dev.pitelier.ide.classroom.review.Marks;
import dev.pitelier.ide.classroom.review.Wall;
import dev.pitelier.ide.projects.HeldProjects;
import dev.pitelier.ide.storage.DataFolder;

/** Everything that teachers and students do, over one IDE. */
public final class School implements AutoCloseable {
    private final ClassEvents events = new ClassEvents();
    private final Grader grader;
    private final Classes classes;
    private final Enrolment enrolment;
    private final Assignments assignments;
    private final Desks desks;
    private final Copies copies;
    private final CheckQueue queue;
    private final TestRuns testRuns;
    private final HandIns handIns;
    private final Publishing publishing;
    private final Wall wall;
    private final Marks marks;
    private final Comments comments;
    private final Gallery gallery;

    /** @param graders how many check processes may run at once */
    public School(Ide ide, DataFolder data, Grader grader, int graders) {
        this.grader = grader;
        var held = new HeldProjects(ide.catalog(), ide.projects(), ide.sessions());
        var works = new Works(ide.database());
        var keys = new Keys(ide.database(), held);
        classes = new Classes(ide.database(), ide.accounts(), events, keys::handOut);
        enrolment = new Enrolment(ide.database(), ide.accounts(), classes);
        assignments = new Assignments(ide, classes, held);
        desks = new Desks(classes, assignments, works);
        copies = new Copies(ide, classes, assignments, works, held);
        queue = new CheckQueue(graders);
        var run = new CheckRun(grader, data.scratch());
        testRuns = new TestRuns(ide, run, queue);
        handIns = new HandIns(ide, desks, works, run, queue, events);
        publishing = new Publishing(ide, classes, assignments, works, copies, handIns);
        wall = new Wall(ide, classes, desks, works, handIns);
        marks = new Marks(ide, classes, assignments, desks, wall);
        comments = new Comments(ide.database(), desks, events);
        gallery = new Gallery(ide, classes, assignments, desks, works);
        handIns.resume();
    }

    public ClassEvents events() {
        return events;
    }

    public Classes classes() {
        return classes;
    }

    public Enrolment enrolment() {
        return enrolment;
    }

    public Assignments assignments() {
        return assignments;
    }

    public Desks desks() {
        return desks;
    }

    public Copies copies() {
        return copies;
    }

    public CheckQueue queue() {
        return queue;
    }

    public TestRuns testRuns() {
        return testRuns;
    }

    public HandIns handIns() {
        return handIns;
    }

    public Publishing publishing() {
        return publishing;
    }

    public Wall wall() {
        return wall;
    }

    public Marks marks() {
        return marks;
    }

    public Comments comments() {
        return comments;
    }

    public Gallery gallery() {
        return gallery;
    }

    /** Hand-ins that are still waiting are checked after the next start. */
    @Override
    public void close() {
        grader.stop();
        queue.close();
    }
}
