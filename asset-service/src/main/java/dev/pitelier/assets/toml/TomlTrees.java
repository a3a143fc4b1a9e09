package dev.pitelier.assets.toml;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.toml.TomlScanner.Section;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * Jackson's reading of a text. Its tree takes twelve times the text's size, so a large file that is a run of
 * {@code [[tables]]} is read in batches, of which only the last is kept.
 */
final class TomlTrees {
    private static final TomlMapper MAPPER = new TomlMapper();
    private static final int LARGE_CHARS = 8 << 20;
    private static final int BATCH_CHARS = 1 << 18;

    private TomlTrees() {}

    /** @throws JacksonException if it is not TOML */
    static JsonNode read(String plain) {
        // Jackson parses TOML into a tree, and readTree would copy that.
        try (JsonParser parser = MAPPER.createParser(plain)) {
            return parser.streamReadInputSource() instanceof JsonNode tree ? tree : MAPPER.readTree(parser);
        }
    }

    static JsonNode read(String text, TomlLayout layout) {
        List<Section> sections = layout.sections();
        if (text.length() < LARGE_CHARS
                || sections.size() == 1
                || !IntStream.range(1, sections.size())
                        .allMatch(i -> staysWithItsTable(
                                sections.get(i - 1).path(), sections.get(i).path()))) {
            return read(layout.plainText(0, text.length()));
        }
        var root =
                (ObjectNode) read(layout.plainText(0, sections.get(1).header().start()));
        List<Section> tables =
                sections.stream().filter(section -> section.path().size() == 2).toList();
        if (tables.stream().anyMatch(table -> root.has((String) table.path().getFirst())))
            return read(layout.plainText(0, text.length()));
        Map<String, Items> lists = new HashMap<>();
        int first = 0;
        for (int next = 1; next <= tables.size(); next++) {
            String key = (String) tables.get(first).path().getFirst();
            int start = tables.get(first).header().start();
            int end = next < tables.size() ? tables.get(next).header().start() : text.length();
            if (next < tables.size()
                    && end - start < BATCH_CHARS
                    && tables.get(next).path().getFirst().equals(key)) continue;
            Items items = lists.computeIfAbsent(key, unknown -> new Items());
            if (!root.has(key)) root.set(key, new ArrayNode(JsonNodeFactory.instance, items));
            try {
                items.append(() -> read(layout.plainText(start, end)).path(key));
            } catch (JacksonException inThisBatch) {
                // Again, with as many lines before it as the file has, so that the error names the right one.
                read("\n".repeat((int)
                                text.chars().limit(start).filter(c -> c == '\n').count())
                        + layout.plainText(start, end));
                throw inThisBatch;
            }
            first = next;
        }
        return root;
    }

    private static boolean staysWithItsTable(List<Object> before, List<Object> path) {
        return path.size() >= 2
                && path.get(1) instanceof Integer
                && (path.size() == 2 || TomlLayout.startsWith(before, path.subList(0, 2)));
    }

    private static final class Items extends AbstractList<JsonNode> {
        private final NavigableMap<Integer, Supplier<JsonNode>> batches = new TreeMap<>();
        private JsonNode last = JsonNodeFactory.instance.arrayNode();
        private int lastStart;
        private int size;

        synchronized void append(Supplier<JsonNode> batch) {
            batches.put(size, batch);
            last = batch.get();
            lastStart = size;
            size += last.size();
        }

        @Override
        public synchronized JsonNode get(int index) {
            Map.Entry<Integer, Supplier<JsonNode>> batch = requireNonNull(batches.floorEntry(index));
            if (batch.getKey() != lastStart) last = batch.getValue().get();
            lastStart = batch.getKey();
            return last.path(index - lastStart);
        }

        @Override
        public synchronized int size() {
            return size;
        }
    }
}
