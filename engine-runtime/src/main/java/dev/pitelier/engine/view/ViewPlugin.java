package dev.pitelier.engine.view;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;

/** Provides the {@link Screen} and the {@link View}, and gives scripts the cameras. */
public final class ViewPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Screen.class, Screen::new).provide(View.class, View::new);
        app.system("drift parallax", Stage.ANIMATE).run(View.class, View::drift);
        app.system("follow the camera", Stage.PREPARE).run(View.class, View::advance);
        ScriptApi api = ScriptApi.of(app)
                .setting(Screen.BACKGROUND)
                .setting(Screen.STRETCH)
                .setting(Screen.FILTER);
        declareCamera(api.nodeType(Cameras.CAMERA).since(ApiLevel.ONE));
        api.nodeType(Layers.CANVAS_LAYER);
        api.nodeType(Layers.PARALLAX);
        api.nodeType(Layers.BACKGROUND);
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "screen_to_world(point: VecLike) -> Vec2",
                        "The point of the world under a point of the window, such as mouse().",
                        call -> convert(call, true))
                .function(
                        "world_to_screen(point: VecLike) -> Vec2",
                        "Where in the window a point of the world is.",
                        call -> convert(call, false))
                .function("screen_size() -> Vec2", "How much of a CanvasLayer the player sees.", call -> {
                    Screen screen = call.get(Screen.class);
                    return new Value.Vec(screen.width(), screen.height());
                })
                .function(
                        "camera() -> Any",
                        "The Camera2D that gives the view, or None.",
                        call -> call.get(View.class).camera());
    }

    private static void declareCamera(Members camera) {
        camera.procedure(
                        "make_current()",
                        "Switches the view to this camera, gliding there if it has smoothing.",
                        call -> call.get(View.class).choose(call.node()))
                .function(
                        "is_current() -> bool",
                        "Whether this camera gives the view.",
                        call -> call.node().equals(call.get(View.class).camera()))
                .procedure(
                        "reset_smoothing()",
                        "Jumps to the camera, as after a teleport.",
                        call -> call.get(View.class).cut())
                .procedure(
                        "shake(strength: float = 8.0, seconds: float = 0.3)",
                        "Shakes the view by up to this many pixels, dying away.",
                        call -> {
                            if (!Double.isFinite(call.number(0)) || !Double.isFinite(call.number(1))) {
                                throw ScriptError.value("A shake's strength and seconds must be finite numbers.");
                            }
                            call.get(View.class).shake.start(call.number(0), call.number(1));
                        });
    }

    private static Value convert(Call call, boolean toWorld) {
        Affine transform = new Affine();
        call.get(View.class).toWindow(null, transform);
        if (toWorld) {
            transform.setInverse(transform);
        }
        return new Value.Vec(transform.x(call.x(0), call.y(0)), transform.y(call.x(0), call.y(0)));
    }
}
