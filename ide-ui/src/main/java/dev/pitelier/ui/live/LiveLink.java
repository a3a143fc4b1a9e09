package dev.pitelier.ui.live;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import dev.pitelier.ide.session.EditorSession;

/** Opens the page's WebSocket, and shows who is here and whether everything is saved. A page has one. */
@Tag("pitelier-link")
public final class LiveLink extends Component {
    public LiveLink(EditorSession session) {
        getElement()
                .setAttribute("data-account", session.account().id().value())
                .setAttribute("data-project", session.project().id().value())
                .setAttribute("data-branch", session.branch())
                .setAttribute("data-can-edit", String.valueOf(session.canEdit()));
    }
}
