package dev.pitelier.ide.sharing;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.project.ProjectFiles;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The players, as built files. The command that starts the server supplies them. */
public interface Player {
    List<String> fileNames();

    byte[] read(String fileName);

    /** A page that plays a pack. {@code engineBase} ends in a slash, and both addresses may be relative. */
    String page(String title, String engineBase, String packAddress, String saveKey);

    /** A game as a download. {@code steps} hears of each stage as it begins, and may throw to give up. */
    Bundle export(ProjectFiles files, Exports.Target target, Consumer<String> steps) throws IOException;

    /** The policy to serve that page under. */
    String contentSecurityPolicy();
}
