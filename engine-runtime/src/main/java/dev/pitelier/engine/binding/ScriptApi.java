package dev.pitelier.engine.binding;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the installed plugins offer to scenes and scripts. It is also a resource. */
public final class ScriptApi {
    private final Map<NodeType, Members> nodeTypes = new LinkedHashMap<>();
    private final Map<String, Members> objectTypes = new LinkedHashMap<>();
    private final Map<String, String> libraryNames = new LinkedHashMap<>();
    private final List<Property> settings = new ArrayList<>();
    private final Members module = members("pite", "The engine, as scripts see it.");

    private ScriptApi() {}

    /** The API of the app that is being built. */
    public static ScriptApi of(AppBuilder app) {
        return app.shared(ScriptApi.class, ScriptApi::new);
    }

    /** Adds a node type and its ancestors if they are new, and gives its members. */
    public Members nodeType(NodeType type) {
        NodeType parent = type.parent();
        if (parent != null) {
            nodeType(parent);
        }
        return nodeTypes.computeIfAbsent(type, added -> members(added.name(), added.doc()));
    }

    /** Adds a class for {@link ScriptObject}s of this name, which scripts receive and cannot construct. */
    public Members objectType(String name, String doc) {
        return objectTypes.computeIfAbsent(name, added -> members(added, doc));
    }

    /** The members of {@code pite} itself. */
    public Members module() {
        return module;
    }

    /** Adds a key of {@code pite.toml}, named {@code table.key}. Read it with {@link Settings#option}. */
    public ScriptApi setting(Property setting) {
        settings.add(setting);
        return this;
    }

    /** Says that these names of {@code pite} come from a module of the Python library, imported at their first use. */
    public ScriptApi fromLibrary(String libraryModule, String... names) {
        for (String name : names) {
            libraryNames.put(name, libraryModule);
        }
        return this;
    }

    /** The library module that supplies a name of {@code pite}, or null. */
    public @Nullable String libraryOf(String name) {
        return libraryNames.get(name);
    }

    public List<Members> objectTypes() {
        return List.copyOf(objectTypes.values());
    }

    public Schema schema() {
        return new Schema(nodeTypes.keySet(), settings);
    }

    private static Members members(String name, String doc) {
        return new Members(name, doc, new ArrayList<>(), ApiLevel.PITE);
    }
}
