package dev.pitelier.ui.shell;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.server.auth.AnonymousAllowed;

/** Shown for a wrong address, and for a project that the person may not see: the two look the same. */
@AnonymousAllowed
public final class NotFoundView extends Gate implements HasErrorParameter<NotFoundException>, HasDynamicTitle {
    private static final int NOT_FOUND = 404;

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<NotFoundException> parameter) {
        showDeadEnd(getPageTitle(), text("missing.advice"));
        return NOT_FOUND;
    }

    @Override
    public String getPageTitle() {
        return text("missing.title");
    }
}
