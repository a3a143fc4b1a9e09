package dev.pitelier.assets.project;

import java.util.Locale;

/** What a file is to the engine, going by its extension. */
public enum FileKind {
    SCENE,
    SCRIPT,
    IMAGE,
    SOUND,
    FONT,
    ATLAS,
    MAP,
    SHADER,
    OTHER;

    static FileKind of(String extension) {
        return switch (extension) {
            case "ptscn", "pitescene" -> SCENE;
            case "py" -> SCRIPT;
            case "png", "jpg", "jpeg", "gif" -> IMAGE;
            case "wav", "ogg", "mp3", "flac" -> SOUND;
            case "ttf", "otf" -> FONT;
            case "ptatlas" -> ATLAS;
            case "ptmap" -> MAP;
            case "glsl" -> SHADER;
            default -> OTHER;
        };
    }

    /** Whether people edit such a file as text, so that its bytes change all the time. */
    public boolean isText() {
        return isToml() || this == SCRIPT || this == SHADER;
    }

    public boolean isToml() {
        return this == SCENE || this == ATLAS || this == MAP;
    }

    /** The usual extensions, for messages. */
    public String extensions() {
        return switch (this) {
            case SCENE -> ".ptscn";
            case SCRIPT -> ".py";
            case IMAGE -> ".png, .jpg or .gif";
            case SOUND -> ".wav, .ogg, .mp3 or .flac";
            case FONT -> ".ttf or .otf";
            case ATLAS -> ".ptatlas";
            case MAP -> ".ptmap";
            case SHADER -> ".glsl";
            case OTHER -> "any";
        };
    }

    /** The word for it in messages and reports. */
    public String word() {
        return this == OTHER ? "file" : name().toLowerCase(Locale.ROOT);
    }
}
