#version 330
// Draws the union of all warnings, from the mask that areas.frag's MASK style leaves.

uniform sampler2D mask;  // depth inside, fill, and how soon it lands
uniform vec3 tint;
uniform float dotted;

in vec2 uv;
out vec4 colour;

void main() {
    vec3 here = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).rgb;
    if (here.r == 0.0) discard;
    float edge = here.r * 16.0 - 1.0, cover = here.g;
    if (max(mod(gl_FragCoord.x, 6.0), mod(gl_FragCoord.y, 6.0)) < 2.0) cover = max(cover, dotted);
    if (edge < 2.0) colour = vec4(mix(tint, vec3(1.0), here.b * 0.55), 1.0);
    else if (edge < 3.0) colour = vec4(tint * 0.15, 0.7);
    else colour = vec4(tint * cover, cover + 0.12);
}
