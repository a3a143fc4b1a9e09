package dev.pitelier.engine.reference;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.scripting.vector.Vec2Methods;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the {@code .pyi} files from which Pyright knows the engine. */
public final class Stubs {
    private static final String INDENT = "    ";

    private static final String PREAMBLE = """
            \"""The engine, as scripts see it.\"""

            from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator, Sequence
            from typing import Any, Self, TypeAlias, TypeVar

            VecLike: TypeAlias = Vec2 | tuple[float, float] | list[float]
            Color: TypeAlias = tuple[int, int, int, int]
            ColorLike: TypeAlias = str | tuple[float, float, float] | tuple[float, float, float, float]

            _T = TypeVar("_T")
            _NumberT = TypeVar("_NumberT", bound=float)
            _NodeT = TypeVar("_NodeT", bound=Node)
            _ComponentT = TypeVar("_ComponentT", bound=Component)

            class Vec2:
                \"""Two numbers: a point, a size or a direction. A node's vector is live: changing it changes the node.\"""

                __match_args__ = ("x", "y")
                x: float
                y: float
                def __init__(self, x: float | VecLike = 0, y: float = 0) -> None: ...
                def __add__(self, other: VecLike, /) -> Vec2: ...
                def __radd__(self, other: VecLike, /) -> Vec2: ...
                def __iadd__(self, other: VecLike, /) -> Self: ...
                def __sub__(self, other: VecLike, /) -> Vec2: ...
                def __rsub__(self, other: VecLike, /) -> Vec2: ...
                def __isub__(self, other: VecLike, /) -> Self: ...
                def __mul__(self, other: float | VecLike, /) -> Vec2: ...
                def __rmul__(self, other: float | VecLike, /) -> Vec2: ...
                def __imul__(self, other: float | VecLike, /) -> Self: ...
                def __truediv__(self, other: float | VecLike, /) -> Vec2: ...
                def __itruediv__(self, other: float | VecLike, /) -> Self: ...
                def __neg__(self) -> Vec2: ...
                def __pos__(self) -> Vec2: ...
                def __eq__(self, other: object, /) -> bool: ...
                def __len__(self) -> int: ...
                def __iter__(self) -> Iterator[float]: ...
                def __getitem__(self, index: int, /) -> float: ...
                def __setitem__(self, index: int, value: float, /) -> None: ...
            """;

    private final ScriptApi api;
    private final int level;
    private final StringBuilder out = new StringBuilder(PREAMBLE);

    private Stubs(ScriptApi api, int level) {
        this.api = api;
        this.level = level;
    }

    /** The text of {@code pite.pyi} for a new project. */
    public static String pite(ScriptApi api) {
        return pite(api, api.schema(), ApiLevel.CURRENT);
    }

    /** The text of {@code pite.pyi} for a project, with its plugins' types and without attributes past its level. */
    public static String pite(ScriptApi api, Schema schema, int apiLevel) {
        return new Stubs(api, apiLevel).write(schema);
    }

    /** The text of {@code pite_test.pyi}, the module that game tests import. */
    public static String piteTest() {
        try (InputStream stub = Objects.requireNonNull(Stubs.class.getResourceAsStream("pite_test.pyi"))) {
            return new String(stub.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String write(Schema schema) {
        out.append(INDENT).append("@staticmethod\n");
        function(INDENT, "", Vec2Methods.FROM_ANGLE, "");
        Vec2Methods.signatures().forEach(method -> function(INDENT, "self", method, ""));
        for (Members type : Declarations.objectTypes(api)) {
            boolean isParallel = type.name().equals("Parallel" + Declarations.COMPONENT);
            openClass(isParallel ? type.name() + "(" + Declarations.COMPONENT + ")" : type.name(), type.doc());
            if (type.name().equals(Declarations.COMPONENT)) {
                out.append(INDENT).append("def __init__(self, **fields: Any) -> None: ...\n");
                Declarations.hooks(api).forEach(hook -> member(hook, ApiLevel.CURRENT));
            }
            type.all().forEach(member -> member(member, ApiLevel.CURRENT));
        }
        schema.types().forEach(this::nodeType);
        out.append('\n');
        for (Member member : api.module().all()) {
            if (member.kind() == Member.Kind.ATTRIBUTE) {
                variable(
                        "",
                        member.name(),
                        member.signature().returns(),
                        member.signature().doc());
            } else {
                function("", "", member.signature(), "");
            }
        }
        return out.toString();
    }

    private void nodeType(NodeType type) {
        NodeType parent = type.parent();
        int seen = Math.max(level, type.level());
        openClass(parent == null ? type.name() : type.name() + "(" + parent.name() + ")", type.doc());
        if (parent == null) {
            out.append(INDENT).append("def __init__(self, **properties: Any) -> None: ...\n");
        }
        for (Property property : type.properties()) {
            boolean inherited = parent != null
                    && parent.has(property)
                    && parent.levelOf(property) <= Math.max(level, parent.level());
            if (!inherited && type.levelOf(property) <= seen) {
                attribute(property.name(), property.type().annotation(), property.doc(), !property.isReadOnly());
            }
        }
        for (Signal signal : type.ownSignals()) {
            Signature signature = signal.signature();
            variable(
                    INDENT,
                    signal.name(),
                    "Signal",
                    (signature.doc() + " Emits " + Declarations.parameters(signature) + ".").trim());
        }
        api.nodeType(type).all().forEach(member -> member(member, seen));
    }

    private void member(Member member, int seen) {
        Signature signature = member.signature();
        if (member.kind() == Member.Kind.HOOK) {
            // Any result and any parameter names, so that an override may be async or call delta dt.
            function(INDENT, "self", new Signature(member.name(), signature.parameters(), "Any", signature.doc()), "/");
        } else if (member.kind() == Member.Kind.ATTRIBUTE) {
            if (member.level() <= seen) {
                boolean writable = member.setter() != null || member.body() == null;
                attribute(member.name(), signature.returns(), signature.doc(), writable);
            }
        } else if (!member.name().equals("__get__") && !member.name().equals("__set_name__")) {
            function(INDENT, "self", signature, "");
        }
    }

    private void attribute(String name, String type, String doc, boolean writable) {
        String accepted = switch (type) {
            case "Vec2" -> "VecLike";
            case "Color" -> "ColorLike";
            case "list[Vec2]" -> "Sequence[VecLike]";
            case "list[str]" -> "list[str] | tuple[str, ...]";
            default -> type;
        };
        if (writable && accepted.equals(type)) {
            variable(INDENT, name, type, doc);
            return;
        }
        out.append(INDENT).append("@property\n");
        function(INDENT, "self", new Signature(name, List.of(), type, doc), "");
        if (writable) {
            out.append(INDENT).append('@').append(name).append(".setter\n");
            function(INDENT, "self", Signature.parse(name + "(value: " + accepted + ")", ""), "");
        }
    }

    private void variable(String indent, String name, String type, String doc) {
        out.append(indent).append(name).append(": ").append(type).append('\n');
        docstring(indent, doc);
    }

    private void function(String indent, String first, Signature signature, String last) {
        List<String> parts = new ArrayList<>(List.of(first));
        signature.parameters().forEach(parameter -> parts.add(Declarations.parameter(parameter)));
        parts.add(signature.parameters().isEmpty() ? "" : last);
        parts.removeIf(String::isEmpty);
        String line = "def " + signature.name() + "(" + String.join(", ", parts) + ") -> " + signature.returns() + ":";
        // The type variables are private, so that completion after "pite." does not offer them.
        out.append(indent).append(line.replaceAll("\\b(T|NumberT|NodeT|ComponentT)\\b", "_$1"));
        out.append(signature.doc().isEmpty() ? " ...\n" : "\n");
        docstring(indent + INDENT, signature.doc());
    }

    private void openClass(String head, String doc) {
        out.append("\nclass ").append(head).append(":\n");
        docstring(INDENT, doc.isEmpty() ? "A node type of a plugin." : doc);
        out.append('\n');
    }

    private void docstring(String indent, String doc) {
        if (!doc.isEmpty()) {
            String safe = doc.replace("\\", "\\\\").replace("\"", "\\\"");
            out.append(indent).append("\"\"\"").append(safe).append("\"\"\"\n");
        }
    }
}
