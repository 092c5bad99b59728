#version 330
// The metal in one channel. During the warning a trickle runs down it, and then the flood, which
// reaches the far end just as the channel starts to hurt. Afterwards it crusts over at once.

uniform sampler2D course;  // the depth inside the channel, and the place along and across it
uniform sampler2D noise;
uniform float time;
uniform float course_length;
uniform float glow;  // how far it lights the floor
uniform float arrived;  // from 0 to 1 over the warning
uniform float cooled;  // from 0 to 1 after the flood
uniform vec3 tint;
uniform vec3 rim;

in vec2 uv;
in vec2 at;
out vec4 colour;

const float FLOOD_STARTS = 0.62, SPEED = 46.0;

// From crust at 0 to white heat at 1, in flat steps.
vec3 metal(float heat) {
    if (heat < 0.14) return vec3(0.15, 0.11, 0.13);
    if (heat < 0.28) return tint * tint * 0.36 + vec3(0.03, 0.02, 0.07);
    if (heat < 0.44) return tint * tint * 0.72;
    if (heat < 0.6) return tint * sqrt(tint) * 0.98;
    if (heat < 0.76) return tint;
    if (heat < 0.93) return mix(sqrt(tint), vec3(1.0), 0.14) - vec3(0.0, 0.0, 0.14);
    return mix(tint, vec3(1.0), 0.8);
}

void main() {
    vec3 here = texture(course, uv).rgb;
    float depth = here.r, along = here.g;
    if (depth < -glow) discard;

    float reach = course_length + 60.0;
    float flood = (arrived - FLOOD_STARTS) / (1.0 - FLOOD_STARTS) * reach - along;
    float trickle = arrived / FLOOD_STARTS * reach - along;

    if (depth <= 0.0) {
        float strength = clamp(flood / 50.0, 0.0, 1.0) * max(0.0, 1.0 - cooled * 5.0);
        float near = 1.0 + depth / glow;
        float light = near * near * strength * (0.92 + 0.08 * sin(time * 5.0 + along * 0.07));
        colour = vec4(tint * tint * floor(light * 6.0 + 0.4) * 0.075, 0.0);
        return;
    }

    // The middle runs ahead of the banks, which bends the pattern into tongues.
    float flowed = along - time * SPEED + here.b * here.b * 0.1;
    vec4 stream = texture(noise, vec2(flowed / 210.0, here.b / 95.0));
    vec4 still = texture(noise, at / 90.0);
    float middle = min(depth / 7.0, 1.0);

    if (cooled > 0.0) {
        float crack = 1.0 - min(1.0, abs(still.g - 0.5) * 9.0);
        float heat = max(0.8 * middle - cooled * 9.0, crack * middle * 0.58 * (1.0 - cooled));
        colour = vec4(metal(heat), 1.0) * min(1.0, (1.0 - cooled) * 3.0);
    } else if (flood + depth * 2.0 + still.g * 14.0 > 34.0) {
        float heat = 0.38 + 0.42 * middle + (stream.g - 0.5) * 0.6 + 0.6 * exp(-flood / 36.0);
        if (stream.a > 0.76 && flood > 50.0) heat = stream.a > 0.8 ? 0.2 : 0.4;  // floating slag
        colour = vec4(depth < 1.5 ? rim : metal(max(heat, 0.2)), 1.0);
    } else {
        float vein = 1.0 - abs(still.r * 0.5 + still.g * 0.5 - 0.5) * 11.0;
        float heat = clamp(trickle / 40.0, 0.0, 1.0) * vein * middle * (0.45 + 0.5 * stream.g + 0.2 * arrived);
        if (heat < 0.14) discard;
        colour = vec4(metal(heat), 1.0);
    }
}
