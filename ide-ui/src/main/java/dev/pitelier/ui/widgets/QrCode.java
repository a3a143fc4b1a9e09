package dev.pitelier.ui.widgets;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.vaadin.flow.component.html.Image;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** An address as a picture that a phone's camera opens. */
public final class QrCode {
    private QrCode() {}

    public static Image of(String address, String description) {
        BitMatrix dots;
        try {
            dots = new QRCodeWriter().encode(address, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException(tooLong);
        }
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < dots.getHeight(); y++) {
            for (int x = 0; x < dots.getWidth(); x++) {
                path.append(dots.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + dots.getWidth() + " " + dots.getHeight()
                + "' shape-rendering='crispEdges'>" + "<rect width='100%' height='100%' fill='#fff'/><path d='" + path
                + "'/></svg>";
        return new Image(
                "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8)),
                description);
    }
}
