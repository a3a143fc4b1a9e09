package dev.pitelier.engine.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderSourceTest {
    @Test
    void findsUniformsAndTheirDefaultsInAFileAsWindowsSavesIt() {
        ShaderSource source = ShaderSource.parse("\uFEFF" + """
                #version 300 es
                // uniform float naïve = 9.0;
                uniform highp float power = 0.5, other;
                uniform vec2 drift = vec2(1.0, -2.);  /* uniform int no; */
                uniform vec3 glow = vec3(1.0, 0.5, 0.0);
                uniform bool on = true;
                float not_uniform = 1.0;
                """.replace("\n", "\r\n"));
        assertThat(source.uniforms().stream()
                        .collect(Collectors.toMap(each -> each.name(), each -> each.defaultValue())))
                .isEqualTo(Map.of(
                        "uniform_power", new Value.Real(0.5),
                        "uniform_other", new Value.Real(0),
                        "uniform_drift", new Value.Vec(1, -2),
                        "uniform_glow", new Value.Color(0xff8000ff),
                        "uniform_on", new Value.Bool(true)));
        assertThat(source.code().replaceAll("\\s+", " ").strip())
                .isEqualTo(
                        "uniform highp float power , other; uniform vec2 drift ; uniform vec3 glow ; uniform bool on ; float not_uniform = 1.0;");
    }

    @Test
    void readsOldMacLineEndsAndNoBreakSpaces() {
        assertThat(ShaderSource.parse("// glow\runiform\u00A0float a = 1.0;")
                        .uniform("a")
                        .defaultValue())
                .isEqualTo(new Value.Real(1));
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "uniform", " ", "\n", "float ", "vec4", "x", "=", "1.5", "(", ")", ",", ";", "//", "/*", "*/",
                        "é")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 500, seed = "3")
    void anyTextKeepsItsLines(@ForAll("scraps") String text) {
        assertThat(ShaderSource.parse(text).code().replaceAll("[^\n]", ".")).isEqualTo(text.replaceAll("[^\n]", "."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WARNING: 0:1: x\nERROR: 0:12: no such name\nERROR: 0:13: y",
                "0:12(7): no such name",
                "0(12) : no such name"
            })
    void eachDriversLogGivesTheLine(String log) {
        assertThat(CompilerLog.firstProblem("res://a.glsl", log).summary())
                .startsWith("res://a.glsl:12: ")
                .endsWith(": no such name.");
    }

    @Test
    void scriptsSetUniformsByTypeEvenWhereNoShaderRuns() {
        TestGame game = TestGame.ready("Sprite2D", """
                self.shader = "res://a.glsl"
                print(self.get_uniform("power"))
                self.set_uniform("power", 2)
                print(self.get_uniform("power"))
                self.set_uniform("powder", 1)
                """);
        game.assets(pack ->
                pack.file("res://a.glsl", Bytes.of("uniform float power = 0.5;".getBytes(StandardCharsets.UTF_8))));
        assertThat(game.printed()).containsExactly("0.5", "2.0");
        assertThat(game.messages()).singleElement().asString().contains("has no uniform \"powder\"");
    }
}
