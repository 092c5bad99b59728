#version 330
// Paints water and its mud over the baked ground. The stage's light is applied afterwards.

uniform sampler2D ground;
uniform sampler2D depths;  // the distance from the shore now, and from that of the highest tide
uniform sampler2D noise;
uniform float time;
uniform float rising;  // 1 while a tide is coming in
uniform vec2 lantern;
uniform vec3 tint;

in vec2 uv;
out vec4 colour;

const float DEEPEST = 40.0;
const vec3 MUD = vec3(0.21, 0.235, 0.3), FOAM = vec3(0.66, 0.86, 1.0), GLINT = vec3(1.0, 0.92, 0.7);

void main() {
    vec2 at = (uv - 0.5) * vec2(640.0, 360.0);
    vec3 paint = texture(ground, uv).rgb;
    vec4 still = texture(noise, at / vec2(230.0, 150.0)) - 0.5;
    vec2 shores = (texture(depths, uv).rg - 0.5) * 2.0 * DEEPEST + still.r * 9.0 + still.g * 4.0;
    vec4 flow = texture(noise, vec2(at.x / 150.0 + time * 0.018, at.y / 42.0 - time * 0.012)) - 0.5;
    float depth = shores.x + 0.7 * sin(time * 1.4 + still.b * 14.0);

    if (shores.y > 0.0) {
        // The tide combs its flats into ridges, and leaves a dark line of weed.
        float ridge = sin(at.y * 1.1 + still.b * 26.0) * (0.6 + still.a * 2.0);
        paint = mix(paint, MUD * (ridge > 0.62 ? 0.8 : still.b > 0.12 ? 1.12 : 1.0), shores.y < 3.0 ? 0.4 : 0.72);
        if (shores.y < 1.0) paint *= 0.8;
    }
    if (depth <= 0.0) {
        colour = vec4(paint * (depth > -2.5 ? 0.68 : 1.0), 1.0);
        return;
    }

    float deep = depth + still.b * 12.0 + flow.r * 5.0;
    vec3 water = deep < 5.0 ? mix(tint * 1.15, paint * 1.5, 0.3) : tint * (deep < 14.0 ? 0.94 : deep < 25.0 ? 0.8 : 0.7);
    // The far bank stands above the water, and shades it.
    float above = (texture(depths, uv + vec2(0.0, 4.0 / 360.0)).r - 0.5) * 2.0 * DEEPEST + still.r * 9.0 + still.g * 4.0;
    if (above < 0.0 && rising == 0.0) water *= 0.66;
    else if (depth < 1.2 + rising * (2.0 + flow.g * 6.0) && flow.a > -0.1 - rising) water = mix(water, FOAM, 0.5 + 0.3 * rising);

    // Wavelets run in to the shore, and ripples cross the open water.
    float lap = fract(depth / 9.0 + time * (0.22 + rising * 0.7));
    if (lap < 0.12 && depth < 11.0 + rising * 14.0 && flow.r > 0.0) water = mix(water, FOAM, 0.22 + 0.25 * rising);
    bool crest = mod(floor(at.y), 3.0) == 0.0 && depth > 3.0;
    if (crest && flow.g > 0.25) water = mix(water, FOAM, 0.2);

    // The lantern glints on the crests, most where they are near it.
    float shine = exp(-length((at - lantern) * vec2(1.0, 1.5)) / 260.0);
    float sparkle = flow.a + 0.1 * sin(time * 3.0 + at.y * 1.7);
    if (crest && sparkle > 0.46 - 0.42 * shine) water = mix(water, GLINT, sparkle > 0.56 - 0.42 * shine ? 0.75 : 0.35);
    colour = vec4(water, 1.0);
}
