package dev.pitelier.bench.collab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.storage.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Status and commit in a project of 2,000 files, five of them changed, against command-line Git in a clone of it. Git's
 * time includes starting its process. Both sync what they commit.
 */
final class GitWork {
    private static final int FILES = 2_000;
    private static final int CHANGED = 5;
    private static final int ROUNDS = 30;

    private final Path clone;
    private final EditorSession session;
    private int edits;

    GitWork(Ide ide, Account owner, Path clone) throws IOException {
        this.clone = Files.createDirectories(clone);
        ProjectId project = ide.projects().createEmpty(owner, "Large").id();
        session = ide.sessions().visit(owner, project, Repositories.MAIN_BRANCH);
        session.change("Fill", draft -> IntStream.range(0, FILES).forEach(n -> draft.writeText(path(n), content(n))));
        session.versions().commit("Fill");
        git("clone", "--quiet", ide.sessions().folder(project).repository().toString(), ".");
    }

    private static ResPath path(int number) {
        return new ResPath("levels/world_" + number % 40 + "/script_" + number + ".py");
    }

    private static String content(int number) {
        return ("SPEED = " + number + "\n").repeat(150);
    }

    void run() {
        Versions versions = session.versions();
        compare("status of 2,000 files / git status", versions::changes, () -> git("status", "--porcelain"));
        compare(
                "commit of 5 of them / git commit",
                () -> versions.commit("Edit"),
                () -> git("commit", "--quiet", "--all", "--message=Edit"));
        session.close();
    }

    /** The first half of the rounds warms both up. */
    private void compare(String work, Runnable ours, Runnable theirs) {
        DoubleSupplier inIde = () -> time(session::add, ours);
        DoubleSupplier inGit = () -> time((label, files) -> files.forEach(this::writeInClone), theirs);
        var unused = Ratio.of(ROUNDS, inIde, inGit);
        Ratio.of(ROUNDS, inIde, inGit).printAtMost(work, "ms", 2);
    }

    private double time(BiConsumer<String, Map<ResPath, byte[]>> edit, Runnable work) {
        edits++;
        edit.accept(
                "Edit",
                IntStream.range(0, CHANGED)
                        .boxed()
                        .collect(Collectors.toMap(
                                GitWork::path,
                                n -> content(FILES + edits * CHANGED + n).getBytes(UTF_8))));
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private void writeInClone(ResPath path, byte[] content) {
        try {
            Disk.write(clone, path, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void git(String... arguments) {
        var command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Bench",
                "-c",
                "user.email=bench@example.org",
                "-c",
                "core.fsync=objects,reference",
                "-c",
                "gc.auto=0"));
        command.addAll(List.of(arguments));
        try {
            if (new ProcessBuilder(command)
                            .directory(clone.toFile())
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    != 0) {
                throw new IllegalStateException(String.join(" ", command) + " failed");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
