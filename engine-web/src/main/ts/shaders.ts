/** The GLSL of the renderer, and the frame around a game's own fragment shader. */

/** The same numbers as in Java's `Batch`. */
export const TEXTURE_SLOTS = 16;

const HEADER = '#version 300 es\nprecision highp float;\n';
const INPUTS = 'in vec2 pite_uv;\nflat in vec4 pite_tint;\nflat in int pite_slot;\nout vec4 pite_color;\n';

export const VERTEX = `${HEADER}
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
}`;

/** GLSL ES cannot index samplers by a variable, so the slot is found by halving. */
function sample(from: number, to: number): string {
  if (to - from === 1) return `texel = textureLod(pite_textures[${from}], pite_uv, 0.0);`;
  const middle = (from + to) / 2;
  return `if (pite_slot < ${middle}) { ${sample(from, middle)} } else { ${sample(middle, to)} }`;
}

/** The built-in shader for batches of up to `slots` textures, a power of two. Fewer slots run faster without a GPU. */
export function plainFragment(slots: number): string {
  return `${HEADER}${INPUTS}
uniform sampler2D pite_textures[${slots}];
void main() {
  vec4 texel = vec4(1.0);
  if (pite_slot < ${TEXTURE_SLOTS}) { ${sample(0, slots)} }
  pite_color = texel * vec4(pite_tint.rgb * pite_tint.a, pite_tint.a);
}`;
}

/** Wraps a source that defines `vec4 fragment()`, so that errors carry its own line numbers. */
export function gameFragment(source: string): string {
  return `${HEADER}${INPUTS}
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
${source}`;
}
