package dev.pitelier.ui.project;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.ui.widgets.Picker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** An atlas's frames as the browser's elements take them. */
public final class Frames {
    private Frames() {}

    /** A named rectangle of a sheet. */
    public record Frame(String name, int x, int y, int width, int height) {
        public static Frame of(String name, AtlasData.Frame frame) {
            return new Frame(name, frame.x(), frame.y(), frame.width(), frame.height());
        }
    }

    public static List<Frame> all(AtlasData atlas) {
        return named(atlas, atlas.frames().keySet());
    }

    /** An animation's name stands for its first frame. */
    public static List<Frame> named(AtlasData atlas, Collection<String> names) {
        List<Frame> frames = new ArrayList<>();
        for (String name : names) {
            AtlasData.Animation animation = atlas.animations().get(name);
            AtlasData.Frame frame = atlas.frames()
                    .get(
                            animation == null || atlas.frames().containsKey(name)
                                    ? name
                                    : animation.frames().getFirst());
            if (frame != null) {
                frames.add(Frame.of(name, frame));
            }
        }
        return frames;
    }

    public static String sheetAddress(OpenProject project, AtlasData atlas) {
        return project.addressOf(ResPath.of(atlas.image()));
    }

    /** Adds a picture of each frame or animation to a picker. */
    public static Picker picker(
            OpenProject project, AtlasData atlas, Collection<String> names, Consumer<String> picked) {
        Picker picker = new Picker();
        for (Frame frame : named(atlas, names)) {
            String part = "#xywh=" + frame.x() + "," + frame.y() + "," + frame.width() + "," + frame.height();
            picker.addPicture(sheetAddress(project, atlas) + part, frame.name(), "", () -> picked.accept(frame.name()));
        }
        return picker;
    }
}
