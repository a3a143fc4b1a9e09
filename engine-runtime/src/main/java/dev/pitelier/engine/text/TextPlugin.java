package dev.pitelier.engine.text;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;

/** Provides {@link Fonts}. */
public final class TextPlugin implements Plugin {
    /** Read when a pack is built. */
    public static final Property CHARACTERS = Property.text("display.characters", "")
            .since(ApiLevel.ONE)
            .describedAs(
                    "Letters that players may type and that no scene or script holds. One brings its whole alphabet.");

    @Override
    public void install(AppBuilder app) {
        app.provide(Fonts.class, Fonts::new);
        ScriptApi.of(app).setting(CHARACTERS);
    }
}
