package dev.pitelier.bench.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.cli.ide.ChildGrader;
import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.AssignmentId;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.server.IdeServer;
import dev.pitelier.server.security.SignInCookies;
import dev.pitelier.templates.Lesson;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code bench/classroom [STUDENTS [SECONDS [HAND_INS]]]}. The server and the students share this JVM, so the students'
 * own work and memory count against the server.
 */
public final class ClassroomBench {
    private static final int CLASS_SIZE = 25;
    private static final Duration WARM_UP = Duration.ofSeconds(20);

    private record Seat(Account account, ProjectId copy, Account teacher) {}

    private final IdeServer server;
    private final School school;
    private final Path data;
    private final List<Seat> seats = new ArrayList<>();

    private ClassroomBench(IdeServer server, Path data) {
        this.server = server;
        this.data = data;
        school = server.school();
    }

    public static void main(String[] arguments) throws Exception {
        int students = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
        Duration time = Duration.ofSeconds(arguments.length > 1 ? Integer.parseInt(arguments[1]) : 60);
        int handIns = Math.min(students, arguments.length > 2 ? Integer.parseInt(arguments[2]) : 30);
        Path data = Files.createTempDirectory("pitelier-bench-").toRealPath();
        try (IdeServer server = IdeServer.start(
                new IdeServer.Options(data, "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), Map.of()),
                new ChildGrader())) {
            var bench = new ClassroomBench(server, data);
            bench.enrol(students);
            bench.work(time);
            bench.grade(handIns);
        } finally {
            Disk.discard(data);
        }
    }

    private void enrol(int students) {
        Account teacher = server.ide()
                .accounts()
                .register(Optional.empty(), "teacher", "", Tokens.random(16), Account.Role.TEACHER);
        for (int first = 0; first < students; first += CLASS_SIZE) {
            ClassId id = school.classes().create(teacher, "Class " + first).id();
            AssignmentId task = school.assignments()
                    .create(
                            teacher,
                            id,
                            new Assignments.Source.FromLesson(Lesson.all().getFirst()),
                            new Assignments.Brief("Move", "", Optional.empty()))
                    .id();
            school.publishing().publish(teacher, task);
            List<String> names = IntStream.range(first, Math.min(students, first + CLASS_SIZE))
                    .mapToObj(n -> "Student" + n)
                    .toList();
            school.enrolment()
                    .enrol(teacher, id, names)
                    .forEach(card ->
                            seats.add(new Seat(card.student(), school.copies().start(card.student(), task), teacher)));
        }
    }

    private void work(Duration time) throws Exception {
        double idle = residentMegabytes();
        HttpClient http = HttpClient.newHttpClient();
        List<Student> students = seats.stream()
                .map(seat -> new Student(
                        http,
                        URI.create("ws://127.0.0.1:" + server.port() + "/api/live?account=" + seat.account.id()
                                + "&project=" + seat.copy + "&client=" + Tokens.random(12)),
                        SignInCookies.nameFor(data) + "="
                                + server.ide().signIns().begin(seat.account)))
                .toList();
        run(students, time.compareTo(WARM_UP) < 0 ? time : WARM_UP);
        Student.Tally tally = run(students, time);
        double busy = residentMegabytes();
        System.out.printf(
                "%d students for %d s; load average %.1f on %d cores%n",
                students.size(),
                time.toSeconds(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
                Runtime.getRuntime().availableProcessors());
        Ratio.printAmount("An edit is acknowledged, 95th percentile", percentile95(tally.edits()), "ms", 100);
        Ratio.printAmount("A completion, 95th percentile", percentile95(tally.completions()), "ms", 500);
        System.out.printf("Play, until the pack, 95th percentile: %.0f ms%n", percentile95(tally.plays()));
        System.out.printf("troubles: %s%n", tally.troubles().isEmpty() ? "none" : tally.troubles());
        System.out.printf(
                "resident with children: %.0f MB idle, %.0f MB busy, %.1f MB a student%n",
                idle, busy, (busy - idle) / students.size());
        long lost = IntStream.range(0, students.size())
                .filter(n -> !server.ide()
                        .sessions()
                        .files(seats.get(n).copy)
                        .text(ResPath.of(Student.SCRIPT))
                        .startsWith("#".repeat(students.get(n).saved())))
                .count();
        Ratio.printAmount("Memory of the server and its children", busy, "MB", 4096);
        Ratio.printAmount("Students who lost an acknowledged key", (double) lost, "", 0);
    }

    private static Student.Tally run(List<Student> students, Duration time) throws Exception {
        var tally = new Student.Tally();
        Instant until = Instant.now().plus(time);
        try (var hands = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Boolean>> working = IntStream.range(0, students.size())
                    .mapToObj(n -> hands.submit(() -> {
                        students.get(n).work(until, tally, n);
                        return true;
                    }))
                    .toList();
            for (Future<Boolean> one : working) {
                try {
                    one.get();
                } catch (ExecutionException cutOff) {
                    tally.note("students cut off");
                }
            }
        }
        return tally;
    }

    private void grade(int count) throws InterruptedException {
        List<Seat> handing = seats.subList(0, count);
        byte[] solution = requireNonNull(Lesson.all().getFirst().solution().get(Student.SCRIPT));
        for (Seat seat : handing) {
            try (EditorSession session = server.ide().sessions().open(seat.account, seat.copy)) {
                session.add("Solve", Map.of(ResPath.of(Student.SCRIPT), solution));
            }
        }
        long start = System.nanoTime();
        handing.forEach(seat -> school.handIns().handIn(seat.account, seat.copy));
        while (handing.stream().anyMatch(seat -> school.handIns().isChecking(seat.copy))) {
            Thread.sleep(100);
        }
        int passed = handing.stream()
                .mapToInt(seat -> school.desks()
                        .require(seat.teacher, seat.copy)
                        .work()
                        .handIn()
                        .flatMap(Work.HandIn::checks)
                        .map(report -> report.passed())
                        .orElse(0))
                .sum();
        Ratio.printAmount("Grading " + count + " hand-ins", (System.nanoTime() - start) / 1e9, "s", 30);
        System.out.printf("%d of %d checks passed%n", passed, 5 * count);
    }

    /** When nothing was answered, the time after which a student gives up. */
    private static double percentile95(Collection<Double> waits) {
        return waits.isEmpty()
                ? (double) Student.PATIENCE.toMillis()
                : Ratio.percentile(
                        waits.stream().mapToDouble(Double::doubleValue).toArray(), 95);
    }

    private static double residentMegabytes() throws IOException {
        String ids = Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        ProcessHandle.current().descendants())
                .map(process -> String.valueOf(process.pid()))
                .collect(Collectors.joining(","));
        try (BufferedReader sizes =
                new ProcessBuilder("ps", "-o", "rss=", "-p", ids).start().inputReader(UTF_8)) {
            return sizes.lines().mapToLong(line -> Long.parseLong(line.strip())).sum() / 1024.0;
        }
    }
}
