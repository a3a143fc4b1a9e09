package dev.pitelier.engine.graphics;

/**
 * The shaders that draw a {@link Batch}, in what GLSL ES 3.00 and GLSL 3.30 have in common. A platform puts its own
 * {@code #version} line before each, binds {@code pite_textures[i]} to unit i and sets {@code pite_screen} to its size.
 */
public final class Glsl {
    public static final String VERTEX = """
            precision highp float;
            layout(location = 0) in vec4 place;
            layout(location = 1) in vec2 look;
            uniform vec2 pite_screen;
            out vec2 pite_uv;
            flat out vec4 pite_tint;
            flat out int pite_slot;
            void main() {
              gl_Position = vec4((place.xy / pite_screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
              ivec2 bits = ivec2(look);
              pite_uv = place.zw;
              pite_tint = vec4(ivec4(bits.x >> 16, bits.x >> 8, bits.x, bits.y) & 255) / 255.0;
              pite_slot = bits.y >> 8;
            }
            """;

    /** Goes with the plain shader for one texture. A mesh is placed and tinted as a whole. */
    public static final String MESH_VERTEX = """
            precision highp float;
            layout(location = 0) in vec4 place;
            uniform vec2 pite_screen;
            uniform vec4 pite_axes;
            uniform vec2 pite_origin;
            uniform vec4 pite_mesh_tint;
            out vec2 pite_uv;
            flat out vec4 pite_tint;
            flat out int pite_slot;
            void main() {
              vec2 pixel = pite_axes.xy * place.x + pite_axes.zw * place.y + pite_origin;
              gl_Position = vec4((pixel / pite_screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
              pite_uv = place.zw;
              pite_tint = pite_mesh_tint / 255.0;
              pite_slot = 0;
            }
            """;

    private static final String INPUTS = """
            precision highp float;
            in vec2 pite_uv;
            flat in vec4 pite_tint;
            flat in int pite_slot;
            out vec4 pite_color;
            """;

    private static final String GAME_FRAME = """
            uniform sampler2D pite_textures[1];
            uniform vec2 pite_screen;
            uniform vec4 pite_region;
            uniform float TIME;
            uniform vec2 TEXEL_SIZE;
            vec2 UV;
            vec2 SCREEN_UV;
            vec4 texel(vec2 uv) {
              if (uv != clamp(uv, 0.0, 1.0)) return vec4(0.0);
              vec4 color = textureLod(pite_textures[0], mix(pite_region.xy, pite_region.zw, uv), 0.0);
              return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : color;
            }
            vec4 fragment();
            void main() {
              UV = clamp((pite_uv - pite_region.xy) / (pite_region.zw - pite_region.xy), 0.0, 1.0);
              SCREEN_UV = vec2(gl_FragCoord.x, pite_screen.y - gl_FragCoord.y) / pite_screen;
              vec4 color = clamp(fragment(), 0.0, 1.0) * pite_tint;
              pite_color = vec4(color.rgb * color.a, color.a);
            }
            #line 1
            """;

    private Glsl() {}

    /** The built-in shader for batches of up to this many textures. Fewer run faster where there is no GPU. */
    public static String plainFragment(int slots) {
        return INPUTS + "uniform sampler2D pite_textures[" + slots + "];\n"
                + "void main() {\nvec4 texel = vec4(1.0);\n"
                + "if (pite_slot < " + Batch.NO_TEXTURE + ") { " + sample(0, slots) + " }\n"
                + "pite_color = texel * vec4(pite_tint.rgb * pite_tint.a, pite_tint.a);\n}\n";
    }

    /** Wraps a source that defines {@code vec4 fragment()}, so that errors carry its own line numbers. */
    public static String gameFragment(String source) {
        return INPUTS + GAME_FRAME + source;
    }

    /** GLSL ES cannot index samplers by a variable, so the slot is found by halving. */
    private static String sample(int from, int to) {
        if (to - from == 1) {
            return "texel = textureLod(pite_textures[" + from + "], pite_uv, 0.0);";
        }
        int middle = (from + to) / 2;
        return "if (pite_slot < " + middle + ") { " + sample(from, middle) + " } else { " + sample(middle, to) + " }";
    }
}
