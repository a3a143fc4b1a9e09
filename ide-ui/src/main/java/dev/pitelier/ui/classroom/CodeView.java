package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.accounts.NewcomerForm;
import dev.pitelier.ui.live.SignOut;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.net.URLEncoder;
import java.util.Optional;

/** Where a student types the code on the board, and gets an account with no e-mail address. */
@Route("code/:code?")
@AnonymousAllowed
public final class CodeView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Enrolment enrolment;
    private final SignedIn signedIn;
    private final String address = NewcomerForm.address();

    public CodeView(School school, SignedIn signedIn) {
        enrolment = school.enrolment();
        this.signedIn = signedIn;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Optional<String> code = event.getRouteParameters().get("code");
        Optional<String> refusal =
                code.flatMap(typed -> Refusals.of(() -> welcome(typed, enrolment.door(typed, address))));
        if (code.isEmpty() || refusal.isPresent()) {
            Input field = Layouts.styled(Credentials.field("code", "off"), "code-field");
            show(
                    getPageTitle(),
                    refusal.orElse(text("code.advice")),
                    NewcomerForm.of(
                            text("code.next"),
                            () -> {
                                enrolment.door(field.getValue(), address);
                                return "code/"
                                        + URLEncoder.encode(field.getValue().replaceAll("[^\\p{L}\\p{N}]", ""), UTF_8);
                            },
                            Credentials.labelled(text("code.code"), field)),
                    new Anchor("login", text("code.haveAccount")));
            field.focus();
        }
    }

    private void welcome(String code, Enrolment.Door door) {
        Optional<Account> known = signedIn.find();
        if (known.isPresent()) {
            show(
                    door.title(),
                    text("code.signedIn", known.get().displayName()),
                    NewcomerForm.of(
                            text("code.join"), () -> ClassView.addressOf(enrolment.join(known.get(), code, address))),
                    Buttons.plain(text("code.notMe"), SignOut::now));
            return;
        }
        Input name = Credentials.field("name", "off");
        Input password = Credentials.field("password", "new-password");
        Component form = NewcomerForm.staying(
                text("code.join"),
                () -> remind(enrolment.joinAsNewcomer(code, address, name.getValue(), password.getValue())),
                Credentials.labelled(text("code.name"), name),
                Credentials.labelled(Credentials.newPasswordLabel(), password));
        show(door.title(), text("code.newcomer"), form, new Anchor("login", text("code.haveAccount")));
        name.focus();
    }

    private void remind(Account student) {
        show(
                text("code.welcome", student.displayName()),
                text("code.remember"),
                Layouts.span("big-code", student.username()),
                NewcomerForm.of(text("code.start"), () -> signedIn.entrance(student)));
    }

    @Override
    public String getPageTitle() {
        return text("code.title");
    }
}
