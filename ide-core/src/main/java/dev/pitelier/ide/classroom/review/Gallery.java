package dev.pitelier.ide.classroom.review;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.classroom.assignments.Desks;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.assignments.Works;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The games that a teacher has put up for the class to play. Nobody outside it can. Methods throw {@link Refusal}. */
public final class Gallery {
    private static final String PACK = "gallery.pack";

    /** One game. */
    public record Exhibit(ProjectId project, String assignment, String authors, boolean hasPicture) {}

    private final Ide ide;
    private final Classes classes;
    private final Assignments assignments;
    private final Desks desks;
    private final Works works;

    public Gallery(Ide ide, Classes classes, Assignments assignments, Desks desks, Works works) {
        this.ide = ide;
        this.classes = classes;
        this.assignments = assignments;
        this.desks = desks;
        this.works = works;
    }

    public List<Exhibit> list(Account member, ClassId id) {
        return assignments.list(member, id).stream()
                .flatMap(assignment -> works.of(assignment.id()).stream()
                        .filter(Work::inGallery)
                        .map(work -> new Exhibit(
                                work.project(),
                                assignment.title(),
                                work.authorNames(),
                                Files.exists(pictureOf(work.project())))))
                .toList();
    }

    /** Puts up the game and its picture as they are now, so later edits show the class nothing that the teacher has not seen. */
    public void add(Account teacher, ProjectId project) {
        Desk desk = desks.requireTeacher(teacher, project);
        try {
            AtomicFiles.write(
                    packOf(project),
                    PackFormat.write(PackBuilder.release(ide.sessions().files(project))));
            if (ide.projects().hasThumbnail(project)) {
                AtomicFiles.write(pictureOf(project), ide.projects().thumbnail(teacher, project));
            }
        } catch (ProblemException e) {
            throw Refusal.of(e);
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
        set(desk, true);
    }

    public void remove(Account teacher, ProjectId project) {
        set(desks.requireTeacher(teacher, project), false);
    }

    public byte[] pack(Account member, ClassId id, ProjectId project) {
        return read(member, id, project, packOf(project));
    }

    public byte[] picture(Account member, ClassId id, ProjectId project) {
        return read(member, id, project, pictureOf(project));
    }

    private byte[] read(Account member, ClassId id, ProjectId project, Path file) {
        Refusal missing = Refusal.notFound("That game is not in the gallery.");
        if (list(member, id).stream().noneMatch(exhibit -> exhibit.project.equals(project))) {
            throw missing;
        }
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw missing;
        }
    }

    private void set(Desk desk, boolean shown) {
        ide.database()
                .change(
                        "UPDATE student_work SET in_gallery = ? WHERE project_id = ?",
                        shown,
                        desk.work().project().value());
        classes.changed(desk.schoolClass().id());
    }

    private Path packOf(ProjectId project) {
        return ide.sessions().folder(project).root().resolve(PACK);
    }

    private Path pictureOf(ProjectId project) {
        return ide.sessions().folder(project).root().resolve("gallery.png");
    }
}
