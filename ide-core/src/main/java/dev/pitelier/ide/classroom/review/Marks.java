package dev.pitelier.ide.classroom.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.classroom.assignments.Desks;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Marks, and the gradebook. Methods throw {@link Refusal}. */
public final class Marks {
    private static final int MAX_MARK_LENGTH = 20;
    private static final int MAX_FEEDBACK_LENGTH = 4_000;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    /** One student's line, with a tile for each of the published assignments. */
    public record Line(Account student, List<Wall.Tile> tiles) {}

    /** Every student against every published assignment. */
    public record Gradebook(List<Assignment> assignments, List<Line> lines) {}

    private final Ide ide;
    private final Classes classes;
    private final Assignments assignments;
    private final Desks desks;
    private final Wall wall;

    public Marks(Ide ide, Classes classes, Assignments assignments, Desks desks, Wall wall) {
        this.ide = ide;
        this.classes = classes;
        this.assignments = assignments;
        this.desks = desks;
        this.wall = wall;
    }

    /** The authors see both at once. A mark is any short text, since schools differ. */
    public void set(Account teacher, ProjectId project, String mark, String feedback) {
        Desk desk = desks.requireTeacher(teacher, project);
        ide.database()
                .change(
                        "UPDATE student_work SET mark = ?, feedback = ? WHERE project_id = ?",
                        Words.line("A mark", mark, 0, MAX_MARK_LENGTH),
                        Words.text("Feedback", feedback, MAX_FEEDBACK_LENGTH),
                        project.value());
        desk.work()
                .authors()
                .forEach(author -> ide.accounts()
                        .audit()
                        .note(
                                teacher.id().value(),
                                AuditLog.Deed.WORK_MARKED,
                                author.id().value(),
                                desk.assignment().title()));
        classes.changed(desk.schoolClass().id());
    }

    public Gradebook gradebook(Account teacher, ClassId id) {
        List<Account> students = classes.students(teacher, id);
        List<Assignment> published = assignments.list(teacher, id).stream()
                .filter(assignment -> assignment.published().isPresent())
                .toList();
        List<List<Wall.Tile>> walls = published.stream()
                .map(assignment -> wall.tiles(teacher, assignment.id()))
                .toList();
        return new Gradebook(
                published,
                students.stream()
                        .map(student -> new Line(
                                student,
                                walls.stream()
                                        .flatMap(List::stream)
                                        .filter(tile -> tile.students().contains(student))
                                        .toList()))
                        .toList());
    }

    /** UTF-8 with a byte order mark, without which Excel garbles accents. */
    public byte[] csv(Account teacher, ClassId id, ZoneId zone) {
        Gradebook book = gradebook(teacher, id);
        var head = new ArrayList<>(List.of("Name", "Username"));
        book.assignments.forEach(
                assignment -> Stream.of("mark", "checks passed", "checks", "handed in", "late", "feedback")
                        .forEach(column -> head.add(assignment.title() + ": " + column)));
        var out = new StringBuilder("\ufeff").append(row(head));
        for (Line line : book.lines) {
            var cells = new ArrayList<>(List.of(line.student.displayName(), line.student.username()));
            line.tiles.forEach(tile -> cells.addAll(cells(tile, zone)));
            out.append(row(cells));
        }
        return out.toString().getBytes(UTF_8);
    }

    private static List<String> cells(Wall.Tile tile, ZoneId zone) {
        Optional<Work.HandIn> handIn = tile.work().flatMap(Work::handIn);
        Optional<Report> checks = handIn.flatMap(Work.HandIn::checks);
        return List.of(
                tile.work().map(Work::mark).orElse(""),
                checks.map(report -> String.valueOf(report.passed())).orElse(""),
                checks.filter(report -> report.trouble().isEmpty())
                        .map(report -> String.valueOf(report.checks().size()))
                        .orElse(""),
                handIn.map(handed -> TIME.format(handed.time().atZone(zone))).orElse(""),
                tile.work().filter(work -> work.isLate(tile.due())).isPresent() ? "late" : "",
                tile.work().map(Work::feedback).orElse(""));
    }

    /**
     * An apostrophe keeps a spreadsheet from reading a cell as a formula. One goes after a semicolon, tab or line break too,
     * where a spreadsheet in another language would start a new cell.
     */
    private static String row(List<String> cells) {
        return CSVFormat.RFC4180.format(cells.stream()
                        .map(cell -> cell.replaceAll("(^|[;\\t\\r\\n])(?=[ \"]*[=+\\-@])", "$1'"))
                        .toArray())
                + "\r\n";
    }
}
