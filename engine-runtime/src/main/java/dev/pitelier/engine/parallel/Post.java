package dev.pitelier.engine.parallel;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.vm.object.Py;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the game's messages to lanes, and reads their answers.
 *
 * <p>A message has the lane's seed, the time, the frame, the loop budget and a list of mail for {@code
 * _parallel.worker}. Then come its turns, each a seat, a request unless that is the same as the last, and a {@link
 * NodeView}'s changes. An answer is true and then {@link Command}s, or false and why the lane itself failed.
 */
final class Post {
    /** Odd, with well-mixed bits, so that each lane's {@code random} starts elsewhere, and none where the game's does. */
    private static final long SEED_STEP = 0x9E3779B97F4A7C15L;

    private final App app;
    private final Scripting scripting;
    private final Roster roster;

    Post(App app, Roster roster) {
        this.app = app;
        this.roster = roster;
        scripting = app.get(Scripting.class);
    }

    /** @param mail a list, or None */
    byte[] write(int lane, Object mail, boolean withTurns) {
        BinaryWriter out = new BinaryWriter();
        Clock clock = app.get(Clock.class);
        out.longInteger((app.get(Run.class).seed() + (lane + 1L) * SEED_STEP) & Long.MAX_VALUE);
        out.number(clock.time());
        out.count(clock.frame());
        out.longInteger(scripting.budget());
        CopyWriter copies = new CopyWriter(scripting.vm(), out, Py.NONE);
        copies.write(mail);
        if (withTurns) {
            writeTurns(roster.rows[lane], out, copies);
        }
        return out.content();
    }

    private static void writeTurns(Roster.Row row, BinaryWriter out, CopyWriter copies) {
        Object last = null;
        for (int i = 0; i < row.callers.size(); i++) {
            Remote remote = row.callers.get(i);
            Object request = row.requests.get(i);
            remote.turns--;
            remote.isReady = true;
            out.count(remote.seat);
            out.bool(request != last);
            if (request != last) {
                copies.write(request);
                last = request;
            }
            remote.view.writeChanges(out, copies);
        }
        row.callers.clear();
        row.requests.clear();
    }

    /** Hands each command of an answer to its component. */
    void deliver(int lane, byte[] answer) {
        List<@Nullable Remote> seats = roster.rows[lane].seats;
        read(answer, command -> {
            Remote remote = seats.get(command.seat);
            if (remote != null) {
                remote.add(command);
            }
        });
    }

    void read(byte[] answer, Consumer<Command> taker) {
        BinaryReader in = new BinaryReader(answer);
        if (!in.bool()) {
            String message = "A worker failed: " + in.text();
            app.get(Console.class).report(new Problem(Problem.Severity.ERROR, "", 0, "", message, in.text()));
        }
        CopyReader copies = new CopyReader(scripting.vm(), in);
        while (!in.atEnd()) {
            taker.accept(Command.read(in, copies));
        }
    }
}
