package dev.pitelier.ui.commands;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.contextmenu.ContextMenu;
import com.vaadin.flow.component.contextmenu.ContextMenuPosition;
import com.vaadin.flow.component.contextmenu.MenuItem;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Menus of actions, in groups with a line between them. */
public final class Menus {
    private Menus() {}

    /** Opens on a right click, and on the keyboard's menu key. */
    public static ContextMenu context(Component target, List<List<Action>> groups) {
        Map<MenuItem, Action> items = new LinkedHashMap<>();
        ContextMenu menu = new ContextMenu() {
            @Override
            protected boolean onBeforeOpenMenu(ObjectNode detail) {
                items.forEach(
                        (item, action) -> item.setEnabled(action.available().getAsBoolean()));
                return true;
            }
        };
        menu.setTarget(target);
        for (List<Action> all : groups) {
            List<Action> group = all.stream().filter(Action::offered).toList();
            if (!items.isEmpty() && !group.isEmpty()) {
                menu.addSeparator();
            }
            for (Action action : group) {
                Div line = Layouts.div(
                        "row grow",
                        Icon.of(action.icon()).create(),
                        Layouts.span("grow", action.label()),
                        Layouts.keys(action.firstKeys()));
                items.put(menu.addItem(line, click -> action.run()), action);
            }
        }
        return menu;
    }

    /** An icon that opens the menu. */
    public static NativeButton tool(String icon, String label, List<List<Action>> groups) {
        return opening(Buttons.tool(icon, label, () -> {}), groups);
    }

    public static NativeButton opening(NativeButton button, List<List<Action>> groups) {
        ContextMenu menu = context(button, groups);
        menu.setOpenOnClick(true);
        menu.setPosition(ContextMenuPosition.BOTTOM_START);
        button.getElement().setAttribute("aria-haspopup", "menu");
        button.setVisible(groups.stream().flatMap(List::stream).anyMatch(Action::offered));
        return button;
    }
}
