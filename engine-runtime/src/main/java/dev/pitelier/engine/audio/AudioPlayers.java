package dev.pitelier.engine.audio;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Nodes;

/** The AudioPlayer node type. */
public final class AudioPlayers {
    public static final Property SOUND = Property.text("sound", "")
            .hinted(Hint.SOUND)
            .since(ApiLevel.ONE)
            .describedAs("A WAV, OGG Vorbis, MP3 or FLAC file.");
    public static final Property AUTOPLAY =
            Property.bool("autoplay", false).since(ApiLevel.ONE).describedAs("Plays when the node enters the tree.");
    public static final Property LOOP =
            Property.bool("loop", false).since(ApiLevel.ONE).describedAs("Starts over at the end.");
    public static final Property VOLUME =
            Property.number("volume", 1).between(0, 1).since(ApiLevel.ONE).describedAs("From silent to as recorded.");
    public static final Property PITCH = Property.number("pitch", 1)
            .between(Mixer.MIN_PITCH, Mixer.MAX_PITCH)
            .since(ApiLevel.ONE)
            .describedAs("The speed: 2 is an octave higher.");
    public static final Property PAN = Property.number("pan", 0)
            .between(-1, 1)
            .since(ApiLevel.ONE)
            .describedAs("From left, at -1, to right, at 1.");
    public static final Property BUS = Property.choice("bus", Mixer.EFFECTS, Mixer.MUSIC)
            .since(ApiLevel.ONE)
            .describedAs("Which of the player's volume settings it follows.");
    public static final Signal FINISHED = Signal.of("finished()", "The sound has played to its end.");
    public static final NodeType AUDIO_PLAYER = NodeType.named(
                    "AudioPlayer", Nodes.NODE, "Plays a sound, and stops it when the node leaves the tree.")
            .properties(SOUND, AUTOPLAY, LOOP, VOLUME, PITCH, PAN, BUS)
            .signals(FINISHED)
            .since(ApiLevel.ONE)
            .build();

    private AudioPlayers() {}
}
