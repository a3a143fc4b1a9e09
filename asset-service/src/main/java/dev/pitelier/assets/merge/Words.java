package dev.pitelier.assets.merge;

import dev.pitelier.assets.toml.TomlValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names and values as a person would say them. */
final class Words {
    private Words() {}

    /** Of a node, an instance, a component, a layer or an entry of the manifest. */
    static String nameOf(TomlValue.Table table) {
        String instance = table.text("scene").replaceAll("^.*/|\\.\\w+$", "")
                + (table.text("prefix").isEmpty() ? "" : " (" + table.text("prefix") + ")");
        return Stream.of(table.text("name"), instance, table.text("class"), table.text("path"), table.text("id"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("(unnamed)");
    }

    static String value(@Nullable TomlValue value) {
        if (value == null) return "(none)";
        return value instanceof TomlValue.Table && value.toToml().length() > 120
                ? "(kept, with its changes)"
                : value.toToml();
    }
}
