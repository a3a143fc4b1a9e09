package dev.pitelier.engine.animation;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.shaders.Shaders;

/** Plays and draws AnimatedSprite2D nodes. */
public final class AnimationPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Animator.class, Animator::new);
        app.system("animate sprites", Stage.ANIMATE).run(Animator.class, Animator::advance);
        Members sprite = ScriptApi.of(app).nodeType(AnimatedSprites.ANIMATED_SPRITE);
        sprite.procedure(
                        "play(animation: str | None = None, loop_override: bool | None = None)",
                        "Starts an animation from its first frame, or without a name goes on with the current one.",
                        call -> call.get(Animator.class)
                                .play(
                                        call.node(),
                                        call.isNone(0) ? null : call.text(0),
                                        call.isNone(1) ? null : call.bool(1)))
                .procedure(
                        "pause()",
                        "Holds the current frame.",
                        call -> call.node().set(AnimatedSprites.PLAYING, false))
                .procedure("stop()", "Stops, and goes back to the first frame.", call -> {
                    call.node().set(AnimatedSprites.PLAYING, false);
                    call.get(Animator.class).rewind(call.node(), 0);
                })
                .function(
                        "is_playing() -> bool",
                        "Whether frames advance.",
                        call -> call.node().bool(AnimatedSprites.PLAYING))
                .since(ApiLevel.ONE)
                .procedure(
                        "switch_to(animation: str)",
                        "Plays an animation unless it is already the current one, so it can be called on every frame.",
                        call -> {
                            if (!call.node().text(AnimatedSprites.ANIMATION).equals(call.text(0))) {
                                call.get(Animator.class).play(call.node(), call.text(0), null);
                            }
                        });
        Shaders.declareUniforms(sprite, AnimatedSprites.LOOK.shader());
    }
}
