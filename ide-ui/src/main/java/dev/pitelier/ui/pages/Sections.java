package dev.pitelier.ui.pages;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Tabs over one section of a page at a time. A section is built anew whenever it is shown. */
public final class Sections extends Div {
    private final Tabs tabs = new Tabs();
    private final Div content = Layouts.div("stack");
    private final Map<Tab, Supplier<List<Component>>> builders = new HashMap<>();

    public Sections(String label) {
        addClassNames("stack", "sections");
        tabs.getElement().setAttribute("aria-label", label);
        tabs.addSelectedChangeListener(change -> refresh());
        tabs.addAttachListener(attach -> tabs.getElement().executeJs("window.pitelier.tendTabs(this)"));
        add(Layouts.div("strip tab-strip", tabs), content);
    }

    public void addSection(String icon, String title, Supplier<List<Component>> builder) {
        Tab tab = new Tab(Icon.of(icon).create(), new Span(title));
        builders.put(tab, builder);
        tabs.add(tab);
    }

    public void refresh() {
        content.removeAll();
        Refusals.of(() -> content.add(
                        requireNonNull(builders.get(tabs.getSelectedTab())).get()))
                .ifPresent(reason -> content.add(Layouts.notice("error", reason)));
    }
}
