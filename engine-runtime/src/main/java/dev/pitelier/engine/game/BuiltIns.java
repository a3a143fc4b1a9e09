package dev.pitelier.engine.game;

import dev.pitelier.engine.animation.AnimatedSprites;
import dev.pitelier.engine.controls.Controls;
import dev.pitelier.engine.drawing.Cameras;
import dev.pitelier.engine.drawing.Sprites;
import dev.pitelier.engine.physics.Bodies;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.tilemap.TileMaps;
import dev.pitelier.engine.timer.Timers;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;

/** What the engine ships with. */
public final class BuiltIns {
    private BuiltIns() {}

    /** Every built-in node type and project setting. */
    public static Schema schema() {
        return new Schema(
                List.of(
                        Nodes.NODE_2D,
                        Sprites.SPRITE,
                        AnimatedSprites.ANIMATED_SPRITE,
                        Cameras.CAMERA,
                        Timers.TIMER,
                        Controls.LABEL,
                        Controls.BUTTON,
                        Bodies.AREA,
                        Bodies.STATIC_BODY,
                        Bodies.CHARACTER_BODY,
                        Bodies.RIGID_BODY,
                        Bodies.COLLISION_SHAPE,
                        TileMaps.TILE_MAP_2D),
                List.of());
    }
}
