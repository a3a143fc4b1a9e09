package dev.pitelier.ui.scene;

import dev.pitelier.assets.scripts.ExportedField;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signature;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The fields that a script's class exports and the signals that it declares, with those of its bases. */
public record Declarations(List<ExportedField> fields, List<Signature> signals) {
    static final Declarations NONE = new Declarations(List.of(), List.of());

    static Declarations of(List<ScriptClass> lineage) {
        Map<String, ExportedField> fields = new LinkedHashMap<>();
        Map<String, Signature> signals = new LinkedHashMap<>();
        for (ScriptClass type : lineage.reversed()) {
            type.exports().forEach(field -> fields.put(field.name(), field));
            type.signals().forEach((name, payload) -> signals.put(name, signature(name, payload)));
        }
        return new Declarations(List.copyOf(fields.values()), List.copyOf(signals.values()));
    }

    public List<Property> exports() {
        return fields.stream().map(ExportedField::toProperty).toList();
    }

    /** A declared signal's values have types but no names. */
    private static Signature signature(String name, List<String> payload) {
        List<Signature.Parameter> parameters = IntStream.range(0, payload.size())
                .mapToObj(index -> new Signature.Parameter(
                        payload.size() == 1 ? "value" : "value_" + (index + 1), payload.get(index), null))
                .toList();
        return new Signature(name, parameters, "None", "");
    }
}
