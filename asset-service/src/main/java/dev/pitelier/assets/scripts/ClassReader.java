package dev.pitelier.assets.scripts;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Literals;
import dev.pitelier.compiler.syntax.Node;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one class statement. */
final class ClassReader {
    private static final Set<String> NODE_FINDERS = Set.of("self.get_node", "pite.child", "pite.node");
    private static final List<String> EXPORT_PARAMETERS = List.of("default", "min", "max", "choices", "doc");
    private static final List<String> AXES = List.of("x", "y");
    private static final Map<String, PropertyType> ANNOTATIONS = Map.of(
            "bool",
            PropertyType.BOOL,
            "int",
            PropertyType.INT,
            "float",
            PropertyType.NUMBER,
            "str",
            PropertyType.TEXT,
            "pite.Vec2",
            PropertyType.VEC2,
            "pite.Color",
            PropertyType.COLOR);

    private final ResPath path;
    private final PiteNames names;
    private final List<Diagnostic> problems;
    private final List<ExportedField> exports = new ArrayList<>();
    private final Map<String, List<String>> signals = new LinkedHashMap<>();
    private final Map<String, Location> attributes = new LinkedHashMap<>();

    ClassReader(ResPath path, PiteNames names, List<Diagnostic> problems) {
        this.path = path;
        this.names = names;
        this.problems = problems;
    }

    ScriptClass read(Stmt.ClassDef definition) {
        List<String> methods = new ArrayList<>();
        for (Stmt statement : definition.body()) {
            switch (statement) {
                case Stmt.FunctionDef method -> methods.add(method.name());
                case Stmt.Assign assign -> assign.targets().forEach(target -> field(target, null, assign.value()));
                case Stmt.AnnotatedAssign assign ->
                    field(
                            assign.target(),
                            assign.annotation(),
                            requireNonNullElse(assign.value(), assign.annotation()));
                default -> {}
            }
        }
        List<ScriptLiteral> nodePaths = new ArrayList<>();
        for (Node node : Trees.all(definition.body(), Node.class)) {
            switch (node) {
                case Stmt.Assign assign -> assign.targets().forEach(this::attribute);
                case Stmt.AnnotatedAssign assign -> attribute(assign.target());
                case Expr.Call call
                when NODE_FINDERS.contains(names.of(call.function()))
                        && !call.arguments().isEmpty()
                        && call.arguments().getFirst() instanceof Expr.Str text ->
                    nodePaths.add(new ScriptLiteral(ScriptLiteral.Role.NODE_PATH, text.value(), locate(text)));
                default -> {}
            }
        }
        return new ScriptClass(
                definition.name(),
                definition.bases().stream().map(names::of).toList(),
                locate(definition),
                exports,
                signals,
                methods,
                attributes,
                nodePaths);
    }

    private void attribute(Expr target) {
        if (target instanceof Expr.Attribute attribute
                && names.of(attribute.owner()).equals("self")) attributes.putIfAbsent(attribute.name(), locate(target));
    }

    private void field(Expr target, @Nullable Expr annotation, Expr value) {
        if (!(target instanceof Expr.Name name)) return;
        attributes.putIfAbsent(name.id(), locate(target));
        if (!(value instanceof Expr.Call call)) return;
        if (names.isCallOf(call, "pite.signal")) {
            signals.put(
                    name.id(),
                    call.arguments().stream()
                            .map(type -> type instanceof Expr.Str text ? text.value() : names.of(type))
                            .toList());
        } else if (names.isCallOf(call, "pite.export")) {
            export(name.id(), annotation, call);
        }
    }

    private void export(String name, @Nullable Expr annotation, Expr.Call call) {
        Map<String, Expr> given = arguments(call, EXPORT_PARAMETERS);
        Expr first = given.getOrDefault("default", call);
        TomlValue value = literal(first).orElse(null);
        PropertyType declared = annotation == null ? null : ANNOTATIONS.get(names.of(annotation));
        if (declared == null && names.isCallOf(first, "pite.Color")) declared = PropertyType.COLOR;
        if (declared == null && annotation instanceof Expr.Subscript list)
            declared = names.of(list.index()).equals("pite.Vec2") ? PropertyType.POINTS : null;
        PropertyType type = declared != null || value == null ? declared : typeOf(value);
        Value typed = value == null || type == null
                ? null
                : Values.typed(type == PropertyType.COLOR ? colour(value) : value, type)
                        .orElse(null);
        if (typed == null || type == null) {
            problems.add(Diagnostic.warning(
                    Diagnostic.Kind.SCRIPT,
                    locate(first),
                    value == null || type == null
                            ? "the default of " + name + " is not a plain value"
                            : "the default of " + name + " is not " + type.description(),
                    "The inspector reads exported fields without running the script, so it cannot show this one.",
                    names.isCallOf(first, "pite.Color")
                            ? "A colour is a tuple. Write it with two pairs of brackets, as in pite.Color((255, 136, 0))."
                            : "Write the value out, as in pite.export(200.0) or pite.export(pite.Vec2(0, 1))."));
            return;
        }
        Function<String, Optional<TomlValue>> option =
                key -> Optional.ofNullable(given.get(key)).flatMap(this::literal);
        List<String> choices = option.apply("choices").orElse(null) instanceof TomlValue.Array array
                ? array.items().stream().flatMap(item -> item.asText().stream()).toList()
                : List.of();
        exports.add(new ExportedField(
                name,
                type,
                Values.toToml(typed),
                option.apply("min").flatMap(TomlValue::asNumber).orElse(null),
                option.apply("max").flatMap(TomlValue::asNumber).orElse(null),
                choices,
                option.apply("doc").flatMap(TomlValue::asText).orElse("")));
    }

    /** By the names of the parameters. Those that are too many, repeated or unpacked come under the empty name. */
    private static Map<String, Expr> arguments(Expr.Call call, List<String> parameters) {
        Map<String, Expr> given = new HashMap<>();
        for (int i = 0; i < call.arguments().size(); i++)
            given.put(
                    i < parameters.size() ? parameters.get(i) : "",
                    call.arguments().get(i));
        call.keywords().forEach(keyword -> {
            String name = requireNonNullElse(keyword.name(), "");
            given.put(given.containsKey(name) ? "" : name, keyword.value());
        });
        return given;
    }

    private static @Nullable PropertyType typeOf(TomlValue value) {
        if (value.asText()
                .filter(text -> text.matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})"))
                .isPresent()) return PropertyType.COLOR;
        return Stream.of(
                        PropertyType.BOOL,
                        PropertyType.INT,
                        PropertyType.NUMBER,
                        PropertyType.TEXT,
                        PropertyType.VEC2,
                        PropertyType.NAMES,
                        PropertyType.POINTS)
                .filter(type -> Values.typed(value, type).isPresent())
                .findFirst()
                .orElse(null);
    }

    /** Three or four channels from 0 to 255, as hex. */
    private static TomlValue colour(TomlValue value) {
        if (!(value instanceof TomlValue.Array channels)) return value;
        return TomlValue.of(channels.items().stream()
                .map(channel -> HexFormat.of()
                        .toHexDigits(channel.asNumber().orElse(0.0).byteValue()))
                .collect(Collectors.joining("", "#", "")));
    }

    /** The items of a {@code Vec2}, or of a {@code Color}, which is {@code tuple} by another name. */
    private @Nullable List<Expr> constructed(Expr.Call call) {
        boolean isVector = names.isCallOf(call, "pite.Vec2");
        if (!isVector && !names.isCallOf(call, "pite.Color")) return null;
        List<Expr> copied = call.arguments().size() == 1 && call.keywords().isEmpty()
                ? itemsOf(call.arguments().getFirst())
                : null;
        if (copied != null || !isVector) return copied;
        Map<String, Expr> given = arguments(call, AXES);
        if (!AXES.containsAll(given.keySet())) return null;
        return AXES.stream()
                .map(axis -> given.getOrDefault(axis, new Expr.Real(call.span(), 0)))
                .toList();
    }

    private @Nullable List<Expr> itemsOf(Expr expression) {
        return switch (expression) {
            case Expr.Call call -> constructed(call);
            case Expr.TupleOf tuple -> tuple.items();
            case Expr.ListOf list -> list.items();
            default -> null;
        };
    }

    private Optional<TomlValue> literal(Expr expression) {
        List<Expr> items = itemsOf(expression);
        if (items != null) {
            List<TomlValue> values =
                    items.stream().flatMap(item -> literal(item).stream()).toList();
            return values.size() == items.size() ? Optional.of(new TomlValue.Array(values)) : Optional.empty();
        }
        return Literals.valueOf(expression).map(value -> switch (value) {
            case Boolean flag -> TomlValue.of(flag.booleanValue());
            case BigInteger whole ->
                whole.bitLength() < Long.SIZE ? TomlValue.of(whole.longValue()) : TomlValue.of(whole.doubleValue());
            case Double number -> TomlValue.of(number.doubleValue());
            default -> TomlValue.of(value.toString());
        });
    }

    private Location locate(Node node) {
        return ScriptCompiler.locate(path, node.span());
    }
}
