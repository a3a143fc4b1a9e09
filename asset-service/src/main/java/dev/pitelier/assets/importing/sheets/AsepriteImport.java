package dev.pitelier.assets.importing.sheets;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.SheetPacker;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.files.Timing;
import dev.pitelier.assets.media.Media;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A sheet that Aseprite exported with JSON data, as a hash or as an array. Tags become animations. */
public final class AsepriteImport {
    private static final int MOST_REPEATS = 100;

    private final Target target;
    private final Element meta;
    private final Map<String, Element> frames = new LinkedHashMap<>();
    private final List<String> names;

    public AsepriteImport(Target target, Element file) {
        this.target = target;
        meta = file.get("meta");
        JsonNode list = file.json().path("frames");
        if (list.size() == 0 || list.size() > ImageImport.MOST_CELLS)
            throw file.problem("a sheet needs from 1 to 65,536 frames, and this one has " + list.size());
        if (list.isObject())
            list.propertyNames().forEach(name -> add(name, file.get("frames").get(name)));
        else file.list("frames").forEach(frame -> add(frame.text("filename", ""), frame));
        names = List.copyOf(frames.keySet());
    }

    public static boolean recognises(JsonNode json) {
        return json.has("frames") && json.has("meta");
    }

    private void add(String fileName, Element frame) {
        String name = Target.plainName(fileName.replaceFirst("\\.(ase(prite)?|png|gif)$", ""), "frame");
        frames.put(
                frames.containsKey(name) ? Target.freeName(name + "_" + frames.size(), frames.keySet()) : name, frame);
    }

    public void run() {
        ForeignFile sheet = target.source()
                .sibling(meta.text("image", target.source().name().stem() + ".png"));
        ImageData size = Media.image(sheet.name(), sheet.read());
        Map<String, AtlasData.Frame> places = new LinkedHashMap<>();
        frames.forEach((name, frame) -> {
            if (frame.flag("rotated", false))
                throw frame.problem(
                        "the frame \"" + name + "\" is stored rotated", "Export the sheet without rotation.");
            AtlasData.Frame place = rectangle(frame.get("frame"));
            if (place.x() + place.width() > size.width() || place.y() + place.height() > size.height()) {
                throw frame.problem(
                        "the frame \"" + name + "\" reaches outside "
                                + sheet.name().name(),
                        "Export the image and its JSON together.");
            }
            places.put(name, place);
        });
        Map<String, AtlasData.Animation> animations = animations();
        if (!meta.list("slices").isEmpty())
            target.note("Slices are not carried over: "
                    + meta.list("slices").stream()
                            .map(slice -> slice.text("name", ""))
                            .collect(Collectors.joining(", "))
                    + ".");
        boolean trimmed = frames.values().stream().anyMatch(frame -> frame.flag("trimmed", false));
        ResPath atlas = trimmed
                ? untrimmed(sheet, places, animations)
                : target.writeAtlas(
                        target.source().mark(), target.image(sheet), size.width(), size.height(), places, animations);
        ImageImport.writeAnimated(target, atlas, animations.keySet());
    }

    /** An atlas has no offsets, so trimmed frames get their borders back on a new sheet. Otherwise they would jitter. */
    private ResPath untrimmed(
            ForeignFile sheet, Map<String, AtlasData.Frame> places, Map<String, AtlasData.Animation> animations) {
        BufferedImage image = Rasters.decode(sheet.name(), sheet.read());
        var packer = new SheetPacker();
        places.forEach((name, place) -> {
            Element frame = requireNonNull(frames.get(name));
            int left = side(frame.get("spriteSourceSize"), "x", 0, 0);
            int top = side(frame.get("spriteSourceSize"), "y", 0, 0);
            packer.add(
                    name,
                    Math.max(left + place.width(), side(frame.get("sourceSize"), "w", 1, 1)),
                    Math.max(top + place.height(), side(frame.get("sourceSize"), "h", 1, 1)),
                    (to, at) -> SheetPacker.copy(image, place, to, at.x() + left, at.y() + top, -1));
        });
        SheetPacker.Sheet packed = packer.pack(target.source().name());
        ResPath path = target.writeImage(
                sheet.name().stem() + "_untrimmed.png", packed.image().png().array());
        return target.writeAtlas(
                target.source().mark(),
                path,
                packed.image().width(),
                packed.image().height(),
                packed.frames(),
                animations);
    }

    private static AtlasData.Frame rectangle(Element box) {
        return new AtlasData.Frame(
                side(box, "x", 0, 0), side(box, "y", 0, 0), side(box, "w", 1, 0), side(box, "h", 1, 0));
    }

    private static int side(Element box, String key, int least, int otherwise) {
        return box.integer(key, least, Limits.IMAGE_SIDE, otherwise);
    }

    private Map<String, AtlasData.Animation> animations() {
        Map<String, AtlasData.Animation> animations = new LinkedHashMap<>();
        int last = names.size() - 1;
        long steps = 0;
        for (Element tag : meta.list("frameTags")) {
            String written = tag.text("name", "").isBlank() ? "tag" : tag.text("name", "");
            String name = Target.freeName(written, animations.keySet());
            if (!name.equals(written))
                target.note("Two tags are named \"" + written + "\". The later one is now \"" + name + "\".");
            if (!tag.text("data", "").isEmpty())
                target.note("The user data of the tag \"" + name + "\" is not carried over.");
            int from = tag.integer("from", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
            int to = tag.integer("to", Integer.MIN_VALUE, Integer.MAX_VALUE, last);
            int start = Math.clamp(from, 0, last);
            int end = Math.clamp(to, start, last);
            if (start != from || end != to)
                target.note("The tag \"" + name + "\" runs from frame " + from + " to " + to
                        + ", but the last frame is " + last + ". It was clamped.");
            int repeats = tag.integer("repeat", 0, Integer.MAX_VALUE, 0);
            if (repeats > MOST_REPEATS)
                target.note("The tag \"" + name + "\" repeats " + repeats + " times. It now loops.");
            int passes = repeats > MOST_REPEATS ? 0 : repeats;
            steps += (end - start + 1L) * Math.max(2, passes);
            if (steps > 16 * ImageImport.MOST_CELLS)
                throw tag.problem("the tags play more than the limit of a million frames", "Use fewer tags.");
            animations.put(
                    name,
                    animation(
                            name,
                            played(names.subList(start, end + 1), tag.text("direction", "forward"), passes),
                            passes == 0));
        }
        if (animations.isEmpty()) animations.put("default", animation("default", names, true));
        return animations;
    }

    /** @param passes 0 for one turn of an endless loop. In a ping-pong, each way is one pass */
    private static List<String> played(List<String> range, String direction, int passes) {
        boolean bounces = direction.startsWith("pingpong") && range.size() > 1;
        List<String> way = direction.endsWith("reverse") ? range.reversed() : range;
        List<String> played = new ArrayList<>(way);
        if (bounces && passes == 0) played.addAll(way.reversed().subList(1, way.size() - 1));
        for (int pass = 1; pass < passes; pass++) {
            if (bounces) way = way.reversed();
            played.addAll(way.subList(bounces ? 1 : 0, way.size()));
        }
        return played;
    }

    private AtlasData.Animation animation(String name, List<String> played, boolean loop) {
        return Timing.of(
                target,
                name,
                played,
                played.stream()
                        .map(frame -> requireNonNull(frames.get(frame)).integer("duration", 0, Integer.MAX_VALUE, 100))
                        .toList(),
                loop);
    }
}
