package dev.pitelier.engine.replay;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.scripting.Request;

/** The stored form of a replay. Reading damaged bytes throws {@link FormatException}. */
public final class ReplayFormat {
    /** Raise it when a step's layout changes, and keep reading the older ones. */
    public static final int VERSION = 2;

    private static final String MAGIC = "PTLRPLAY";

    private ReplayFormat() {}

    public static byte[] write(Replay replay) {
        BinaryWriter out = new BinaryWriter(MAGIC, VERSION);
        out.longInteger(replay.seed());
        out.text(replay.scene());
        out.list(replay.steps(), step -> writeStep(out, step));
        out.list(replay.saves(), answer -> {
            out.text(answer.name());
            out.optional(answer.read(), bytes -> out.bytes(bytes.array()));
            out.optional(answer.failure(), out::text);
        });
        out.optional(replay.origin(), origin -> {
            out.text(origin.commit());
            out.bytes(PackFormat.write(origin.code()));
        });
        return out.toBytes();
    }

    public static Replay read(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, VERSION, "replay");
        boolean isFirst = in.version() == 1;
        return new Replay(
                in.longInteger(),
                in.text(),
                in.list(() -> readStep(in)),
                in.list(() -> new Replay.SaveAnswer(
                        isFirst ? "" : in.text(), in.optional(() -> Bytes.of(in.bytes())), in.optional(in::text))),
                isFirst ? null : in.optional(() -> new Origin(in.text(), PackFormat.read(in.bytes()))));
    }

    private static void writeStep(BinaryWriter out, Replay.Step step) {
        switch (step) {
            case Replay.Frames frames -> {
                out.count('f');
                out.number(frames.seconds());
                out.count(frames.count());
            }
            case Replay.Asked(Request request) -> {
                out.count('q');
                out.text(request.target());
                out.text(request.component());
                out.text(request.kind().name());
                out.text(request.name());
                out.bytes(request.data().array());
            }
            case Replay.Arrived arrived -> {
                out.count('j');
                out.count(arrived.job());
            }
            case Replay.Streamed streamed -> {
                out.count('s');
                out.bytes(streamed.news().array());
            }
            case Replay.Patch patch -> {
                out.count('p');
                out.bytes(PackFormat.write(patch.patch()));
            }
            case Replay.Event event -> writeEvent(out, event.event());
        }
    }

    private static void writeEvent(BinaryWriter out, InputEvent event) {
        switch (event) {
            case InputEvent.KeyChange change -> {
                out.count('k');
                out.text(change.key().name());
                out.bool(change.down());
            }
            case InputEvent.MouseMove move -> writePair(out, 'm', move.x(), move.y());
            case InputEvent.Wheel wheel -> writePair(out, 'w', wheel.x(), wheel.y());
            case InputEvent.Resize size -> {
                writePair(out, 'r', size.width(), size.height());
                out.number(size.pixelRatio());
            }
            case InputEvent.Typed typed -> {
                out.count('t');
                out.text(typed.text());
            }
            case InputEvent.Touch touch -> {
                out.count('c');
                out.integer(touch.finger());
                out.bool(touch.down());
                out.number(touch.x());
                out.number(touch.y());
            }
            case InputEvent.Pad pad -> {
                out.count('g');
                out.count(pad.player());
                out.text(pad.key().name());
                out.number(pad.strength());
            }
            case InputEvent.FocusLost lost -> out.count('l');
        }
    }

    private static void writePair(BinaryWriter out, char tag, double x, double y) {
        out.count(tag);
        out.number(x);
        out.number(y);
    }

    private static Replay.Step readStep(BinaryReader in) {
        int tag = in.count();
        return switch (tag) {
            case 'f' -> new Replay.Frames(in.number(), in.count());
            case 'j' -> new Replay.Arrived(in.count());
            case 's' -> new Replay.Streamed(Bytes.of(in.bytes()));
            case 'p' -> new Replay.Patch(PackFormat.read(in.bytes()));
            case 'q' ->
                new Replay.Asked(new Request(
                        in.text(), in.text(), in.constant(Request.Kind.values()), in.text(), Bytes.of(in.bytes())));
            default -> new Replay.Event(readEvent(in, tag));
        };
    }

    private static InputEvent readEvent(BinaryReader in, int tag) {
        return switch (tag) {
            case 'k' -> new InputEvent.KeyChange(in.constant(Key.values()), in.bool());
            case 'm' -> new InputEvent.MouseMove(in.number(), in.number());
            case 'w' -> new InputEvent.Wheel(in.number(), in.number());
            case 'r' -> new InputEvent.Resize(in.number(), in.number(), in.number());
            case 't' -> new InputEvent.Typed(in.text());
            case 'c' -> new InputEvent.Touch(in.integer(), in.bool(), in.number(), in.number());
            case 'g' -> new InputEvent.Pad(in.count(), in.constant(Key.values()), in.number());
            case 'l' -> new InputEvent.FocusLost();
            default -> throw in.damaged();
        };
    }
}
