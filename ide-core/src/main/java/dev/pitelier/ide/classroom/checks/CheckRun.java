package dev.pitelier.ide.classroom.checks;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Plays a student's game under the teacher's tests. Whatever the student has put in {@code tests/} counts for nothing. */
public final class CheckRun {
    public static final String PACK = "game.pack";
    private static final String TESTS = "tests/";
    private static final String HIDDEN = TESTS + "hidden/";
    private static final int MAX_CHECKS = 200;
    private static final int MAX_WORDS = 600;

    private final Grader grader;
    private final Path scratch;

    public CheckRun(Grader grader, Path scratch) {
        this.grader = grader;
        this.scratch = scratch;
    }

    /** Whether a starter's file, by its path from the root, is for teachers alone. */
    public static boolean isHidden(String path) {
        return path.toLowerCase(Locale.ROOT).startsWith(HIDDEN);
    }

    private static boolean isTest(ResPath path) {
        return (path.path() + "/").toLowerCase(Locale.ROOT).startsWith(TESTS);
    }

    /** @param replays becomes the folder of the failed visible checks' replays, and of the {@link #PACK} that plays them */
    public Report run(ProjectFiles student, ProjectFiles starter, boolean withHidden, Path replays)
            throws IOException, InterruptedException {
        List<ResPath> tests = starter.list().stream()
                .filter(path -> isTest(path) && (withHidden || !isHidden(path.path())))
                .toList();
        if (tests.stream().noneMatch(path -> path.name().matches("test_.*\\.py"))) {
            return Report.of(List.of(), "");
        }
        Path work = scratch.resolve("check-" + Tokens.random(12));
        Path game = work.resolve("student-game");
        try {
            for (ResPath path : student.list()) {
                if (!isTest(path)) {
                    Disk.write(game, path, student.read(path));
                }
            }
            for (ResPath path : tests) {
                Disk.write(game, path, starter.read(path));
            }
            Path kept = Files.createDirectories(work.resolve("kept"));
            var checks = new ArrayList<Report.Check>();
            for (Grader.Result result : grader.run(game, work.resolve("replays")).stream()
                    .limit(MAX_CHECKS)
                    .toList()) {
                checks.add(describe(result, kept));
            }
            if (checks.stream().anyMatch(check -> !check.replay().isEmpty())) {
                Files.write(
                        kept.resolve(PACK),
                        PackFormat.write(PackBuilder.forPreview().build(student).pack()));
            }
            Disk.deleteTree(replays);
            Files.move(kept, replays);
            // The hidden ones ran first, being in a folder that sorts so.
            checks.sort(Comparator.comparing(Report.Check::hidden));
            return Report.of(checks, "");
        } catch (Refusal | ProblemException e) {
            return Report.of(
                    List.of(),
                    Words.cut(String.valueOf(e.getMessage()).replace(game.toString(), "the project"), MAX_WORDS));
        } finally {
            Disk.discard(work);
        }
    }

    private static Report.Check describe(Grader.Result result, Path kept) throws IOException {
        boolean hidden = isHidden(ResPath.of(result.file()).path());
        String replay = "";
        if (!hidden && result.replay().isPresent()) {
            replay = Tokens.random(12) + ".replay";
            Files.move(result.replay().get(), kept.resolve(replay));
        }
        String name = result.name().isEmpty()
                ? ResPath.of(result.file()).path()
                : result.name().replaceFirst("^(.*\\.)?test_*", "").replace('_', ' ');
        String why = result.message().replaceFirst("^(AssertionError|GameError|KeyError):? *", "");
        return new Report.Check(
                Words.cut(result.description().isEmpty() ? name : result.description(), MAX_WORDS),
                hidden,
                result.passed(),
                Words.cut(why.isEmpty() ? String.join("\n", result.values()) : why, MAX_WORDS),
                replay);
    }
}
