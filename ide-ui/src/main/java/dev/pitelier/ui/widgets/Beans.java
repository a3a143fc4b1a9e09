package dev.pitelier.ui.widgets;

import com.vaadin.flow.server.VaadinService;

/** Finds the server's parts for a dialog, which unlike a view is not given them. */
public final class Beans {
    private Beans() {}

    public static <T> T of(Class<T> type) {
        return VaadinService.getCurrent().getInstantiator().getOrCreate(type);
    }
}
