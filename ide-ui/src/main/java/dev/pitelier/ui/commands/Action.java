package dev.pitelier.ui.commands;

import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Refusals;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * One thing that the editor can do.
 *
 * @param keys a shortcut such as "Ctrl+Shift+A", with any others after a space; or empty
 * @param scope the {@code data-scope} of the panels in which the keys work, or empty for everywhere
 * @param available whether it makes sense just now
 * @param browserCommand the name under which an element offers it, so that its keys need no server; or empty
 */
public record Action(
        String label,
        String icon,
        String keys,
        String scope,
        BooleanSupplier available,
        Runnable work,
        String browserCommand) {
    public static Action of(String label, String icon, Runnable work) {
        return new Action(label, icon, "", "", () -> true, work, "");
    }

    /** An action that an element carries out: see {@code offerCommand} in {@code shell/commands.ts}. */
    public static Action inBrowser(String label, String icon, String command) {
        return new Action(label, icon, "", "", () -> true, () -> Browser.run(command), command);
    }

    public Action keys(String shortcuts) {
        return new Action(label, icon, shortcuts, scope, available, work, browserCommand);
    }

    public Action in(String panels) {
        return new Action(label, icon, keys, panels, available, work, browserCommand);
    }

    public Action when(BooleanSupplier condition) {
        return new Action(label, icon, keys, scope, condition, work, browserCommand);
    }

    public void run() {
        if (available.getAsBoolean()) {
            Refusals.shown(work);
        }
    }

    List<String> allKeys() {
        return keys.isEmpty() ? List.of() : List.of(keys.split(" "));
    }

    /** The shortcut to show beside the label. */
    String firstKeys() {
        return keys.isEmpty()
                ? ""
                : allKeys().getFirst().replace("ArrowUp", "↑").replace("ArrowDown", "↓");
    }
}
