package dev.pitelier.engine.drawing;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pictures.Pictures;

/** Provides {@link Drawing} and {@link Pictures}. Add it after the plugins that change what is drawn while preparing. */
public final class DrawingPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Pictures.class, Pictures::new)
                .provide(Drawing.class, Drawing::new)
                .provideLazily(Renderer.class, Renderer::new);
        app.system("measure painters", Stage.PREPARE).run(Drawing.class, Drawing::measure);
        app.system("draw", Stage.DRAW).when(made -> made.has(Graphics.class)).run(Renderer.class, Renderer::draw);
    }
}
