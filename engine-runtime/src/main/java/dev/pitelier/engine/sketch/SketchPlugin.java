package dev.pitelier.engine.sketch;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.text.OutlineFont;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;

/** Gives scripts the {@code _draw} hook and its canvas. */
public final class SketchPlugin implements Plugin {
    /** Splitting a polygon takes time that grows with the square of its corners, or faster. */
    private static final int MAX_CORNERS = 1024;

    private static final String COLOR = "color: ColorLike = \"#ffffff\", ";
    private static final String Z = "z_index: int | None = None";
    private static final int MAGENTA = 0xff00ffff;

    @Override
    public void install(AppBuilder app) {
        app.provide(Sketchbook.class, Sketchbook::new);
        app.system("_draw", Stage.PREPARE).needs(Hooks.class).run(Sketchbook.class, Sketchbook::recordAll);
        ScriptApi api = ScriptApi.of(app);
        api.nodeType(Nodes.NODE_2D).hook(Sketchbook.DRAW);
        api.objectType(Sketchbook.CLASS_NAME, "What _draw draws on. Positions are in the node's own space.")
                .procedure(
                        "draw_rect(pos: VecLike, size: VecLike, " + COLOR + Z + ")",
                        "Fills a rectangle around its centre.",
                        SketchPlugin::rectangle)
                .procedure(
                        "draw_line(start: VecLike, end: VecLike, " + COLOR + "width: float = 1.0, " + Z + ")",
                        "Draws a line.",
                        SketchPlugin::line)
                .procedure(
                        "draw_text(text: str, pos: VecLike, size: float = 16.0, " + COLOR + Z
                                + ", align: str = \"center\", font: str = \"\")",
                        "Writes text around pos, or from it with align \"left\" or up to it with \"right\".",
                        SketchPlugin::text)
                .procedure(
                        "draw_sprite(texture: str, pos: VecLike, rotation: float = 0.0, " + Z + ", scale: float = 1.0, "
                                + COLOR + "frame: str = \"\")",
                        "Draws a PNG around its centre or, given a frame, that frame of an atlas.",
                        SketchPlugin::sprite)
                .since(ApiLevel.ONE)
                .procedure(
                        "draw_circle(pos: VecLike, radius: float, " + COLOR + "width: float = 0.0, " + Z + ")",
                        "Fills a circle or, given a width, draws its outline.",
                        SketchPlugin::circle)
                .procedure(
                        "draw_arc(pos: VecLike, radius: float, start: float, end: float, " + COLOR
                                + "width: float = 1.0, " + Z + ")",
                        "Draws part of a circle's outline, between two angles in radians.",
                        SketchPlugin::arc)
                .procedure(
                        "draw_polygon(points: Sequence[VecLike], " + COLOR + "width: float = 0.0, " + Z + ")",
                        "Fills a polygon, concave or not, or, given a width, draws its outline.",
                        SketchPlugin::polygon);
    }

    private static void rectangle(Call call) {
        double x = finite(call.x(0));
        double y = finite(call.y(0));
        double width = Math.abs(finite(call.x(1)));
        double height = Math.abs(finite(call.y(1)));
        sketch(call, 3)
                .add(Sketch.Shape.RECTANGLE, call.color(2))
                .put(x - width / 2, y - height / 2)
                .put(width, height)
                .reach(x, y, Math.max(width, height) / 2);
    }

    private static void line(Call call) {
        line(
                sketch(call, 4),
                finite(call.x(0)),
                finite(call.y(0)),
                finite(call.x(1)),
                finite(call.y(1)),
                finite(call.number(3)),
                call.color(2));
    }

    private static void line(Sketch sketch, double x0, double y0, double x1, double y1, double width, int color) {
        sketch.add(Sketch.Shape.LINE, color)
                .put(x0, y0)
                .put(x1, y1)
                .put(width, 0)
                .reach(x0, y0, width)
                .reach(x1, y1, width);
    }

    private static void circle(Call call) {
        double width = finite(call.number(3));
        round(
                call,
                sketch(call, 4),
                width > 0 ? Sketch.Shape.ARC : Sketch.Shape.DISC,
                0,
                2 * Math.PI,
                width,
                call.color(2));
    }

    private static void arc(Call call) {
        round(
                call,
                sketch(call, 6),
                Sketch.Shape.ARC,
                finite(call.number(2)),
                finite(call.number(3)),
                finite(call.number(5)),
                call.color(4));
    }

    private static void round(
            Call call, Sketch sketch, Sketch.Shape shape, double from, double to, double width, int color) {
        double x = finite(call.x(0));
        double y = finite(call.y(0));
        double radius = Math.max(0, finite(call.number(1)));
        double end = Math.max(from - 2 * Math.PI, Math.min(from + 2 * Math.PI, to));
        sketch.add(shape, color).put(x, y).put(radius, from).put(end, width).reach(x, y, radius + Math.abs(width));
    }

    private static void polygon(Call call) {
        List<Value> points = ((Value.Items) call.value(0, PropertyType.POINTS)).values();
        double width = finite(call.number(2));
        int color = call.color(1);
        if (points.size() < 3 || points.size() > MAX_CORNERS) {
            throw ScriptError.value("A polygon has from 3 to " + MAX_CORNERS + " points, not " + points.size() + ".");
        }
        Sketch sketch = sketch(call, 3);
        if (width <= 0) {
            sketch.add(Sketch.Shape.POLYGON, color);
        }
        for (int i = 0; i < points.size(); i++) {
            Value.Vec from = (Value.Vec) points.get(i);
            Value.Vec to = (Value.Vec) points.get((i + 1) % points.size());
            if (width > 0) {
                line(sketch, finite(from.x()), finite(from.y()), finite(to.x()), finite(to.y()), width, color);
            } else {
                sketch.put(finite(from.x()), finite(from.y())).reach(from.x(), from.y(), 0);
            }
        }
    }

    private static void text(Call call) {
        String text = call.text(0);
        double x = finite(call.x(1));
        double y = finite(call.y(1));
        double size = finite(call.number(2));
        double alignment = switch (call.text(5)) {
            case "left" -> TextLayout.LEFT;
            case "center" -> TextLayout.CENTER;
            case "right" -> TextLayout.RIGHT;
            default -> throw ScriptError.value("align must be \"left\", \"center\" or \"right\".");
        };
        Sketch sketch = sketch(call, 4);
        OutlineFont font = call.self(Sketchbook.class).fonts.fontFor(sketch.node, call.text(6));
        TextLayout layout = sketch.add(Sketch.Shape.TEXT, call.color(3)).write(font, text, alignment);
        double left = x - layout.width() * size * alignment;
        double top = y - layout.height() * size / 2;
        sketch.put(left, top)
                .put(size, 0)
                .reach(left, top, size)
                .reach(left + layout.width() * size, top + layout.height() * size, size);
    }

    private static void sprite(Call call) {
        double x = finite(call.x(1));
        double y = finite(call.y(1));
        double rotation = finite(call.number(2));
        double scale = finite(call.number(4));
        Sketch sketch = sketch(call, 3);
        Pictures pictures = call.self(Sketchbook.class).pictures;
        Picture picture = call.text(6).isEmpty()
                ? pictures.imageFor(sketch.node, call.text(0))
                : pictures.frameFor(sketch.node, call.text(0), call.text(6));
        if (picture == null) {
            sketch.add(Sketch.Shape.RECTANGLE, MAGENTA)
                    .put(x - 4, y - 4)
                    .put(8, 8)
                    .reach(x, y, 4);
        } else {
            sketch.add(Sketch.Shape.SPRITE, call.color(5))
                    .put(x, y)
                    .put(rotation, scale)
                    .reach(x, y, Math.abs(scale) * (picture.width() + picture.height()) / 2)
                    .show(picture);
        }
    }

    private static Sketch sketch(Call call, int zArgument) {
        return call.self(Sketchbook.class).sketchFor(call, zArgument);
    }

    private static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw ScriptError.value(
                    "Nothing can be drawn with NaN or infinity. Look for a number that grows without end.");
        }
        return number;
    }
}
