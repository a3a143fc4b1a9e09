package dev.pitelier.engine.shaders;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.graphics.Glsl;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles the pack's shaders when they are first used, edited or lost with the device, as a resource. */
public final class Shaders {
    private static final class Entry {
        final int number;

        @Nullable
        Bytes file;

        int generation;

        @Nullable
        Shader shader;

        boolean works;

        Entry(int number) {
            this.number = number;
        }
    }

    private final Content content;
    private final Console console;
    private final Clock clock;
    private final @Nullable Graphics graphics;
    private final Map<String, Entry> entries = new HashMap<>();

    Shaders(App app) {
        content = app.get(Content.class);
        console = app.get(Console.class);
        clock = app.get(Clock.class);
        Graphics device = app.find(Graphics.class);
        graphics = device != null && device.runsShaders() ? device : null;
    }

    /** A new {@code shader} property, for a node type that can have one. */
    public static Property property() {
        return Property.text("shader", "")
                .hinted(Hint.SHADER)
                .since(ApiLevel.ONE)
                .describedAs("A .glsl file whose fragment() gives each pixel's colour.");
    }

    /** Gives a node type with a {@link #property()} the methods that reach its uniforms. */
    public static void declareUniforms(Members members, Property shader) {
        members.since(ApiLevel.ONE)
                .procedure("set_uniform(name: str, value: Any)", "Sets a uniform of this node's shader.", call -> {
                    Property uniform = uniform(call, shader);
                    call.node().setExtra(uniform.name(), call.value(1, uniform.type()));
                })
                .function(
                        "get_uniform(name: str) -> Any",
                        "The value of a uniform of this node's shader.",
                        call -> Shader.valueOf(call.node(), uniform(call, shader)));
    }

    /** The shader to draw a node with. Null means plainly: there is none, it is wrong, or the device runs none. */
    public @Nullable Shader shaderFor(Node node, String path) {
        if (path.isEmpty()) {
            return null;
        }
        Entry entry = entry(path);
        if (entry.shader == null) {
            node.warn(missing(path));
        }
        return entry.works ? entry.shader : null;
    }

    private static Property uniform(Call call, Property shaderProperty) {
        String path = call.node().text(shaderProperty);
        Shaders shaders = call.get(Shaders.class);
        Shader shader = shaders.entry(path).shader;
        if (shader == null) {
            throw ScriptError.value(
                    path.isEmpty() ? "This node has no shader. Set its shader first." : shaders.missing(path));
        }
        Property uniform = shader.source.uniform(call.text(0));
        if (uniform == null) {
            throw ScriptError.key(path + " has no uniform \"" + call.text(0)
                    + "\". Declare it there, as in: uniform float " + call.text(0) + " = 0.0;");
        }
        return uniform;
    }

    private String missing(String path) {
        return "There is no shader " + path + "."
                + Spelling.suggestion(path, content.pack().files().keySet());
    }

    @SuppressWarnings("ReferenceEquality") // A patch brings new bytes, and comparing them on each use would be slow.
    private Entry entry(String path) {
        Entry entry = entries.get(path);
        if (entry == null) {
            entry = new Entry(entries.size() + 1);
            entries.put(path, entry);
        }
        Bytes file = content.pack().files().get(path);
        int generation = graphics == null ? 0 : graphics.generation();
        if (file != entry.file || generation != entry.generation) {
            entry.file = file;
            entry.generation = generation;
            entry.shader = file == null
                    ? null
                    : new Shader(
                            entry.number, ShaderSource.parse(new String(file.array(), StandardCharsets.UTF_8)), clock);
            entry.works = entry.shader != null && compile(path, entry.shader);
        }
        return entry;
    }

    private boolean compile(String path, Shader shader) {
        if (graphics == null) {
            return false;
        }
        String log = graphics.compileShader(shader.number, Glsl.gameFragment(shader.source.code()));
        if (!log.isEmpty()) {
            console.report(CompilerLog.firstProblem(path, log));
        }
        return log.isEmpty();
    }
}
