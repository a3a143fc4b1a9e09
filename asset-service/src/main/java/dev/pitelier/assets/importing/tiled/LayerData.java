package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import tools.jackson.databind.JsonNode;

/** Unpacks a tile layer's cells, from any of Tiled's encodings. */
final class LayerData {
    private static final int MOST_PLACES = 64 << 20;

    /** About what a map file can hold within its limit. */
    private static final int MOST_CELLS = 1_000_000;

    /** A filled cell. {@code gid} still has its flips in its top bits. */
    record Placed(int column, int row, int gid) {}

    private long places;
    private int filled;

    List<Placed> read(Element layer) {
        List<Placed> cells = new ArrayList<>();
        if (layer.has("chunks")) layer.list("chunks").forEach(chunk -> read(layer, chunk, true, cells));
        else if (layer.has("data")) read(layer, layer, false, cells);
        return cells;
    }

    private void read(Element layer, Element part, boolean isChunk, List<Placed> cells) {
        int width = part.integer("width", 0, MOST_PLACES, -1);
        long count = (long) width * part.integer("height", 0, MOST_PLACES, -1);
        int left = isChunk ? part.integer("x", -MOST_PLACES, MOST_PLACES, 0) : 0;
        int top = isChunk ? part.integer("y", -MOST_PLACES, MOST_PLACES, 0) : 0;
        String name = "the layer \"" + layer.text("name", "") + "\"";
        places += count;
        if (places > MOST_PLACES)
            throw part.problem(
                    "with " + name + " the map is larger than the limit of 64 million cells", "Split the map.");
        try {
            Gids gids = gids(layer, part.json().path("data"));
            for (int i = 0; i < count; i++) {
                long gid = gids.next();
                if (gid < 0) throw part.problem(name + " has " + i + " cells where its size needs " + count);
                if (gid == 0) continue;
                if (++filled > MOST_CELLS)
                    throw part.problem(
                            "with " + name + " the map has more than the limit of a million tiles", "Split the map.");
                cells.add(new Placed(left + i % width, top + i / width, (int) gid));
            }
            if (gids.next() >= 0) throw part.problem(name + " has more cells than its size of " + count);
        } catch (IOException | IllegalArgumentException e) {
            throw part.problem("the cells of " + name + " are damaged");
        }
    }

    private interface Gids {
        /** Unsigned, or -1 at the end. */
        long next() throws IOException;
    }

    private static Gids gids(Element layer, JsonNode data) throws IOException {
        if (data.isArray()) {
            Iterator<JsonNode> items = data.iterator();
            return () -> items.hasNext() ? unsigned(items.next().asString("")) : -1;
        }
        if (!layer.text("encoding", "csv").equals("base64")) {
            Matcher numbers = Pattern.compile("[^,\\s]+").matcher(data.asString(""));
            return () -> numbers.find() ? unsigned(numbers.group()) : -1;
        }
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(data.asString("")));
        String compression = layer.text("compression", "");
        var in = new BufferedInputStream(
                switch (compression) {
                    case "" -> packed;
                    case "zlib" -> new InflaterInputStream(packed);
                    case "gzip" -> new GZIPInputStream(packed);
                    default ->
                        throw layer.problem(
                                "layers compressed with " + compression + " cannot be read",
                                "In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib).");
                });
        ByteBuffer word = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        return () -> in.readNBytes(word.array(), 0, Integer.BYTES) < Integer.BYTES
                ? -1
                : Integer.toUnsignedLong(word.getInt(0));
    }

    /** Some exporters write a flipped tile as a negative number. */
    static long unsigned(String number) {
        long value = number.indexOf('.') < 0 ? Long.parseLong(number) : (long) Double.parseDouble(number);
        if (value < Integer.MIN_VALUE || value > 0xffffffffL) throw new NumberFormatException(number);
        return value & 0xffffffffL;
    }
}
