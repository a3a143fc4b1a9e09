package dev.pitelier.web.browser;

import dev.pitelier.engine.game.NodeState;
import dev.pitelier.engine.input.InputPlugin;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.numeric.FloatText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the JSON that the host script reads. A library would need reflection, which the compiled engine lacks. */
final class Json {
    private final StringBuilder text = new StringBuilder();
    private boolean needsComma;

    /** Opens an object with a brace, or an array with a bracket. */
    Json open(char bracket) {
        separate().append(bracket);
        needsComma = false;
        return this;
    }

    Json close(char bracket) {
        text.append(bracket);
        needsComma = true;
        return this;
    }

    Json key(String name) {
        text(name).text.append(':');
        needsComma = false;
        return this;
    }

    Json text(@Nullable String value) {
        if (value == null) {
            return word("null");
        }
        separate().append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                text.append("\\u00").append(Character.forDigit(c >> 4, 16)).append(Character.forDigit(c & 15, 16));
            } else {
                text.append(c);
            }
        }
        text.append('"');
        return this;
    }

    Json number(double value) {
        boolean isSmallWhole = Math.abs(value) < Integer.MAX_VALUE && value == (int) value;
        return word(
                isSmallWhole ? Integer.toString((int) value) : Double.isFinite(value) ? FloatText.repr(value) : "null");
    }

    Json bool(boolean value) {
        return word(value ? "true" : "false");
    }

    Json texts(List<String> values) {
        open('[');
        values.forEach(this::text);
        return close(']');
    }

    Json value(Value value) {
        return switch (value) {
            case Value.Bool bool -> bool(bool.value());
            case Value.Int whole -> number((double) whole.value());
            case Value.Real real -> number(real.value());
            case Value.Text string -> text(string.value());
            case Value.Color color -> text(color.hex());
            case Value.Vec vector ->
                open('[').number(vector.x()).number(vector.y()).close(']');
            case Value.Items items -> {
                open('[');
                items.values().forEach(this::value);
                yield close(']');
            }
        };
    }

    /** Writes the members of a {@code LiveNode} into an open object. */
    Json node(NodeState node) {
        key("id").text(node.id()).key("type").text(node.type()).key("name").text(node.name());
        key("parent").text(node.parent()).key("props").open('{');
        node.props().forEach((name, value) -> key(name).value(value));
        return close('}');
    }

    /** A {@code Project} of engine.ts. */
    static String project(Content content) {
        Settings settings = content.settings();
        Json json = new Json().open('{').key("name").text(settings.name());
        json.key("windowWidth")
                .number(settings.windowWidth())
                .key("windowHeight")
                .number(settings.windowHeight());
        json.key("touchActions").open('{');
        InputMap map = content.pack().inputMap();
        if (map != null && ((Value.Bool) settings.option(InputPlugin.TOUCH_CONTROLS)).value()) {
            map.actions().forEach((name, bindings) -> json.key(name).texts(bindings));
        }
        return json.close('}').close('}').toString();
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private Json word(String word) {
        separate().append(word);
        return this;
    }

    private StringBuilder separate() {
        if (needsComma) {
            text.append(',');
        }
        needsComma = true;
        return text;
    }
}
