package dev.pitelier.ui.shell;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.slf4j.LoggerFactory;

/** Shown when a page cannot be built. The cause goes to the log only, since it may name the server's files. */
@AnonymousAllowed
public final class FaultView extends Gate implements HasErrorParameter<Exception> {
    private static final int SERVER_ERROR = 500;

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> parameter) {
        LoggerFactory.getLogger(FaultView.class).error("Could not show a page", parameter.getCaughtException());
        showDeadEnd(text("fault.title"), text("fault.advice"));
        return SERVER_ERROR;
    }
}
