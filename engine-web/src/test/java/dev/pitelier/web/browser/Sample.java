package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Pack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** A small project whose scene is one Node2D, {@code main}, with a script that makes the rest. */
final class Sample {
    private final MemoryFiles files = new MemoryFiles();

    /** The script defines the class {@code Main}. */
    Sample(int width, int height, String script) {
        file(
                "pite.toml",
                "[project]\npitelier_api = 1\nwindow_width = %d\nwindow_height = %d\n".formatted(width, height));
        file(
                "input.pite.toml",
                "[actions]\nleft = [\"ArrowLeft\", \"PadLeft\"]\nright = [\"ArrowRight\"]\njump = [\"Space\", \"PadA\"]\n");
        scene("");
        script(script);
    }

    Sample script(String source) {
        return file("main.py", source.contains("import pite") ? source : "import pite\n" + source);
    }

    /** Sets the nodes that follow the root in the scene's file. */
    Sample scene(String moreNodes) {
        return file("scenes/main.ptscn", """
                format_version = 1
                root = "main"
                [[node]]
                id = "main"
                type = "Node2D"
                name = "Main"
                script = { path = "res://main.py", class = "Main" }
                """ + moreNodes);
    }

    Sample file(String path, String text) {
        files.put(path, text);
        return this;
    }

    Sample file(String path, byte[] bytes) {
        files.put(ResPath.of(path), bytes);
        return this;
    }

    /** Adds a PNG whose pixel at (x, y) is the function's 0xAARRGGBB. */
    Sample image(String path, int width, int height, IntBinaryOperator pixel) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, pixel.applyAsInt(i % width, i / width));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file(path, png.toByteArray());
    }

    Pack pack() {
        Build build = PackBuilder.forPreview().build(files);
        assertThat(build.problems()).isEmpty();
        return build.pack();
    }
}
