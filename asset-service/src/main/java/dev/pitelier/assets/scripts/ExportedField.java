package dev.pitelier.assets.scripts;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code speed: float = pite.export(200.0, min=0)}.
 *
 * @param defaultValue in canonical form
 */
public record ExportedField(
        String name,
        PropertyType type,
        TomlValue defaultValue,
        @Nullable Double min,
        @Nullable Double max,
        List<String> choices,
        String doc) {
    /** The field as the inspector shows a built-in property. A default that names a file makes it a picker for that kind. */
    public Property toProperty() {
        FileKind kind = defaultValue
                .asText()
                .filter(text -> text.startsWith(ResPath.SCHEME))
                .flatMap(ResPath::tryOf)
                .map(ResPath::kind)
                .orElse(FileKind.OTHER);
        return Property.of(name, type, Values.untyped(defaultValue))
                .describedAs(doc)
                .oneOf(choices)
                .hinted(Values.hintFor(kind))
                .between(
                        requireNonNullElse(min, Double.NEGATIVE_INFINITY),
                        requireNonNullElse(max, Double.POSITIVE_INFINITY));
    }
}
