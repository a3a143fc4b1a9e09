package dev.pitelier.engine.sprites;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.shaders.Shaders;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Draws Sprite2D nodes. */
public final class SpritePlugin implements Plugin {
    /** Finds a sprite's picture. */
    private record Source(Pictures pictures) implements Function<Node, @Nullable Picture> {
        @Override
        public @Nullable Picture apply(Node node) {
            String texture = node.text(Sprites.TEXTURE);
            String atlas = node.text(Sprites.ATLAS);
            if (texture.isEmpty() && atlas.isEmpty()) {
                return null;
            }
            if (!texture.isEmpty() && !atlas.isEmpty()) {
                node.warn("The sprite has both a texture and an atlas, and shows the texture. Clear one of them.");
            }
            Picture picture = texture.isEmpty()
                    ? pictures.frameFor(node, atlas, node.text(Sprites.FRAME))
                    : pictures.imageFor(node, texture);
            return picture == null ? SpritePainter.MISSING : picture;
        }
    }

    @Override
    public void install(AppBuilder app) {
        app.provide(Source.class, made -> {
            Source source = new Source(made.get(Pictures.class));
            Shaders shaders = made.get(Shaders.class);
            SpriteQuads quads = new SpriteQuads();
            made.get(Drawing.class)
                    .paint(Sprites.SPRITE, node -> new SpritePainter(node, Sprites.LOOK, source, shaders, quads));
            return source;
        });
        ScriptApi api = ScriptApi.of(app);
        Shaders.declareUniforms(api.nodeType(Sprites.SPRITE), Sprites.LOOK.shader());
        api.module()
                .function(
                        "frames(atlas: str) -> list[str]",
                        "The names of an atlas's frames, sorted.",
                        SpritePlugin::frames)
                .since(ApiLevel.ONE)
                .function(
                        "image_size(texture: str) -> Vec2", "The width and height of a PNG.", SpritePlugin::imageSize);
    }

    private static List<String> frames(Call call) {
        List<String> names = new ArrayList<>(find(call.get(Content.class).pack().atlases(), "atlas", call.text(0))
                .frames()
                .keySet());
        Collections.sort(names);
        return names;
    }

    private static Value imageSize(Call call) {
        ImageData image = find(call.get(Content.class).pack().images(), "image", call.text(0));
        return new Value.Vec(image.width(), image.height());
    }

    private static <T> T find(Map<String, T> assets, String kind, String path) {
        T asset = assets.get(path);
        if (asset == null) {
            throw ScriptError.value(
                    "There is no " + kind + " " + path + "." + Spelling.suggestion(path, assets.keySet()));
        }
        return asset;
    }
}
