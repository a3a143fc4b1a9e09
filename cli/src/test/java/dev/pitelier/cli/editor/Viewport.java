package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Position;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;

/** The scene's picture. Places are in the world's coordinates. */
public final class Viewport extends Area {
    Viewport(Page page) {
        super(page.locator("pitelier-viewport"));
    }

    public void awaitScene(String path) {
        assertThat(root).hasAttribute("data-scene", "res://" + path);
    }

    /** Waits until the engine has a node with this value, which is written as JSON. */
    public void awaitValue(String id, String key, String json) {
        page.waitForFunction(
                "([view, id, key, json]) => JSON.stringify(view.engine.nodes().find(node => node.id === id)?.props[key]) === json",
                List.of(root.elementHandle(), id, key, json));
    }

    public Locator surface() {
        return root.locator(".stage");
    }

    public Position at(double x, double y) {
        List<?> point =
                (List<?>) root.evaluate("(view, [x, y]) => Object.values(view.view.toScreen({x, y}))", List.of(x, y));
        return new Position(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    /** What the screen shows a little beside a place, clear of a selected node's cross, as 0xRRGGBB. */
    public int colourAt(double x, double y) {
        Position point = at(x, y);
        try {
            BufferedImage picture =
                    ImageIO.read(new ByteArrayInputStream(surface().screenshot()));
            return picture.getRGB((int) point.x + 4, (int) point.y + 4) & 0xffffff;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public void click(double x, double y) {
        surface().click(new Locator.ClickOptions().setPosition(at(x, y)));
    }

    public void drag(double fromX, double fromY, double toX, double toY) {
        surface().hover(new Locator.HoverOptions().setPosition(at(fromX, fromY)));
        BoundingBox box = surface().boundingBox();
        Position to = at(toX, toY);
        page.mouse().down();
        page.mouse().move(box.x + to.x, box.y + to.y, new Mouse.MoveOptions().setSteps(3));
        page.mouse().up();
    }

    public void drop(Locator file, double x, double y) {
        file.dragTo(surface(), new Locator.DragToOptions().setTargetPosition(at(x, y)));
    }
}
