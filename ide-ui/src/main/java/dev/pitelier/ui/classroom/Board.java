package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.QrCode;
import java.net.URI;
import java.util.function.Consumer;

/** What a teacher puts on the board: the address, the code and a QR code. */
final class Board extends Div {

    Board(SchoolClass shown, Premises premises) {
        addClassName("board");
        withRoot(premises, root -> {
            Div words = Layouts.div(
                    "stack grow",
                    Layouts.div(
                            "board-line",
                            Layouts.span("muted", text("board.go")),
                            Layouts.span("big-code board-address", root.replaceFirst("^http://", "") + "code")),
                    Layouts.div(
                            "board-line",
                            Layouts.span("muted", text("board.type")),
                            Layouts.span("big-code board-code", shown.code())));
            if (isLoopback(URI.create(root))) {
                words.add(Layouts.notice("warning", text("board.onlyHere")));
            }
            add(words, Layouts.styled(QrCode.of(root + "code/" + shown.code(), text("board.qr")), "qr"));
        });
    }

    /** The server's root as students reach it: as this browser does, unless that is on the server itself. */
    static void withRoot(Premises premises, Consumer<String> use) {
        Browser.withAddress("", address -> {
            URI root = URI.create(address);
            use.accept(premises.lanHost()
                    .filter(host -> isLoopback(root))
                    .map(host -> address.replace(root.getHost(), host))
                    .orElse(address));
        });
    }

    private static boolean isLoopback(URI address) {
        return String.valueOf(address.getHost()).matches("localhost|127\\..*|\\[::1]");
    }
}
