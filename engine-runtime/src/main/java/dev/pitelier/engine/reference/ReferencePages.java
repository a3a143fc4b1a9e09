package dev.pitelier.engine.reference;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.vector.Vec2Methods;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the manual's reference as Markdown. */
public final class ReferencePages {
    private static final String GENERATED =
            "<!-- Written from the engine's declarations. To refresh it, see ReferencePagesTest. -->\n\n";

    private final ScriptApi api;
    private final StringBuilder out = new StringBuilder(GENERATED);

    private ReferencePages(ScriptApi api) {
        this.api = api;
    }

    /** The page of node types. Each has a heading that is exactly its name. */
    public static String nodes(ScriptApi api) {
        return new ReferencePages(api).writeNodes();
    }

    /** The page of the {@code pite} module's functions and classes, and of the project's settings. */
    public static String module(ScriptApi api) {
        return new ReferencePages(api).writeModule();
    }

    private String writeNodes() {
        out.append("""
                # Node types

                A node has the properties, signals, methods and hooks of its type and of every type above it. A script sees \
                a property, attribute or hook marked ¹ only when `pite.toml` has `pitelier_api = 1`, as a new project's does. \
                See also [scripting](../scripting.md) and [the `pite` module](api.md).

                """);
        List<NodeType> types = api.schema().types();
        outline(types, null, "");
        types.forEach(this::nodeType);
        return out.toString();
    }

    private void outline(List<NodeType> types, @Nullable NodeType parent, String indent) {
        for (NodeType type : types) {
            if (Objects.equals(type.parent(), parent)) {
                out.append(indent).append("- ").append(link(type)).append('\n');
                outline(types, type, indent + "  ");
            }
        }
    }

    private void nodeType(NodeType type) {
        out.append("\n## ").append(type.name()).append("\n\n").append(prose(type.doc()));
        out.append(type.isAbstract() ? " A scene cannot hold one." : "");
        List<String> ancestors = new ArrayList<>();
        for (NodeType above = type.parent(); above != null; above = above.parent()) {
            ancestors.add(link(above));
        }
        out.append(ancestors.isEmpty() ? "\n" : "\n\nInherits " + String.join(", ", ancestors) + ".\n");
        NodeType parent = type.parent();
        table(
                "Property | Type | Default | Meaning",
                type.properties().stream()
                        .filter(property -> parent == null
                                || !parent.has(property)
                                || !parent.defaultOf(property).equals(type.defaultOf(property))
                                || parent.levelOf(property) != type.levelOf(property))
                        .map(property ->
                                property(property, type.defaultOf(property), type.levelOf(property) > type.level())));
        table(
                "Signal | Meaning",
                type.ownSignals().stream()
                        .map(signal -> code(signal.name() + Declarations.parameters(signal.signature())) + " | "
                                + prose(signal.signature().doc())));
        members(api.nodeType(type).all(), "Method", type.level());
    }

    private String writeModule() {
        out.append("""
                # The `pite` module

                The classes of nodes are under [node types](nodes.md), and [scripting](../scripting.md) shows how the parts fit. \
                `VecLike` is a `Vec2` or two numbers. A `Color` is four channels from 0 to 255, and `ColorLike` also takes three, \
                or text such as `"#ff8800"`.

                ## pite
                """);
        members(api.module().all(), "Function", ApiLevel.CURRENT);
        out.append("""

                ## Vec2

                `Vec2(x=0, y=0)` has `x` and `y`. It unpacks and indexes like a tuple. `+` and `-` take another vector or a pair, \
                and `*` and `/` also take a number. `==` allows a difference of a millionth.
                """);
        table(
                "Method | Meaning",
                Stream.concat(
                        Stream.of(function("Vec2.", Vec2Methods.FROM_ANGLE, "")),
                        Vec2Methods.signatures().stream().map(method -> function("", method, ""))));
        Declarations.objectTypes(api).forEach(this::objectType);
        out.append(
                "\n## Settings\n\nThe engine reads these keys of `pite.toml`. `physics.gravity` is `gravity` under `[physics]`.\n");
        table(
                "Key | Type | Default | Meaning",
                api.schema().settings().stream().map(setting -> property(setting, setting.defaultValue(), false)));
        return out.toString();
    }

    private void objectType(Members type) {
        out.append("\n## ")
                .append(type.name())
                .append("\n\n")
                .append(prose(type.doc()))
                .append('\n');
        List<String> selfEvident = type.all().stream()
                .filter(member -> member.kind() == Member.Kind.ATTRIBUTE
                        && member.signature().doc().isEmpty())
                .map(member -> code(member.name()))
                .toList();
        if (!selfEvident.isEmpty()) {
            out.append('\n').append(String.join(", ", selfEvident)).append(".\n");
        }
        members(type.all(), "Method", ApiLevel.CURRENT);
    }

    private void members(List<Member> all, String functionTitle, int level) {
        for (Member.Kind kind : List.of(Member.Kind.ATTRIBUTE, Member.Kind.FUNCTION, Member.Kind.HOOK)) {
            String title =
                    kind == Member.Kind.FUNCTION ? functionTitle : kind == Member.Kind.HOOK ? "Hook" : "Attribute";
            table(
                    title + " | Meaning",
                    all.stream()
                            .filter(member -> member.kind() == kind
                                    && !member.signature().doc().isEmpty())
                            .map(member ->
                                    member(member, kind != Member.Kind.FUNCTION && member.level() > level ? "¹" : "")));
        }
    }

    private static String member(Member member, String mark) {
        Signature signature = member.signature();
        if (member.kind() == Member.Kind.ATTRIBUTE) {
            return code(member.name() + ": " + signature.returns()) + mark + " | " + prose(signature.doc())
                    + (member.setter() == null ? " Read-only." : "");
        }
        return switch (member.name()) {
            case "__await__" -> "`await` | " + prose(signature.doc());
            case "__getattr__" -> "any other attribute | " + prose(signature.doc());
            default -> function("", signature, mark);
        };
    }

    private static String function(String prefix, Signature signature, String mark) {
        String returns = signature.returns().equals("None") ? "" : " -> " + signature.returns();
        return code(prefix + signature.name() + Declarations.parameters(signature) + returns) + mark + " | "
                + prose(signature.doc());
    }

    private static String property(Property property, Value defaultValue, boolean isNewer) {
        String choices = property.choices().isEmpty()
                ? ""
                : property.choices().stream()
                        .map(ReferencePages::code)
                        .collect(Collectors.joining(", ", " One of ", "."));
        String access = property.isReadOnly() ? " Read-only." : property.isStored() ? "" : " Scripts only.";
        return code(property.name()) + (isNewer ? "¹" : "") + " | "
                + code(property.type().annotation()) + " | " + code(literal(defaultValue)) + " | "
                + prose(property.doc()) + choices + access;
    }

    private static String literal(Value value) {
        return switch (value) {
            case Value.Bool bool -> bool.value() ? "True" : "False";
            case Value.Int whole -> Long.toString(whole.value());
            case Value.Real real -> Double.toString(real.value());
            case Value.Text text -> '"' + text.value() + '"';
            case Value.Vec vector -> ("(" + vector.x() + ", " + vector.y() + ")").replaceAll("\\.0\\b", "");
            case Value.Color color -> '"' + color.hex() + '"';
            case Value.Items items ->
                items.values().stream().map(ReferencePages::literal).collect(Collectors.joining(", ", "[", "]"));
        };
    }

    private void table(String heading, Stream<String> rows) {
        String body = rows.map(row -> "| " + row + " |\n").collect(Collectors.joining());
        if (!body.isEmpty()) {
            out.append("\n| ")
                    .append(heading)
                    .append(" |\n|")
                    .append(heading.replaceAll("[^|]+", "---"))
                    .append("|\n")
                    .append(body);
        }
    }

    private static String link(NodeType type) {
        return "[" + type.name() + "](#" + type.name().toLowerCase(Locale.ROOT) + ")";
    }

    private static String code(String text) {
        return "`" + text.replace("|", "\\|") + "`";
    }

    /** Names with an underscore become code, which also keeps Markdown from reading them as emphasis. */
    private static String prose(String text) {
        return text.replaceAll("[|*<\\[]", "\\\\$0").replaceAll("\\b(\\w+\\.)*\\w*_\\w*\\b", "`$0`");
    }
}
