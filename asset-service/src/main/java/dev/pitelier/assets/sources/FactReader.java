package dev.pitelier.assets.sources;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scripts.ExportedField;
import dev.pitelier.assets.scripts.ImportedName;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.schema.PropertyType;
import java.util.Map;
import java.util.function.Supplier;

/** Reads what {@link FactWriter} wrote. Java evaluates arguments from left to right, which is the order of the fields. */
record FactReader(BinaryReader in) {
    <T> void memo(Memo<T> memo, Supplier<T> value) {
        in.list(() -> Map.entry(
                        new ResPath(in.text()),
                        new Memo.Kept<>(in.text(), in.optional(value), in.list(this::diagnostic))))
                .forEach(entry -> memo.kept.put(entry.getKey(), entry.getValue()));
    }

    MediaFacts media() {
        return new MediaFacts(in.text(), in.longInteger(), in.count(), in.count(), in.list(this::diagnostic));
    }

    ScriptFacts script() {
        return new ScriptFacts(
                in.bool(),
                in.list(this::diagnostic),
                in.list(this::scriptClass),
                in.list(this::literal),
                in.list(in::text),
                in.list(() -> new ResPath(in.text())),
                in.list(() -> new ImportedName(in.text(), in.integer(), in.text())),
                in.list(in::text),
                in.optional(this::location),
                in.bool());
    }

    private ScriptClass scriptClass() {
        return new ScriptClass(
                in.text(),
                in.list(in::text),
                location(),
                in.list(this::field),
                in.map(() -> in.list(in::text)),
                in.list(in::text),
                in.map(this::location),
                in.list(this::literal));
    }

    private ExportedField field() {
        return new ExportedField(
                in.text(),
                in.constant(PropertyType.values()),
                TomlValue.parse(in.text()),
                in.optional(in::number),
                in.optional(in::number),
                in.list(in::text),
                in.text());
    }

    private ScriptLiteral literal() {
        return new ScriptLiteral(in.constant(ScriptLiteral.Role.values()), in.text(), location());
    }

    private Diagnostic diagnostic() {
        return new Diagnostic(
                in.constant(Diagnostic.Severity.values()),
                in.constant(Diagnostic.Kind.values()),
                location(),
                in.text(),
                in.text(),
                in.text());
    }

    private Location location() {
        return new Location(in.optional(in::text), in.optional(in::text), in.integer(), in.integer(), in.integer());
    }
}
