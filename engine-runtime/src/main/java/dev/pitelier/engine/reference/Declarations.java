package dev.pitelier.engine.reference;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signature;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the stubs and the pages both need from the declarations. */
final class Declarations {
    static final String COMPONENT = "Component";

    private Declarations() {}

    /** The classes that scripts can name. */
    static List<Members> objectTypes(ScriptApi api) {
        return api.objectTypes().stream()
                .filter(type -> !type.name().startsWith("_"))
                .toList();
    }

    /** Every hook of every node type, each once. */
    static Collection<Member> hooks(ScriptApi api) {
        Map<String, Member> hooks = new LinkedHashMap<>();
        for (NodeType type : api.schema().types()) {
            for (Member member : api.nodeType(type).all()) {
                if (member.kind() == Member.Kind.HOOK) {
                    hooks.putIfAbsent(member.name(), member);
                }
            }
        }
        return hooks.values();
    }

    static String parameter(Signature.Parameter parameter) {
        return parameter.name() + ": " + parameter.type()
                + (parameter.defaultValue() == null ? "" : " = " + parameter.defaultValue());
    }

    /** The typed parameters, in brackets. */
    static String parameters(Signature signature) {
        return signature.parameters().stream().map(Declarations::parameter).collect(Collectors.joining(", ", "(", ")"));
    }
}
