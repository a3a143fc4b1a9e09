package dev.pitelier.engine.shaders;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.pictures.Pictures;

/** Provides {@link Shaders}, and draws screen effects. */
public final class ShaderPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Shaders.class, made -> {
            Shaders shaders = new Shaders(made);
            int screenCopy = made.get(Pictures.class).newTexture();
            made.get(Drawing.class)
                    .paint(ScreenEffects.SCREEN_EFFECT, node -> new ScreenEffectPainter(node, shaders, screenCopy));
            return shaders;
        });
        Shaders.declareUniforms(ScriptApi.of(app).nodeType(ScreenEffects.SCREEN_EFFECT), ScreenEffects.SHADER);
    }
}
