package dev.pitelier.engine.lights;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.pictures.Pictures;

/** Draws lights. */
public final class LightPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(LightMap.class, made -> {
            Pictures pictures = made.get(Pictures.class);
            LightMap map = new LightMap(pictures.newTexture());
            Drawing drawing = made.get(Drawing.class);
            drawing.paint(Lights.AMBIENT_LIGHT, node -> map.half(node, Painter.Pass.DARKNESS));
            drawing.paint(Lights.POINT_LIGHT, node -> new LightPainter(node, map, pictures));
            drawing.paint(Lights.AMBIENT_LIGHT, node -> map.half(node, Painter.Pass.LIT));
            return map;
        });
        ScriptApi.of(app).nodeType(Lights.AMBIENT_LIGHT);
        ScriptApi.of(app).nodeType(Lights.POINT_LIGHT);
    }
}
