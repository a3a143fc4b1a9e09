package dev.pitelier.engine.saving;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.scripting.data.PlainData;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyError;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One game's use of its {@link SaveStore}. A save that failed to load is never replaced unless a copy is kept. */
final class Saves {
    private final SaveStore store;
    private final Console console;

    /** The saves that a script takes to be missing, though the device may hold their only copy. */
    private final Set<String> unread = new HashSet<>();

    Saves(App app) {
        store = app.get(SaveStore.class);
        console = app.get(Console.class);
    }

    /** Null if there is no such save, or it cannot be read. */
    @Nullable
    Object load(String name, PlainData codec) {
        unread.add(name);
        byte[] bytes;
        try {
            bytes = store.read(name);
        } catch (RuntimeException refusal) {
            warn(name, "could not be read: " + refusal.getMessage());
            return null;
        }
        try {
            Object data = bytes == null ? null : codec.read(bytes);
            unread.remove(name);
            return data;
        } catch (FormatException damage) {
            warn(name, "could not be read: " + damage.getMessage() + " " + keepAside(name, bytes));
        } catch (PyError unhashableKey) {
            unhashableKey.rethrowUnless(Errors.TYPE_ERROR);
            warn(name, "is damaged. " + keepAside(name, bytes));
        }
        return null;
    }

    /** Replaces a save, or with null deletes it, and tells whether that was done. */
    boolean write(String name, byte @Nullable [] bytes) {
        if (unread.contains(name)) {
            warn(name, "stays as it is until pite.load has read it, so that it is not lost.");
            return false;
        }
        try {
            store.write(name, bytes);
            return true;
        } catch (RuntimeException refusal) {
            warn(name, "could not be written: " + refusal.getMessage());
            return false;
        }
    }

    /** Copies a damaged save to a name that holds no other, and says how that went. */
    private String keepAside(String name, byte @Nullable [] bytes) {
        try {
            for (int number = 1; ; number++) {
                String copy = name + "-unreadable" + (number == 1 ? "" : "-" + number);
                byte[] earlier = store.read(copy);
                if (earlier == null) {
                    store.write(copy, bytes);
                }
                if (earlier == null || Arrays.equals(earlier, bytes)) {
                    unread.remove(name);
                    return "A copy is kept as \"" + copy + "\".";
                }
            }
        } catch (RuntimeException refusal) {
            return "No copy could be kept: " + refusal.getMessage();
        }
    }

    private void warn(String name, String message) {
        console.warn("", "The save \"" + name + "\" " + message);
    }
}
