package dev.pitelier.assets.export;

import java.util.Map;

/** The built browser player. */
public interface WebPlayer {
    /** The engine's files by name. They lie beside the page. */
    Map<String, byte[]> files();

    /** The page that loads those files and the pack from its own folder. */
    String page(String title, String packName, String saveKey);

    /** A page that holds everything. */
    String singlePage(String title, byte[] pack, String saveKey);
}
