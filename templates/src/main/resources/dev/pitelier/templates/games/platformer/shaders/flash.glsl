// Mixes a sprite toward white. The player's script sets the amount when it is hurt.
uniform float amount = 0.0;

vec4 fragment() {
    vec4 color = texel(UV);
    return vec4(mix(color.rgb, vec3(1.0), amount), color.a);
}
