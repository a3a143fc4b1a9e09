package dev.pitelier.assets.pictures;

import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.references.SceneFrames;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.AtlasData.Frame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture and the atlas beside it, changed together. Only {@link #resize} ever moves a frame's pixels. */
public final class Sheet {
    private static final String FIRST_ANIMATION = "idle";
    private static final double FIRST_FPS = 6;

    /** A row of frames grows to this width, and then another starts below it. */
    private static final int WIDEST_ROW = 1_024;

    private final WritableFiles files;
    private final ResPath image;
    private Picture picture;
    private @Nullable AtlasFile atlas;

    /**
     * A frame, as the editor shows it.
     *
     * @param animation empty among all the sheet's frames
     * @param index its place in that animation, which may show one frame many times
     * @param frame empty for a picture that has no atlas yet
     */
    public record Place(String animation, int index, String frame) {}

    /** @throws ProblemException if the picture cannot be drawn on, or its atlas cannot be read */
    public Sheet(WritableFiles files, ResPath image) {
        this.files = files;
        this.image = image;
        picture = PictureFile.read(image, files.read(image));
        ResPath path = atlasOf(image);
        atlas = files.exists(path) ? AtlasFile.parse(path, files.text(path)) : null;
    }

    public static ResPath atlasOf(ResPath image) {
        return image.sibling(image.stem() + ".ptatlas");
    }

    /** Adds a frame after one, of its size. A plain picture first becomes the first frame of an animation. */
    public Place addFrame(Place wanted, boolean copy) {
        Place after = atlas == null ? startAtlas() : wanted;
        String name = newFrame(boxAt(after), copy);
        if (!after.animation.isEmpty()) editAnimation(after.animation, frames -> frames.add(after.index + 1, name));
        save();
        return new Place(after.animation, after.index + 1, name);
    }

    /** Adds an animation that starts as a copy of a frame. */
    public Place addAnimation(String name, Place wanted) {
        Place from = atlas == null ? startAtlas() : wanted;
        if (name.isEmpty() || atlas().animations().containsKey(name)) {
            throw PictureFile.problem(atlas().path(), "the name \"" + name + "\" is not free", "Choose another name.");
        }
        String frame = newFrame(boxAt(from), true);
        atlas = AtlasEdits.setAnimation(atlas(), name, new AtlasData.Animation(List.of(frame), FIRST_FPS, true));
        save();
        return new Place(name, 0, frame);
    }

    /** Takes a frame out of an animation. Once no animation shows it, it goes from the sheet and leaves its room free. */
    public void removeFrame(Place place) {
        Frame box = boxAt(place);
        if (!place.animation.isEmpty()) editAnimation(place.animation, frames -> frames.remove(place.index));
        if (place.animation.isEmpty()
                || atlas().animations().values().stream()
                        .noneMatch(animation -> animation.frames().contains(place.frame))) {
            atlas = AtlasEdits.removeFrame(atlas(), place.frame);
            if (isUnused(box)) picture = picture.with(Picture.blank(box.width(), box.height()), box.x(), box.y());
        }
        save();
    }

    /** Moves a frame earlier or later in its animation. */
    public Place moveFrame(Place place, int by) {
        boxAt(place);
        int to = Math.clamp(
                (long) place.index + by, 0, animation(place.animation).frames().size() - 1);
        editAnimation(place.animation, frames -> frames.add(to, frames.remove(place.index)));
        save();
        return new Place(place.animation, to, place.frame);
    }

    public void setSpeed(String animation, double fps) {
        AtlasData.Animation old = animation(animation);
        atlas = AtlasEdits.setAnimation(atlas(), animation, new AtlasData.Animation(old.frames(), fps, old.loop()));
        save();
    }

    /** Gives the picture, or each of its frames, more or less room around its middle. Nothing is scaled. */
    public void resize(int width, int height) {
        PictureFile.checkSize(image, width, height);
        if (atlas == null) {
            picture = centred(new Frame(0, 0, picture.width(), picture.height()), width, height);
        } else {
            resizeFrames(width, height);
        }
        save();
    }

    private void resizeFrames(int width, int height) {
        Map<String, Frame> frames = atlas().frames();
        Picture rest = picture.copy();
        frames.values().forEach(box -> rest.put(Picture.blank(box.width(), box.height()), box.x(), box.y()));
        if (!rest.isClear()) {
            throw PictureFile.problem(
                    image,
                    "something is drawn outside the frames, which resizing them would lose",
                    "Erase it, or make it a frame.");
        }
        int columns = Math.clamp(WIDEST_ROW / width, 1, frames.size());
        int rows = Math.ceilDiv(frames.size(), columns);
        PictureFile.checkSize(image, (long) columns * width, (long) rows * height);
        Picture resized = Picture.blank(columns * width, rows * height);
        Map<String, Frame> moved = new LinkedHashMap<>();
        frames.forEach((name, box) -> {
            var to = new Frame(moved.size() % columns * width, moved.size() / columns * height, width, height);
            resized.put(centred(box, width, height), to.x(), to.y());
            moved.put(name, to);
        });
        picture = resized;
        atlas = AtlasEdits.layOut(atlas(), resized.width(), resized.height(), moved);
    }

    private Picture centred(Frame box, int width, int height) {
        return Picture.blank(width, height)
                .with(picture.cut(box), (width - box.width()) / 2, (height - box.height()) / 2);
    }

    private Place startAtlas() {
        String first = image.stem() + "_0";
        ResPath path = atlasOf(image);
        atlas = AtlasFile.parse(
                path,
                TomlWriter.document(AtlasFile.toToml(
                        image.toString(),
                        picture.width(),
                        picture.height(),
                        Map.of(first, new Frame(0, 0, picture.width(), picture.height())),
                        Map.of(FIRST_ANIMATION, new AtlasData.Animation(List.of(first), FIRST_FPS, true)))));
        SceneFrames.showFrameInsteadOfPicture(files, image, path, first);
        return new Place(FIRST_ANIMATION, 0, first);
    }

    private String newFrame(Frame like, boolean copy) {
        Frame box = freeBox(like.width(), like.height());
        int width = Math.max(picture.width(), box.x() + box.width());
        int height = Math.max(picture.height(), box.y() + box.height());
        PictureFile.checkSize(image, width, height);
        Picture grown = picture.cut(new Frame(0, 0, width, height));
        picture = copy ? grown.with(picture.cut(like), box.x(), box.y()) : grown;
        int number = 0;
        while (atlas().frames().containsKey(image.stem() + "_" + number)) number++;
        String name = image.stem() + "_" + number;
        atlas = AtlasEdits.setFrame(AtlasEdits.layOut(atlas(), width, height, Map.of()), name, box);
        return name;
    }

    /** The first cell of the sheet with nothing in it, or else one just past its edge. */
    private Frame freeBox(int width, int height) {
        for (int y = 0; y + height <= picture.height(); y += height) {
            for (int x = 0; x + width <= picture.width(); x += width) {
                var box = new Frame(x, y, width, height);
                if (picture.cut(box).isClear() && isUnused(box)) return box;
            }
        }
        return picture.height() == height && picture.width() + width <= WIDEST_ROW
                ? new Frame(picture.width(), 0, width, height)
                : new Frame(0, picture.height(), width, height);
    }

    private boolean isUnused(Frame box) {
        return atlas().frames().values().stream()
                .noneMatch(other -> other.x() < box.x() + box.width()
                        && box.x() < other.x() + other.width()
                        && other.y() < box.y() + box.height()
                        && box.y() < other.y() + other.height());
    }

    private Frame boxAt(Place place) {
        Frame box = atlas().frames().get(place.frame);
        if (box == null) throw changedSince();
        if (!place.animation.isEmpty()) {
            List<String> frames = animation(place.animation).frames();
            if (place.index < 0
                    || place.index >= frames.size()
                    || !frames.get(place.index).equals(place.frame)) throw changedSince();
        }
        return box;
    }

    private AtlasData.Animation animation(String name) {
        AtlasData.Animation animation = atlas().animations().get(name);
        if (animation == null) throw changedSince();
        return animation;
    }

    private void editAnimation(String name, Consumer<List<String>> edit) {
        AtlasData.Animation old = animation(name);
        List<String> frames = new ArrayList<>(old.frames());
        edit.accept(frames);
        atlas = frames.isEmpty()
                ? AtlasEdits.removeAnimation(atlas(), name)
                : AtlasEdits.setAnimation(atlas(), name, new AtlasData.Animation(frames, old.fps(), old.loop()));
    }

    private AtlasFile atlas() {
        if (atlas == null) throw changedSince();
        return atlas;
    }

    private ProblemException changedSince() {
        return PictureFile.problem(image, "its frames have just been changed", "Choose the frame, and try again.");
    }

    private void save() {
        if (atlas != null) files.writeText(atlas.path(), atlas.document().text());
        if (!picture.equals(PictureFile.read(image, files.read(image)))) PictureFile.replace(files, image, picture);
    }
}
