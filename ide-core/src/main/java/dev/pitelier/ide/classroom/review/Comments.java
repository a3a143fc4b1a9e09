package dev.pitelier.ide.classroom.review;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.classroom.assignments.Desks;
import dev.pitelier.ide.classroom.classes.ClassEvents;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Remarks on a copy's lines and nodes, between its authors and its teachers. Methods throw {@link Refusal}. */
public final class Comments {
    private static final int MAX_LENGTH = 4_000;
    private static final int MAX_COMMENTS = 500;
    private static final int MAX_QUOTE_LENGTH = 200;
    private static final int MAX_NAME_LENGTH = 1_000;

    /**
     * What a comment is about.
     *
     * @param path empty for the work as a whole
     * @param line counted from 1, or 0
     * @param quote that line's text, or that node's name, when the comment was written
     */
    public record Place(String path, int line, String quote, String node) {
        public static final Place NOWHERE = new Place("", 0, "", "");

        public static Place at(ResPath path, String text, int line) {
            return new Place(
                    path.path(),
                    line,
                    text.lines()
                            .skip(Math.max(0, line - 1))
                            .findFirst()
                            .map(Place::quoted)
                            .orElse(""),
                    "");
        }

        public static Place on(ResPath scene, String node, String name) {
            return new Place(scene.path(), 0, quoted(name), node);
        }

        /** Where the line is in a later text: the nearest one that reads the same, or else the same number. */
        public int lineIn(String text) {
            List<String> lines = text.lines().toList();
            return IntStream.rangeClosed(1, lines.size())
                    .filter(at -> quoted(lines.get(at - 1)).equals(quote))
                    .boxed()
                    .min(Comparator.comparingInt(at -> Math.abs(at - line)))
                    .orElse(line);
        }

        private static String quoted(String line) {
            return Words.cut(line.strip(), MAX_QUOTE_LENGTH);
        }
    }

    /** One remark. */
    public record Comment(String id, Account author, Place place, String body, Instant time) {}

    private final Database database;
    private final Desks desks;
    private final ClassEvents events;

    public Comments(Database database, Desks desks, ClassEvents events) {
        this.database = database;
        this.desks = desks;
        this.events = events;
    }

    /** Oldest first. */
    public List<Comment> list(Account account, ProjectId project) {
        desks.require(account, project);
        return database.sql()
                .sql("""
                SELECT a.*, c.id AS comment_id, c.file_path, c.line_number, c.line_text, c.node_id, c.body, c.created_at AS written_at
                FROM work_comment c JOIN account a ON a.id = c.author_id WHERE c.project_id = ? ORDER BY c.created_at""")
                .param(project.value())
                .query((row, n) -> new Comment(
                        row.getString("comment_id"),
                        Accounts.read(row),
                        new Place(
                                row.getString("file_path"),
                                row.getInt("line_number"),
                                row.getString("line_text"),
                                row.getString("node_id")),
                        row.getString("body"),
                        Instant.ofEpochMilli(row.getLong("written_at"))))
                .list();
    }

    public void add(Account author, ProjectId project, Place place, String body) {
        if (list(author, project).size() >= MAX_COMMENTS) {
            throw Refusal.tooLarge("That is past the limit of " + MAX_COMMENTS + " comments. Delete some first.");
        }
        if (body.isBlank()) {
            throw Refusal.invalid("Write the comment first.");
        }
        database.change(
                """
                INSERT INTO work_comment (id, project_id, author_id, file_path, line_number, line_text, node_id, body, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                Tokens.random(16),
                project.value(),
                author.id().value(),
                Words.cut(place.path, MAX_NAME_LENGTH),
                place.line,
                place.quote,
                Words.cut(place.node, MAX_NAME_LENGTH),
                Words.text("A comment", body, MAX_LENGTH),
                System.currentTimeMillis());
        events.changed(project);
    }

    /** A teacher may delete any, and a student their own. */
    public void delete(Account account, ProjectId project, Comment comment) {
        if (!comment.author.id().equals(account.id())) {
            desks.requireTeacher(account, project);
        }
        database.change("DELETE FROM work_comment WHERE id = ? AND project_id = ?", comment.id, project.value());
        events.changed(project);
    }
}
