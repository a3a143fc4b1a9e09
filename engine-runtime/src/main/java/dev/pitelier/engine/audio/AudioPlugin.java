package dev.pitelier.engine.audio;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import java.util.function.Consumer;

/** Plays sounds for scripts and for AudioPlayer nodes. Without an {@link Audio}, all goes on the same in silence. */
public final class AudioPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Mixer.class, Mixer::new).provide(PlayerVoices.class, PlayerVoices::new);
        app.system("age voices", Stage.INPUT).run(Mixer.class, Mixer::advance);
        app.system("end audio players", Stage.INPUT).run(PlayerVoices.class, PlayerVoices::reportEnds);
        app.system("tune audio players", Stage.PREPARE).run(PlayerVoices.class, PlayerVoices::followProperties);
        app.system("send voices", Stage.PREPARE).run(Mixer.class, Mixer::send);
        ScriptApi api = ScriptApi.of(app);
        declareVoices(api.module());
        declareMusic(api.module().since(ApiLevel.ONE));
        declarePlayer(api.nodeType(AudioPlayers.AUDIO_PLAYER).since(ApiLevel.ONE));
    }

    private static void declareVoices(Members pite) {
        pite.function(
                        "play(path: str, volume: float = 1.0, loop: bool = False, pitch: float = 1.0, pan: float = 0.0,"
                                + " bus: str = \"effects\", fade_in: float = 0.0) -> int",
                        "Plays a sound, and returns the number of its voice.",
                        call -> mixer(call)
                                .play(
                                        call.text(0),
                                        call.number(1),
                                        call.bool(2),
                                        call.number(3),
                                        call.number(4),
                                        call.text(5),
                                        call.number(6))
                                .id)
                .procedure(
                        "stop(id: int, fade_out: float = 0.0)",
                        "Ends a voice, at once or over some seconds.",
                        call -> mixer(call).stop(call.integer(0), call.number(1)))
                .procedure(
                        "set_volume(id: int, volume: float, seconds: float = 0.0)",
                        "Changes a voice's volume, from 0 to 1, at once or as a fade.",
                        call -> withVoice(call, voice -> mixer(call).setVolume(voice, call.number(1), call.number(2))))
                .function(
                        "is_playing(id: int) -> bool",
                        "Whether a voice has not ended yet.",
                        call -> mixer(call).find(call.integer(0)) != null)
                .since(ApiLevel.ONE)
                .procedure(
                        "set_pitch(id: int, pitch: float)",
                        "Changes a voice's speed: 2 is an octave higher.",
                        call -> withVoice(call, voice -> mixer(call).tune(voice, call.number(1), voice.pan)))
                .procedure(
                        "set_pan(id: int, pan: float)",
                        "Moves a voice between left, at -1, and right, at 1.",
                        call -> withVoice(call, voice -> mixer(call).tune(voice, voice.pitch, call.number(1))));
    }

    private static void declareMusic(Members pite) {
        pite.function(
                        "play_music(path: str, volume: float = 1.0, fade: float = 0.5) -> int",
                        "Loops music across scenes, fading from the last. If it is already playing, it goes on.",
                        call -> mixer(call).playMusic(call.text(0), call.number(1), call.number(2)).id)
                .procedure(
                        "stop_music(fade: float = 0.5)",
                        "Fades out what play_music started.",
                        call -> mixer(call).stopMusic(call.number(0)))
                .procedure(
                        "set_bus_volume(bus: str, volume: float)",
                        "Sets the volume, from 0 to 1, of \"effects\", \"music\" or \"master\".",
                        call -> mixer(call).setBusVolume(call.text(0), call.number(1)))
                .function(
                        "bus_volume(bus: str) -> float",
                        "The volume of \"effects\", \"music\" or \"master\".",
                        call -> call.returning(mixer(call).busVolume(call.text(0))));
    }

    private static void declarePlayer(Members player) {
        player.procedure(
                        "play(fade_in: float = 0.0)",
                        "Plays the sound from its start.",
                        call -> call.get(PlayerVoices.class).play(call.node(), call.number(0)))
                .procedure(
                        "stop(fade_out: float = 0.0)",
                        "Ends the sound, at once or over some seconds.",
                        call -> call.get(PlayerVoices.class).stop(call.node(), call.number(0)))
                .function(
                        "is_playing() -> bool",
                        "Whether it is playing.",
                        call -> call.get(PlayerVoices.class).isPlaying(call.node()));
    }

    private static Mixer mixer(Call call) {
        return call.get(Mixer.class);
    }

    private static void withVoice(Call call, Consumer<Voice> change) {
        Voice voice = mixer(call).find(call.integer(0));
        if (voice != null) {
            change.accept(voice);
        }
    }
}
