package dev.pitelier.assets.toml;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.toml.TomlScanner.Fault;
import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * As {@link TomlSync}, for a tile map with too many cells to hold the old ones beside the new. The old lists of cells
 * are cut out unread, the rest is synced, and the new lists go in with the old ones' comments.
 */
public final class LargeMapSync {
    private static final List<String> LAYERS = List.of("layer");
    private static final String CELLS = "tiles";

    private LargeMapSync() {}

    /**
     * @param update given what the map holds now but for its cells, says what it should hold, with its cells
     * @throws ProblemException if the text is not TOML, or is from a newer release
     */
    public static String apply(String file, String text, UnaryOperator<TomlValue.Table> update) {
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        Map<Integer, Span> oldLists = listsIn(file, text);
        // Each leaves its lines behind, so that an error names the right one.
        List<Splice> cuts = oldLists.values().stream()
                .sorted(Comparator.comparingInt(Span::start))
                .map(list -> new Splice(list.start(), list.end(), "[" + lineEnd.repeat(lineEnds(text, list)) + "]"))
                .toList();
        TomlDocument hollow = TomlDocument.parse(file, Diagnostic.Kind.ASSET, Splice.apply(text, cuts));
        hollow.root().checkFormatVersion(false);
        List<String> oldNames = List.copyOf(layersOf(hollow.value()).keySet());
        TomlValue.Table wanted = update.apply(hollow.value());
        Map<String, TomlValue> layers = layersOf(wanted);
        List<TomlValue> emptied = layers.values().stream()
                .<TomlValue>map(layer -> ((TomlValue.Table) layer).with(CELLS, TomlValue.array()))
                .toList();
        TomlDocument synced = TomlSync.apply(hollow, wanted.with("layer", new TomlValue.Array(emptied)));
        List<Splice> fillings = new ArrayList<>();
        layers.forEach((name, layer) -> {
            Span old = oldLists.get(oldNames.indexOf(name));
            Span place = requireNonNull(synced.layout().value(TomlWriter.append(LAYERS, fillings.size(), CELLS)));
            var cells = (TomlValue.Array)
                    requireNonNull(((TomlValue.Table) layer).entries().get(CELLS));
            String list = (old == null ? new CellComments() : CellComments.in(text, old)).around(cells.items());
            fillings.add(new Splice(place.start(), place.end(), list.replace("\n", lineEnd)));
        });
        return Splice.apply(synced.text(), fillings);
    }

    private static Map<String, TomlValue> layersOf(TomlValue.Table map) {
        return Identity.items(LAYERS, map.entries().get("layer"));
    }

    /** By the index of the layer. */
    private static Map<Integer, Span> listsIn(String file, String text) {
        TomlLayout layout = layoutOf(file, text);
        Map<Integer, Span> lists = new HashMap<>();
        for (int index = 0; layout.section(TomlWriter.append(LAYERS, index)) != null; index++) {
            Span list = layout.value(TomlWriter.append(LAYERS, index, CELLS));
            if (list != null && text.charAt(list.start()) == '[') lists.put(index, list);
        }
        return lists;
    }

    private static TomlLayout layoutOf(String file, String text) {
        try {
            return new TomlLayout(text);
        } catch (Fault fault) {
            throw TomlDocument.problem(file, Diagnostic.Kind.ASSET, text, fault);
        }
    }

    private static int lineEnds(String text, Span span) {
        int count = 0;
        for (int at = span.start(); at < span.end(); at++) {
            if (text.charAt(at) == '\n') count++;
        }
        return count;
    }
}
