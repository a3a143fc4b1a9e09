package dev.pitelier.web.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What the engine may ask of the page: {@code Host} in engine.ts. */
public interface Host extends JSObject {
    @JSProperty
    WebGraphics.Renderer getGraphics();

    @JSProperty
    WebAudio.Speakers getAudio();

    @JSProperty
    WebWorlds.Shelf getWorlds();

    void print(String line);

    void report(String severity, String file, int line, String node, String message, String traceback, int times);

    /** Says why the call in progress returns null or false. */
    void refuse(String message);

    @Nullable
    String readSave(String name);

    /** Returns why it could not be stored, or an empty string. */
    String writeSave(String name, String text);

    void deleteSave(String name);

    /** Milliseconds, for timings only. */
    double now();
}
