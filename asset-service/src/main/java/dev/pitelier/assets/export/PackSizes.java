package dev.pitelier.assets.export;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** What takes the room in a game. */
public final class PackSizes {
    private PackSizes() {}

    /** Bytes by kind, leaving out kinds that the game has none of. */
    public static Map<String, Long> of(Pack pack) {
        Map<String, Consumer<Pack.Builder>> kinds = new LinkedHashMap<>();
        kinds.put("images", only -> pack.images().forEach(only::image));
        kinds.put("sounds", only -> pack.sounds().forEach(only::sound));
        kinds.put("fonts", only -> pack.fonts().forEach(only::font));
        kinds.put("scenes", only -> pack.scenes().forEach(only::scene));
        kinds.put("maps", only -> pack.tileMaps().forEach(only::tileMap));
        kinds.put("atlases", only -> pack.atlases().forEach(only::atlas));
        kinds.put("scripts", only -> pack.modules().forEach(only::module));
        kinds.put("python library", only -> pack.library().forEach(only::libraryModule));
        kinds.put("other files", only -> pack.files().forEach(only::file));
        long empty = PackFormat.write(Pack.builder().build()).length;
        Map<String, Long> sizes = new LinkedHashMap<>();
        kinds.forEach((kind, fill) -> {
            Pack.Builder part = Pack.builder();
            fill.accept(part);
            sizes.put(kind, PackFormat.write(part.build()).length - empty);
        });
        sizes.values().removeIf(size -> size == 0);
        return sizes;
    }
}
