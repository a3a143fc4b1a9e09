package dev.pitelier.engine.noise;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;

/** Gives scripts {@code pite.noise}. */
public final class NoisePlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        ScriptApi api = ScriptApi.of(app);
        api.objectType("Noise", "Seeded noise. The same arguments always give the same number.")
                .since(ApiLevel.ONE)
                .inLibrary(
                        "smooth(x: float, y: float = 0, seed: int = 0, scale: float = 1, octaves: int = 1) -> float",
                        "Rolling hills from -1 to 1, each about scale wide. More octaves add finer detail.")
                .inLibrary(
                        "white(x: float, y: float = 0, seed: int = 0, scale: float = 1) -> float",
                        "A random number from 0 up to 1 for each square of side scale.")
                .inLibrary(
                        "cells(x: float, y: float = 0, seed: int = 0, scale: float = 1) -> float",
                        "The distance, from 0 to 1, to the nearest of points that are scattered about scale apart.");
        api.module()
                .since(ApiLevel.ONE)
                .attribute("noise: Noise", "Seeded noise, for terrain and for wandering.", call -> new NoiseObject());
    }
}
