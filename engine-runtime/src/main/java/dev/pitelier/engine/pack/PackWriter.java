package dev.pitelier.engine.pack;

import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.schema.Value;
import java.util.List;

/** Writes a pack's records, field by field, in the order that {@link PackReader} reads them. */
final class PackWriter {
    private final BinaryWriter out;

    PackWriter(BinaryWriter out) {
        this.out = out;
    }

    void pack(Pack pack) {
        out.optional(pack.settings(), this::settings);
        out.optional(pack.inputMap(), input -> out.map(input.actions(), this::texts));
        out.optional(pack.plugins(), plugins -> out.list(plugins, this::plugin));
        out.map(pack.scenes(), this::scene);
        out.map(pack.modules(), this::bytes);
        out.map(pack.library(), this::bytes);
        out.map(pack.images(), this::image);
        out.map(pack.sounds(), this::sound);
        out.map(pack.fonts(), this::bytes);
        out.map(pack.atlases(), this::atlas);
        out.map(pack.tileMaps(), this::tileMap);
        out.map(pack.files(), this::bytes);
        out.list(pack.removed(), out::text);
    }

    private void settings(Settings settings) {
        out.text(settings.name());
        out.text(settings.mainScene());
        out.count(settings.windowWidth());
        out.count(settings.windowHeight());
        out.count(settings.apiLevel());
        out.map(settings.customProperties(), type -> out.text(type.name()));
        out.map(settings.options(), this::value);
    }

    private void plugin(PluginData plugin) {
        out.text(plugin.id());
        out.optional(plugin.runtime(), this::script);
        out.map(plugin.autoloads(), this::script);
        out.list(plugin.nodeTypes(), type -> {
            out.text(type.name());
            out.text(type.inherits());
            out.text(type.doc());
            out.optional(type.script(), this::script);
            out.list(type.props(), this::property);
            out.map(type.signals(), this::texts);
        });
    }

    private void property(PluginData.PropertyData property) {
        out.text(property.key());
        out.text(property.type().name());
        value(property.defaultValue());
        out.text(property.doc());
        out.text(property.hint().name());
        texts(property.choices());
        out.bool(property.readOnly());
    }

    void scene(SceneData scene) {
        out.text(scene.root());
        out.list(scene.nodes(), this::node);
        out.list(scene.instances(), instance -> {
            out.text(instance.scene());
            out.optional(instance.parent(), out::text);
            out.text(instance.prefix());
            out.optional(instance.name(), out::text);
            out.map(instance.overrides(), this::value);
        });
    }

    private void node(NodeData node) {
        out.text(node.id());
        out.text(node.type());
        out.text(node.name());
        out.optional(node.parent(), out::text);
        out.map(node.props(), this::value);
        out.optional(node.script(), this::script);
        out.list(node.components(), component -> {
            script(component.script());
            out.bool(component.enabled());
            out.map(component.props(), this::value);
        });
    }

    private void script(ScriptRef script) {
        out.text(script.path());
        out.text(script.className());
    }

    private void value(Value value) {
        switch (value) {
            case Value.Bool bool -> {
                out.count('b');
                out.bool(bool.value());
            }
            case Value.Int whole -> {
                out.count('i');
                out.longInteger(whole.value());
            }
            case Value.Real real -> {
                out.count('r');
                out.number(real.value());
            }
            case Value.Text text -> {
                out.count('t');
                out.text(text.value());
            }
            case Value.Vec vector -> {
                out.count('v');
                out.number(vector.x());
                out.number(vector.y());
            }
            case Value.Color color -> {
                out.count('c');
                out.count(color.rgba());
            }
            case Value.Items items -> {
                out.count('l');
                out.list(items.values(), this::value);
            }
        }
    }

    private void image(ImageData image) {
        out.count(image.width());
        out.count(image.height());
        bytes(image.png());
    }

    private void sound(SoundData sound) {
        out.text(sound.format());
        out.number(sound.seconds());
        bytes(sound.bytes());
    }

    private void atlas(AtlasData atlas) {
        out.text(atlas.image());
        out.map(atlas.frames(), frame -> {
            out.count(frame.x());
            out.count(frame.y());
            out.count(frame.width());
            out.count(frame.height());
        });
        out.map(atlas.animations(), animation -> {
            texts(animation.frames());
            out.number(animation.fps());
            out.bool(animation.loop());
        });
    }

    private void tileMap(TileMapData map) {
        out.text(map.atlas());
        out.number(map.tileWidth());
        out.number(map.tileHeight());
        texts(map.frames());
        out.list(map.layers(), layer -> {
            out.text(layer.name());
            out.bool(layer.visible());
            out.bool(layer.collisionEnabled());
            out.count(layer.collisionLayer());
            out.count(layer.collisionMask());
            out.optional(layer.solidFrames(), this::texts);
            cells(layer.cells());
            point(layer.offset());
            out.count(layer.modulate());
        });
        out.map(map.shapes(), polygons -> out.list(polygons, corners -> out.list(corners, this::point)));
        texts(map.oneWayFrames());
    }

    private void point(Value.Vec point) {
        out.number(point.x());
        out.number(point.y());
    }

    /** Places are steps from the cell before, which makes a filled row compress to almost nothing. */
    private void cells(TileCells cells) {
        out.count(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            out.integer(cells.column(i) - (i == 0 ? 0 : cells.column(i - 1)));
            out.integer(cells.row(i) - (i == 0 ? 0 : cells.row(i - 1)));
            out.count(cells.frame(i));
            out.count(cells.flips(i));
        }
    }

    private void texts(List<String> texts) {
        out.list(texts, out::text);
    }

    private void bytes(Bytes bytes) {
        out.bytes(bytes.array());
    }
}
