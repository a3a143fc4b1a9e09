package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.html.Image;
import java.util.Base64;

/** Small pictures that come with the product, sent inside the page. */
public final class Pictures {
    private Pictures() {}

    public static Image of(byte[] png, String description) {
        return new Image("data:image/png;base64," + Base64.getEncoder().encodeToString(png), description);
    }
}
