package dev.pitelier.ui.live;

import com.vaadin.flow.component.UI;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ui.widgets.Beans;

/** Signs out from the browser's side, which first sends the edits that it still holds. */
public final class SignOut {
    private SignOut() {}

    public static void now() {
        Account account = Beans.of(SignedIn.class).account();
        UI.getCurrent()
                .getPage()
                .executeJs("window.pitelierSignOut($0)", account.id().value());
    }
}
