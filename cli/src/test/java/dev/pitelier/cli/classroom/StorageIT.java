package dev.pitelier.cli.classroom;

import static dev.pitelier.cli.classroom.TestClass.SCRIPT;
import static dev.pitelier.cli.classroom.TestClass.SOLUTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.cli.ide.ChildGrader;
import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Publishing;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.classroom.review.Comments;
import dev.pitelier.ide.people.PersonalData;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Dump;
import dev.pitelier.ide.storage.SettingsFile;
import dev.pitelier.ide.upkeep.Errands;
import dev.pitelier.testkit.Postgres;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** All that is stored, on both databases, through a move and through a backup. */
class StorageIT {
    private static final ResPath NOTES = ResPath.of("notes.txt");

    enum Kind {
        H2,
        POSTGRESQL
    }

    /** The parts of a server, without its web pages. */
    private record Instance(DataFolder data, Ide ide, School school, Errands errands) implements AutoCloseable {
        static Instance on(Path folder) {
            DataFolder data = DataFolder.open(folder);
            var ide = new Ide(data, Ide.Settings.DEFAULT, new ServedPlayer());
            return new Instance(data, ide, new School(ide, data, new ChildGrader(), 1), new Errands(ide, data));
        }

        @Override
        public void close() {
            errands.close();
            school.close();
            ide.close();
            data.close();
        }
    }

    @TempDir
    Path folder;

    private Instance start(Kind kind) throws IOException {
        if (kind == Kind.POSTGRESQL) {
            SettingsFile.write(
                    Files.createDirectories(folder.resolve("pitelier-data")).resolve("pitelier.properties"),
                    Database.SETTING,
                    Postgres.newDatabase());
        }
        Instance server = Instance.on(folder.resolve("pitelier-data"));
        assertThat(server.ide.database().isEmbedded()).isEqualTo(kind == Kind.H2);
        return server;
    }

    @ParameterizedTest
    @EnumSource
    void aClassLivesItsWholeLife(Kind kind) throws IOException {
        try (Instance server = start(kind)) {
            var at = new TestClass(server.ide, server.school);
            ProjectId copy = at.copyOf(at.ada);
            aMendedStarterIsMerged(at, copy);
            lateWorkIsMarkedUntilItsDeadlineIsExtended(at, copy);
            aResetKeepsHistory(at, copy);
            teachersDecideWhatStudentsMayDo(at, copy);
            aPersonIsExportedAndErased(at, copy);
            at.school.classes().setArchived(at.teacher, at.id, true);
            assertThatThrownBy(() -> at.write(at.ben, copy, NOTES, "more")).hasMessageContaining("not change it");
            at.school.publishing().deleteClass(at.teacher, at.id);
            assertThat(server.data.project("")).isEmptyDirectory();
        }
    }

    private static void aMendedStarterIsMerged(TestClass at, ProjectId copy) {
        ProjectId starter = at.assignment.starter();
        String original = at.read(at.ada, copy, SCRIPT);
        at.write(at.ada, copy, SCRIPT, SOLUTION);
        at.write(at.teacher, starter, SCRIPT, original.replace("400.0", "450.0").replace("Write your code", "Type"));
        at.write(at.teacher, starter, NOTES, "mended");
        at.write(at.teacher, starter, ResPath.of("tests/hidden/answers.txt"), "secret");

        assertThat(at.school
                        .publishing()
                        .publish(at.teacher, at.assignment.id())
                        .notes())
                .containsExactly(new Publishing.Note("Ada Lövelace", Set.of(SCRIPT.path()), ""));

        assertThat(at.read(at.ada, copy, SCRIPT)).isEqualTo(SOLUTION.replace("400.0", "450.0"));
        assertThat(at.ide.sessions().files(copy).list())
                .contains(NOTES)
                .noneMatch(path -> path.path().contains("hidden"));
    }

    private static void lateWorkIsMarkedUntilItsDeadlineIsExtended(TestClass at, ProjectId copy) {
        assertThat(at.handIn(at.ada).passed()).isEqualTo(5);
        at.school.marks().set(at.teacher, copy, "=1+1", "Good;@SUM(A1)");
        at.school.comments().add(at.teacher, copy, Comments.Place.at(SCRIPT, SOLUTION, 3), "Faster?");
        assertThat(at.school.comments().list(at.ada, copy).getFirst().place().lineIn("\n\n" + SOLUTION))
                .isEqualTo(5);
        Supplier<String> csv = () -> new String(at.school.marks().csv(at.teacher, at.id, ZoneOffset.UTC), UTF_8);
        assertThat(csv.get()).contains(",'=1+1,5,5,", ",late,Good;'@SUM(A1)");
        at.school
                .assignments()
                .extend(
                        at.teacher,
                        at.assignment.id(),
                        at.ada.id(),
                        Optional.of(Instant.now().plusSeconds(3600)));
        assertThat(csv.get()).doesNotContain(",late,");
    }

    private static void aResetKeepsHistory(TestClass at, ProjectId copy) {
        at.write(at.ada, copy, NOTES, "unsaved idea");
        at.school.copies().reset(at.teacher, copy);
        assertThat(at.read(at.ada, copy, SCRIPT)).contains("Type here");
        try (EditorSession session = at.open(at.ada, copy)) {
            assertThat(session.versions()
                            .files(session.versions().log(2).getLast().id())
                            .text(NOTES))
                    .isEqualTo("unsaved idea");
        }
    }

    private static void teachersDecideWhatStudentsMayDo(TestClass at, ProjectId copy) {
        Classes classes = at.school.classes();
        classes.setPaused(at.teacher, at.id, true);
        assertThatThrownBy(() -> at.write(at.ada, copy, NOTES, "typing")).hasMessageContaining("paused");
        classes.setPaused(at.teacher, at.id, false);

        at.school.wall().show(at.teacher, copy);
        assertThat(at.read(at.ben, copy, NOTES)).isEqualTo("mended");
        assertThat(at.school.desks().find(at.ben, copy)).isEmpty();
        classes.show(at.teacher, at.id, Optional.empty());
        assertThatThrownBy(() -> at.open(at.ben, copy)).hasMessageContaining("no such project");

        ProjectId own = at.ide.projects().createEmpty(at.ada, "Mine").id();
        assertThatThrownBy(() -> share(at, at.ada, own)).hasMessageContaining("Sharing is off");
        assertThatThrownBy(() -> at.ide.members().grant(at.ada, own, at.ben.username(), Access.VIEWER))
                .hasMessageContaining("Sharing is off");
        try (EditorSession session = at.open(at.ada, own)) {
            assertThatThrownBy(() -> session.branches().push()).hasMessageContaining("Sharing is off");
        }
        classes.setAllowsOutside(at.teacher, at.id, true);
        share(at, at.ada, own);
    }

    private static ShareLink share(TestClass at, Account account, ProjectId project) {
        try (EditorSession session = at.open(account, project)) {
            return session.versions().share(session.versions().log(1).getFirst().id());
        }
    }

    private void aPersonIsExportedAndErased(TestClass at, ProjectId copy) throws IOException {
        var people = new PersonalData(at.ide);
        try (OutputStream out = Files.newOutputStream(folder.resolve("ada.zip"))) {
            people.export(at.ada, at.ada.id(), out);
        }
        try (var zip = new ZipFile(folder.resolve("ada.zip").toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("records.json")).readAllBytes(), UTF_8))
                    .contains("Lövelace", "Faster?", "=1+1")
                    .doesNotContain("password");
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            "projects/move-" + copy + "/history.bundle", "projects/move-" + copy + "/files/notes.txt");
        }
        at.school.copies().group(at.teacher, at.assignment.id(), Set.of(at.ada.id(), at.ben.id()));
        Account administrator = at.newAccount(Account.Role.ADMINISTRATOR);
        assertThatThrownBy(() -> people.erase(administrator, at.teacher.id())).hasMessageContaining("only teacher");

        people.erase(administrator, at.ada.id());

        assertThat(at.copyOf(at.ben)).isEqualTo(copy);
        assertThat(records(at.ide))
                .noneMatch(row -> row.contains("Lövelace") || row.contains("ada.l") || row.contains("Mine"));
        assertThat(at.ide.accounts().audit().latest(administrator.username(), 1))
                .singleElement()
                .matches(entry -> entry.deed() == AuditLog.Deed.ACCOUNT_ERASED
                        && entry.subject().isEmpty());
    }

    private List<String> records(Ide ide) throws IOException {
        Path dump = folder.resolve("dump");
        Dump.write(ide.database(), dump);
        return Files.readAllLines(dump).stream()
                .map(line -> JsonMapper.shared().readTree(line).toString())
                .sorted()
                .toList();
    }

    @Test
    void anInstanceMovesToPostgresqlAndBackWhole() throws IOException {
        List<String> before;
        TestClass at;
        try (Instance server = start(Kind.H2)) {
            at = new TestClass(server.ide, server.school);
            at.school.comments().add(at.teacher, at.copyOf(at.ada), Comments.Place.NOWHERE, "Two\nlines ✨ \"quoted\"");
            share(at, at.teacher, at.assignment.starter());
            assertThat(CommandRun.in(folder, "move-database", "embedded").err()).contains("Another Pitelier is using");
        }
        try (Instance server = Instance.on(folder.resolve("pitelier-data"))) {
            before = records(server.ide);
        }
        for (String address : List.of(Postgres.newDatabase(), Database.EMBEDDED)) {
            CommandRun moved = CommandRun.in(folder, "move-database", address);
            assertThat(moved.exitCode()).as(moved.err()).isZero();
            try (Instance server = Instance.on(folder.resolve("pitelier-data"))) {
                assertThat(server.ide.database().isEmbedded()).isEqualTo(address.equals(Database.EMBEDDED));
                assertThat(records(server.ide)).isEqualTo(before);
                assertThat(server.ide.accounts().authenticate(at.teacher.username(), TestServer.PASSWORD))
                        .isPresent();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBackupTakenUnderLoadRestoresWhole(Kind kind) throws Exception {
        TestClass at;
        ShareLink link;
        String cookie;
        var saved = new ConcurrentHashMap<ProjectId, Integer>();
        Map<ProjectId, Integer> savedBefore;
        try (Instance server = start(kind);
                var hands = Executors.newCachedThreadPool()) {
            at = new TestClass(server.ide, server.school);
            link = share(at, at.teacher, at.assignment.starter());
            cookie = server.ide.signIns().begin(at.ada);
            var busy = new AtomicBoolean(true);
            var working = Stream.of(at.ada, at.ben, at.teacher)
                    .map(person -> hands.submit(() -> work(at, person, busy, saved)))
                    .toList();
            try {
                await().atMost(Duration.ofMinutes(2))
                        .until(() -> saved.values().stream()
                                        .filter(count -> count > 10)
                                        .count()
                                == 3);
                savedBefore = Map.copyOf(saved);
                CommandRun backup = CommandRun.in(folder, "backup", "all.zip");
                assertThat(backup.exitCode()).as(backup.err()).isZero();
            } finally {
                busy.set(false);
            }
            for (var one : working) {
                one.get();
            }
        }
        assertThat(CommandRun.in(folder, "restore", "all.zip").err()).contains("is not empty");
        CommandRun restore = CommandRun.in(folder, "restore", "all.zip", "--data", "again");
        assertThat(restore.exitCode()).as(restore.err()).isZero();

        try (Instance again = Instance.on(folder.resolve("again"))) {
            assertThat(again.ide.database().isEmbedded()).isTrue();
            assertThat(again.ide.signIns().find(cookie)).contains(at.ada);
            assertThat(again.data.published().resolve(link.id()).resolve("index.html"))
                    .hasSameBinaryContentAs(folder.resolve("pitelier-data/published-games")
                            .resolve(link.id())
                            .resolve("index.html"));
            savedBefore.forEach((project, count) ->
                    assertThat(again.ide.sessions().files(project).text(NOTES)).startsWith(lines(count)));
            for (String id : again.ide
                    .database()
                    .sql()
                    .sql("SELECT id FROM project")
                    .query(String.class)
                    .list()) {
                Process git = new ProcessBuilder(
                                "git",
                                "--git-dir",
                                again.data.project(id).resolve("repository.git").toString(),
                                "fsck",
                                "--full")
                        .redirectErrorStream(true)
                        .start();
                assertThat(git.waitFor())
                        .as(new String(git.getInputStream().readAllBytes(), UTF_8))
                        .isZero();
            }
        }
    }

    private static String lines(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(n -> n + "\n").collect(Collectors.joining());
    }

    private static void work(TestClass at, Account person, AtomicBoolean busy, Map<ProjectId, Integer> saved) {
        ProjectId copy = at.copyOf(person);
        try (EditorSession session = at.open(person, copy)) {
            for (int n = 1; busy.get(); n++) {
                at.write(person, copy, NOTES, lines(n));
                saved.put(copy, n);
                if (n % 10 == 0) {
                    session.versions().commit("Line " + n);
                }
                if (n % 100 == 0) {
                    at.ide.projects().createEmpty(person, "New");
                }
            }
        }
    }

    @Test
    void aDamagedBackupIsRefusedAndLeavesNothing() throws IOException {
        start(Kind.H2).close();
        assertThat(CommandRun.in(folder, "backup", "all.zip").exitCode()).isZero();
        byte[] bytes = Files.readAllBytes(folder.resolve("all.zip"));
        bytes[bytes.length / 2] ^= 0x55;
        Files.write(folder.resolve("all.zip"), bytes);

        assertThat(CommandRun.in(folder, "restore", "all.zip", "--data", "again")
                        .err())
                .contains("is damaged")
                .hasLineCount(1);
        assertThat(folder.resolve("again")).isEmptyDirectory();
    }

    @Test
    void theAdministratorIsRecoveredWhileTheServerRuns() throws IOException {
        try (Instance server = start(Kind.H2)) {
            server.ide.accounts().register(Optional.empty(), "head", "", TestServer.PASSWORD, Account.Role.MEMBER);

            String password = CommandRun.in(folder, "recover", "Head", "--json")
                    .json()
                    .path("data")
                    .path("password")
                    .asString();

            assertThat(server.ide.accounts().authenticate("head", password))
                    .get()
                    .matches(Account::isAdministrator);
        }
    }
}
