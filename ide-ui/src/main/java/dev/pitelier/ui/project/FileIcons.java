package dev.pitelier.ui.project;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.widgets.Icon;

/** A picture for each kind of file. */
public final class FileIcons {
    public static final Icon FOLDER = new Icon("folder", "muted");

    private FileIcons() {}

    public static Icon of(ResPath path) {
        return switch (path.kind()) {
            case SCENE -> new Icon("clapperboard", "blue");
            case SCRIPT -> new Icon("file-code", "amber");
            case IMAGE -> new Icon("image", "green");
            case SOUND -> new Icon("volume-2", "pink");
            case FONT -> new Icon("type", "muted");
            case SHADER -> new Icon("file-code", "pink");
            case ATLAS -> new Icon("layout-grid", "teal");
            case MAP -> new Icon("grid-3x3", "amber");
            case OTHER -> new Icon(path.extension().equals("toml") ? "file-cog" : "file-text", "muted");
        };
    }
}
