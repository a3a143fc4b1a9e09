package dev.pitelier.ui.accounts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.server.VaadinRequest;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.function.Supplier;

/** A form on which a stranger makes an account, and is signed in with it. */
public final class NewcomerForm {
    private NewcomerForm() {}

    /** @param action gives the address to go on to */
    public static Component of(String verb, Supplier<String> action, Component... fields) {
        return staying(verb, () -> UI.getCurrent().getPage().setLocation(action.get()), fields);
    }

    public static Component staying(String verb, Runnable action, Component... fields) {
        Div problem = Layouts.div("unless-empty");
        HtmlContainer form = Layouts.styled(Layouts.element("form", fields), "stack");
        form.add(problem, Credentials.submit(verb));
        form.getElement()
                .addEventListener("submit", submit -> {
                    problem.removeAll();
                    Refusals.of(action).ifPresent(reason -> problem.add(Layouts.notice("error", reason)));
                })
                .preventDefault();
        return form;
    }

    /** Where the request that opens a view comes from. */
    public static String address() {
        return VaadinRequest.getCurrent().getRemoteAddr();
    }
}
