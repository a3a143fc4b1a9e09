package dev.pitelier.engine.schema;

/** What a property's value means beyond its type, so that editors and {@code check} can treat it well. */
public enum Hint {
    NONE,
    /** Radians, shown as degrees. */
    ANGLE,
    /** 32 bits, one for each collision layer. */
    LAYERS,
    MULTILINE,
    /** The path of a PNG. */
    IMAGE,
    /** The path of a {@code .ptatlas}. */
    ATLAS,
    /** The path of a {@code .ptmap}. */
    TILE_MAP,
    SOUND,
    FONT,
    /** The path of a {@code .glsl} fragment shader. */
    SHADER,
    SCENE,
    /** The path of a {@code .py} file. */
    SCRIPT,
    /** The name of a frame in the node's {@code atlas}. */
    ATLAS_FRAME,
    /** The name of an animation in the node's {@code atlas}. */
    ATLAS_ANIMATION,
    /** A path as {@code get_node} takes it. */
    NODE_PATH;

    /** Whether the value names a file of the project, or is empty. */
    public boolean isFile() {
        return switch (this) {
            case IMAGE, ATLAS, TILE_MAP, SOUND, FONT, SHADER, SCENE, SCRIPT -> true;
            default -> false;
        };
    }
}
