package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The run-time part of an enabled {@code plugins/<id>/plugin.toml}.
 *
 * @param runtime the class behind {@code pite.plugin(id)}
 * @param autoloads the classes behind {@code pite.autoload(name)}, in file order
 */
public record PluginData(
        String id, @Nullable ScriptRef runtime, Map<String, ScriptRef> autoloads, List<TypeData> nodeTypes) {
    /**
     * One {@code [[nodes]]}.
     *
     * @param signals each signal's payload, as {@code int}, {@code float}, {@code str} or {@code bool}
     */
    public record TypeData(
            String name,
            String inherits,
            String doc,
            @Nullable ScriptRef script,
            List<PropertyData> props,
            Map<String, List<String>> signals) {

        /** Declares the type, under the type that {@link #inherits} names. */
        public NodeType declare(NodeType parent) {
            NodeType.Builder type = NodeType.named(name, parent, doc);
            for (PropertyData data : props) {
                Property property = Property.of(data.key, data.type, data.defaultValue)
                        .describedAs(data.doc)
                        .hinted(data.hint)
                        .oneOf(data.choices);
                type.properties(data.readOnly ? property.readOnly() : property);
            }
            for (Map.Entry<String, List<String>> signal : signals.entrySet()) {
                List<String> parameters = new ArrayList<>();
                for (String payload : signal.getValue()) {
                    parameters.add("value" + (parameters.size() + 1) + ": " + payload);
                }
                type.signals(Signal.of(signal.getKey() + "(" + String.join(", ", parameters) + ")", ""));
            }
            return type.build();
        }
    }

    /** One of a type's {@code props}. */
    public record PropertyData(
            String key,
            PropertyType type,
            Value defaultValue,
            String doc,
            Hint hint,
            List<String> choices,
            boolean readOnly) {}
}
