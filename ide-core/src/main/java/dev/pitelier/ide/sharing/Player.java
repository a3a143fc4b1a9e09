package dev.pitelier.ide.sharing;

import java.util.List;

/** The browser player, as built files. The command that starts the server supplies it. */
public interface Player {
    List<String> fileNames();

    byte[] read(String fileName);

    /** A page that plays a pack. {@code engineBase} ends in a slash, and both addresses may be relative. */
    String page(String title, String engineBase, String packAddress, String saveKey);

    /** The policy to serve that page under. */
    String contentSecurityPolicy();
}
