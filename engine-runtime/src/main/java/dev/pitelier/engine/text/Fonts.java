package dev.pitelier.engine.text;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.AssetPipeline;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** The pack's fonts, and the texture that their glyphs are drawn from, as a resource. */
public final class Fonts {
    /** The key of the default font among a pack's fonts. */
    public static final String DEFAULT = "default";

    private final Content content;
    private final Console console;
    private final AssetPipeline<OutlineFont> fonts;
    private final GlyphCache glyphs;
    private final OutlineFont boxes = OutlineFont.empty();

    Fonts(App app) {
        content = app.get(Content.class);
        console = app.get(Console.class);
        glyphs = new GlyphCache(app.get(Pictures.class).newTexture());
        fonts = new AssetPipeline<>(this::read, reason -> {});
        content.onPatch(patch -> {
            patch.paths().forEach(fonts::invalidate);
            fonts.update();
        });
    }

    /** The font at a path, or the default one when the path is empty. A miss is reported against the node. */
    public OutlineFont fontFor(Node node, String path) {
        OutlineFont font = path.isEmpty() ? defaultFont() : find(path);
        if (font != null) {
            return font;
        }
        node.warn("There is no font " + path + ", so the default is used."
                + Spelling.suggestion(path, content.pack().fonts().keySet()));
        return defaultFont();
    }

    public OutlineFont defaultFont() {
        OutlineFont font = find(DEFAULT);
        return font == null ? boxes : font;
    }

    /** Draws text with its block's top-left corner at (x, y), at a size in the canvas's units to the em. */
    public void draw(Canvas canvas, TextLayout layout, double x, double y, double size, int color) {
        glyphs.draw(canvas, layout, x, y, size, 0, color);
    }

    /** Draws the letters thickened by a width on all sides, to go behind {@link #draw}. */
    public void drawOutline(
            Canvas canvas, TextLayout layout, double x, double y, double size, double width, int color) {
        glyphs.draw(canvas, layout, x, y, size, width, color);
    }

    private @Nullable OutlineFont find(String path) {
        AssetPipeline.Handle<OutlineFont> handle = fonts.request(path);
        return handle.failure() == null ? handle.value() : null;
    }

    private @Nullable OutlineFont read(AssetPipeline.Handle<OutlineFont> asset) {
        Bytes bytes = content.pack().fonts().get(asset.path());
        try {
            if (bytes != null) {
                return OutlineFont.read(bytes.array());
            }
        } catch (FormatException e) {
            console.error(asset.path(), "", String.valueOf(e.getMessage()));
        }
        asset.fail("There is no font " + asset.path() + ".");
        return null;
    }
}
