package dev.pitelier.ui.commands;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Picker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The actions of one editor. Adding one gives it its shortcut and its place in the command palette. */
public final class Actions {
    /** A text field has its own use for these. */
    private static final Pattern TYPING_KEYS = Pattern.compile("Ctrl\\+(Shift\\+)?[ACVXYZD]|[^+]|Delete|Backspace|F2");

    private final List<Action> all = new ArrayList<>();
    private final Map<NativeButton, Action> buttons = new LinkedHashMap<>();

    private record Shortcut(int command, String keys, String scope, boolean whileTyping, String browserCommand) {}

    private record Pressed(int command) {}

    public Action add(Action action) {
        if (action.offered()) {
            all.add(action);
        }
        return action;
    }

    /** A button with the action's icon, which is disabled while the action is not available. */
    public NativeButton tool(Action action) {
        NativeButton button = Buttons.tool(action.icon(), action.label(), action::run);
        if (!action.keys().isEmpty()) {
            button.setTitle(text("action.withKeys", action.label(), action.firstKeys()));
        }
        button.setVisible(action.offered());
        buttons.put(button, action);
        return button;
    }

    /** Brings the buttons up to date with what is available. */
    public void refresh() {
        buttons.forEach((button, action) -> button.setEnabled(action.available().getAsBoolean()));
    }

    /** Hands the shortcuts to the editor's element, which listens to the keyboard. */
    public void bindKeys(Component editor) {
        List<Shortcut> shortcuts = new ArrayList<>();
        for (int index = 0; index < all.size(); index++) {
            Action action = all.get(index);
            for (String keys : action.allKeys()) {
                shortcuts.add(new Shortcut(
                        index, keys, action.scope(), !TYPING_KEYS.matcher(keys).matches(), action.browserCommand()));
            }
        }
        editor.getElement().setPropertyList("shortcuts", shortcuts);
        Events.on(
                editor,
                "editor-command",
                Pressed.class,
                pressed -> all.get(pressed.command()).run());
    }

    public void openPalette() {
        Picker palette = new Picker();
        all.stream()
                .filter(action -> action.available().getAsBoolean())
                .sorted(Comparator.comparing(Action::label))
                .forEach(action -> palette.addWithKeys(
                        new Icon(action.icon(), "muted"), action.label(), action.firstKeys(), action::run));
        palette.open(text("palette.title"));
    }
}
