package dev.pitelier.assets.importing.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.TextFile;
import dev.pitelier.assets.toml.Json;
import java.io.StringReader;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads a map, a tileset or a template, in the shape of Tiled's JSON. No DTD is read and no entity is expanded. */
public final class TiledFiles {
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    private TiledFiles() {}

    /** Either format, told by its first character. */
    public static Element read(ForeignFile file) {
        byte[] bytes = file.read();
        if (bytes.length > Limits.TOML_BYTES)
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    file.name().location(),
                    "this file is larger than the limit of 32 MB",
                    "Save its layers compressed, or split it.");
        String head = new String(bytes, 0, Math.min(bytes.length, 256), ISO_8859_1).replaceAll("[^<{\\[]", "");
        return new Element(
                file,
                head.startsWith("<")
                        ? xml(file.name(), bytes)
                        : Json.read(file.name().path(), bytes));
    }

    private static JsonNode xml(ResPath name, byte[] bytes) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Editors change a file's encoding and leave its declaration, and the parser prints to the console at a wrong
        // byte.
        String text = new Findings()
                .optional(() -> TextFile.decode(name.path(), bytes).text())
                .orElseGet(() -> new String(bytes, ISO_8859_1));
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text.substring(text.indexOf('<'))));
            while (reader.next() != XMLStreamConstants.START_ELEMENT) {
                // Comments and a DOCTYPE may come first.
            }
            String type = reader.getLocalName();
            return element(reader, 0).put("type", type);
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber());
            String reason = String.valueOf(e.getMessage())
                    .replaceFirst("(?s).*Message: ", "")
                    .replaceFirst("\\.\\s*$", "");
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    new Location(name.path(), null, line, 0, 0),
                    "this is not valid XML (" + reason + ")",
                    "Save it again from Tiled.");
        }
    }

    private static ObjectNode element(XMLStreamReader reader, int depth) throws XMLStreamException {
        if (depth > Limits.TOML_NESTING)
            throw new XMLStreamException(
                    "it is nested deeper than the limit of " + Limits.TOML_NESTING, reader.getLocation());
        String tag = reader.getLocalName();
        ObjectNode node = JsonNodeFactory.instance
                .objectNode()
                .put(Element.LINE, reader.getLocation().getLineNumber());
        for (int i = 0; i < reader.getAttributeCount(); i++)
            node.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        var text = new StringBuilder();
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT)
                adopt(node, tag, reader.getLocalName(), element(reader, depth + 1));
            else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)
                text.append(reader.getText());
            else if (event == XMLStreamConstants.ENTITY_REFERENCE)
                throw new XMLStreamException("entities are not read", reader.getLocation());
        }
        String key = switch (tag) {
            case "data", "chunk" -> "data";
            case "property" -> "value";
            default -> "text";
        };
        if (!text.toString().isBlank() && !node.has(key)) node.put(key, text.toString());
        return node;
    }

    private static void adopt(ObjectNode parent, String parentTag, String tag, ObjectNode child) {
        if (LAYER_TYPES.containsKey(tag) && !parentTag.equals("tile")) {
            append(parent, "layers", child.put("type", LAYER_TYPES.get(tag)));
            return;
        }
        switch (tag) {
            case "tileset", "object" -> {
                if (parentTag.equals("template")) parent.set(tag, child);
                else append(parent, tag + "s", child);
            }
            case "tile" ->
                append(
                        parent,
                        parentTag.equals("tileset") ? "tiles" : "data",
                        parentTag.equals("tileset")
                                ? child
                                : child.has("gid") ? child.get("gid") : child.numberNode(0));
            case "chunk", "frame", "property", "wangset", "terrain" -> append(parent, tag + "s", child);
            case "properties" ->
                parent.set(
                        "properties", child.path("propertys").isArray() ? child.get("propertys") : child.arrayNode());
            case "animation" -> parent.set(tag, child.has("frames") ? child.get("frames") : child.arrayNode());
            case "data" -> parent.setAll(child);
            case "image" -> {
                parent.put("image", child.path("source").asString(""));
                if (child.has("data")) parent.put("embedded", true);
                if (child.has("trans")) parent.set("transparentcolor", child.get("trans"));
            }
            case "ellipse", "point", "capsule" -> parent.put(tag, true);
            case "polygon", "polyline" -> {
                for (String pair : child.path("points").asString("").strip().split("\\s+", -1)) {
                    append(
                            parent,
                            tag,
                            child.objectNode()
                                    .put("x", pair.split(",", -1)[0])
                                    .put("y", pair.substring(pair.indexOf(',') + 1))
                                    .set(Element.LINE, child.get(Element.LINE)));
                }
            }
            default -> parent.set(tag, child);
        }
    }

    private static void append(ObjectNode parent, String key, JsonNode item) {
        (parent.path(key).isArray() ? parent.withArrayProperty(key) : parent.putArray(key)).add(item);
    }
}
