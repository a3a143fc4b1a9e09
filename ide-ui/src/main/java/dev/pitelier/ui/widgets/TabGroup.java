package dev.pitelier.ui.widgets;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import java.util.LinkedHashMap;
import java.util.Map;

/** Tabs over a stack of pages. Pages behind stay in the browser, so they keep their state and go on listening. */
public final class TabGroup extends Div {
    private final Tabs tabs = new Tabs();
    private final Div strip = Layouts.div("strip ruled tab-strip", tabs);
    private final Div stack = Layouts.div("panel");
    private final Map<Tab, Component> pages = new LinkedHashMap<>();

    public TabGroup(String label) {
        addClassName("panel");
        tabs.getElement().setAttribute("aria-label", label);
        tabs.addSelectedChangeListener(change -> showSelected());

        tabs.addAttachListener(attach -> tabs.getElement().executeJs("window.pitelier.tendTabs(this)"));
        add(strip, stack);
    }

    /** Several tabs may share one page. */
    public Tab addPage(Icon icon, String title, Component page) {
        Tab tab = new Tab(icon.create(), new Span(title));
        if (!pages.containsValue(page)) {
            stack.add(page);
        }
        pages.put(tab, page);
        tabs.add(tab);
        showSelected();
        return tab;
    }

    /** Gives a tab a cross. A middle click and the Delete key do the same. */
    public static void makeClosable(Tab tab, Runnable close) {
        Div cross = Layouts.div("tab-close", Icon.of("x").create());
        cross.setTitle(text("tab.close"));
        cross.getElement().addEventListener("click", click -> close.run()).stopPropagation();
        tab.getElement().addEventListener("auxclick", click -> close.run()).setFilter("event.button === 1");
        tab.getElement().addEventListener("keydown", key -> close.run()).setFilter("event.key === 'Delete'");
        tab.add(cross);
    }

    /** Shows a number after a tab's title, unless it is zero. */
    public static void setCount(Tab tab, long count, String tone) {
        tab.getChildren().filter(child -> child.hasClassName("count")).toList().forEach(tab::remove);
        if (count > 0) {
            Span number = Layouts.span("count", String.valueOf(count));
            number.getElement().setAttribute("data-tone", tone);
            tab.add(number);
        }
    }

    public static void retitle(Tab tab, String title) {
        tab.getChildren()
                .skip(1)
                .findFirst()
                .ifPresent(label -> label.getElement().setText(title));
    }

    public void removeTab(Tab tab) {
        Component page = pages.remove(tab);
        if (page != null && !pages.containsValue(page)) {
            stack.remove(page);
        }
        tabs.remove(tab);
        showSelected();
    }

    public void select(Tab tab) {
        tabs.setSelectedTab(tab);
    }

    public boolean isSelected(Tab tab) {
        return tab.equals(tabs.getSelectedTab());
    }

    public boolean isEmpty() {
        return pages.isEmpty();
    }

    public void onSelect(Runnable listener) {
        tabs.addSelectedChangeListener(change -> listener.run());
    }

    public void addTools(Component... tools) {
        strip.add(tools);
    }

    private void showSelected() {
        Component front = pages.get(tabs.getSelectedTab());
        pages.values().forEach(page -> page.setClassName("behind", !page.equals(front)));
    }
}
