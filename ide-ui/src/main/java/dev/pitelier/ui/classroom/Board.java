package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Layouts;
import java.net.URI;
import java.util.Base64;
import java.util.function.Consumer;

/** What a teacher puts on the board: the address, the code and a QR code. */
final class Board extends Div {
    private static final int QUIET_MODULES = 4;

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
            add(words, qr(root + "code/" + shown.code()));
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

    private static Component qr(String address) {
        ByteMatrix modules;
        try {
            modules = Encoder.encode(address, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException tooLong) {
            return new Div();
        }
        var path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    path.append('M')
                            .append(x + QUIET_MODULES)
                            .append(' ')
                            .append(y + QUIET_MODULES)
                            .append("h1v1h-1z");
                }
            }
        }
        int side = modules.getWidth() + 2 * QUIET_MODULES;
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + side + " " + side
                + "' shape-rendering='crispEdges'><path d='" + path + "'/></svg>";
        return Layouts.styled(
                new Image(
                        "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8)),
                        text("board.qr")),
                "qr");
    }
}
