package dev.pitelier.lsp;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shares Pyright processes between projects, under a memory cap. When the cap is reached, the project that was used
 * longest ago gives up its seat, and gets one again when it is next asked something.
 */
public final class LanguageGateway implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LanguageGateway.class);

    /** Measured with Pyright 1.1.414, and rounded up. */
    static final int PROCESS_MEGABYTES = 300;

    static final int PROJECT_MEGABYTES = 3;
    private static final int MAX_PROJECTS_PER_PROCESS = 64;

    /** Past this many projects in each process, another is started if there is memory for it. */
    private static final int COMFORTABLE_LOAD = 24;

    /** A process that dies sooner than this is replaced only when someone asks, so that a crash cannot loop. */
    private static final Duration SOUND_LIFE = Duration.ofSeconds(30);

    private final Installation installation;
    private final Dialect dialect;
    private final Path mirrors;
    private final int maxProcesses;
    private final int projectsPerProcess;
    private final Set<CodeProject> projects = ConcurrentHashMap.newKeySet();

    /** The projects that have a process, the one used longest ago first. */
    private final LinkedHashMap<CodeProject, PyrightProcess> seats = new LinkedHashMap<>(16, 0.75f, true);

    private boolean closed;

    /**
     * @param mirrors an empty folder for the projects' mirrors, which is all that a sandboxed Pyright can read
     * @param megabytes the memory for all processes together
     */
    public LanguageGateway(Installation installation, Dialect dialect, Path mirrors, int megabytes) throws IOException {
        this.installation = installation;
        this.dialect = dialect;
        this.mirrors = SharedWorkspace.create(mirrors, dialect);
        maxProcesses = Math.max(1, megabytes / (PROCESS_MEGABYTES + MAX_PROJECTS_PER_PROCESS * PROJECT_MEGABYTES));
        projectsPerProcess = Math.max(1, (megabytes / maxProcesses - PROCESS_MEGABYTES) / PROJECT_MEGABYTES);
    }

    /** Makes an empty project. {@code findings} gets the whole list whenever it changes, and must not block. */
    public CodeProject open(Consumer<List<Finding>> findings) throws IOException {
        var project = new CodeProject(this, new Mirror(mirrors), dialect, findings);
        projects.add(project);
        return project;
    }

    /** The process that serves a project, started if need be. */
    synchronized PyrightProcess seat(CodeProject project) {
        if (closed) {
            throw new Unavailable("The server is stopping.");
        }
        seats.values().removeIf(process -> !process.isAlive());
        PyrightProcess process = seats.get(project);
        if (process == null) {
            process = processWithRoom();
            seats.put(project, process);
        }
        return process;
    }

    synchronized boolean hasRoomFor(CodeProject project) {
        seats.values().removeIf(process -> !process.isAlive());
        return seats.containsKey(project) || seats.size() < maxProcesses * projectsPerProcess;
    }

    /** How many projects are open. */
    public int size() {
        return projects.size();
    }

    private PyrightProcess processWithRoom() {
        Map<PyrightProcess, Long> load =
                seats.values().stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        var calmest = load.entrySet().stream()
                .filter(entry -> entry.getValue() < projectsPerProcess)
                .min(Map.Entry.comparingByValue());
        if (load.size() < maxProcesses
                && calmest.filter(entry -> entry.getValue() < COMFORTABLE_LOAD).isEmpty()) {
            return start();
        }
        if (calmest.isPresent()) {
            return calmest.get().getKey();
        }
        var oldest = requireNonNull(seats.pollFirstEntry());
        // On another thread, since that project may be waiting for this object's lock while it holds its own.
        Thread.startVirtualThread(() -> oldest.getKey().leave(oldest.getValue()));
        return oldest.getValue();
    }

    private PyrightProcess start() {
        int heap = 2 * PROCESS_MEGABYTES + projectsPerProcess * PROJECT_MEGABYTES;
        var process = new PyrightProcess(installation.command(mirrors, heap), mirrors, this::deliver);
        long started = System.nanoTime();
        process.onExit(() -> {
            List<CodeProject> orphans = seatedAt(process);
            if (!orphans.isEmpty() && System.nanoTime() - started > SOUND_LIFE.toNanos()) {
                LOG.warn("Pyright ended, and is being started again");
                orphans.forEach(project -> Thread.startVirtualThread(project::rejoin));
            }
        });
        return process;
    }

    private synchronized List<CodeProject> seatedAt(PyrightProcess process) {
        return seats.entrySet().stream()
                .filter(seat -> seat.getValue() == process)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void deliver(PublishDiagnosticsParams diagnostics) {
        projects.forEach(project -> project.hear(diagnostics));
    }

    synchronized void release(CodeProject project) {
        projects.remove(project);
        PyrightProcess process = seats.remove(project);
        if (process != null && !seats.containsValue(process)) {
            process.stop();
        }
    }

    /** The processes that are running now. */
    synchronized Set<PyrightProcess> processes() {
        return seats.values().stream().filter(PyrightProcess::isAlive).collect(Collectors.toSet());
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            seats.values().forEach(PyrightProcess::stop);
            seats.clear();
        }
        projects.forEach(CodeProject::close);
    }
}
