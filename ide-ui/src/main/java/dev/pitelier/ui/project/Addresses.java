package dev.pitelier.ui.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.session.EditorSession;
import java.net.URLEncoder;

/** Where the browser fetches the files of a session's branch, from the server's root. */
public final class Addresses {
    private Addresses() {}

    /** The file as it is now. The address changes with {@code stamp}, so that no browser shows an old one. */
    public static String file(EditorSession session, ResPath path, String stamp) {
        return file(session, path) + "&v=" + encoded(stamp);
    }

    public static String fileIn(EditorSession session, ResPath path, String commit) {
        return file(session, path) + "&commit=" + encoded(commit);
    }

    public static String zip(EditorSession session) {
        return onBranch(session, "zip");
    }

    /** Text as one part of a path, or as a value in a query. */
    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static String file(EditorSession session, ResPath path) {
        return onBranch(session, "files/" + encoded(path.path()).replace("%2F", "/"));
    }

    private static String onBranch(EditorSession session, String route) {
        return "api/projects/" + session.project().id() + "/" + route + "?branch=" + encoded(session.branch());
    }
}
