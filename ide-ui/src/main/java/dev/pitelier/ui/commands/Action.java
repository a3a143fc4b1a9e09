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
 * @param offered false for one that this person can never use, which then appears nowhere
 */
public record Action(
        String label,
        String icon,
        String keys,
        String scope,
        BooleanSupplier available,
        Runnable work,
        String browserCommand,
        boolean offered) {
    public static Action of(String label, String icon, Runnable work) {
        return new Action(label, icon, "", "", () -> true, work, "", true);
    }

    /** An action that an element carries out: see {@code offerCommand} in {@code shell/commands.ts}. */
    public static Action inBrowser(String label, String icon, String command) {
        return new Action(label, icon, "", "", () -> true, () -> Browser.run(command), command, true);
    }

    public Action keys(String shortcuts) {
        return new Action(label, icon, shortcuts, scope, available, work, browserCommand, offered);
    }

    public Action in(String panels) {
        return new Action(label, icon, keys, panels, available, work, browserCommand, offered);
    }

    public Action when(BooleanSupplier condition) {
        return new Action(label, icon, keys, scope, condition, work, browserCommand, offered);
    }

    /** For one that only editors have. Unlike {@link #when}, it is left out rather than greyed. */
    public Action onlyIf(boolean allowed) {
        return new Action(label, icon, keys, scope, available, work, browserCommand, allowed);
    }

    public void run() {
        if (offered && available.getAsBoolean()) {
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
