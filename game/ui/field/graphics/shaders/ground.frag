#version 330
// The baked ground under its light, with all that moves: flicker, the hero's light and mist.

uniform sampler2D ground;
uniform sampler2D lighting;  // halved, so that it can be brighter than white
uniform sampler2D noise;
uniform float time;
uniform float flicker;
uniform float darkness;
uniform float edge;  // the x at which the lit ground ends
uniform vec3 lantern;  // its place in a Siege, where z is 1 and the ground has no edge
uniform vec2 hero;
uniform vec3 mist;
uniform vec4 fires[8];  // x, y, radius and brightness

in vec2 uv;
out vec4 colour;

const vec3 FLAME = vec3(1.0, 0.8, 0.45);

void main() {
    vec2 at = (uv - 0.5) * vec2(640.0, 360.0);
    float dark = smoothstep(edge - 120.0, edge + 120.0, at.x);
    dark = mix(dark, 0.7 * smoothstep(180.0, 520.0, distance(at, lantern.xy)), lantern.z);
    vec3 light = texture(lighting, uv).rgb * 2.0 * mix(flicker, 1.0, dark);
    float near = max(0.0, 1.0 - length((at - hero) * vec2(1.0, 1.25)) / 85.0);
    light += FLAME * near * near * 0.75;
    for (int i = 0; i < 8; i++) {
        float within = max(0.0, 1.0 - distance(at, fires[i].xy) / max(fires[i].z, 1.0));
        light += FLAME * within * fires[i].w * flicker;
    }
    vec3 lit = texture(ground, uv).rgb * light * (1.0 - 0.45 * darkness);

    vec4 cloud = texture(noise, at / vec2(1100.0, 330.0) + vec2(time * 0.008, 0.0));
    float fog = smoothstep(0.45, 0.95, cloud.r * 0.7 + cloud.g * 0.4);
    lit = mix(lit, mist, floor(fog * dark * 7.0) * 0.028);

    // A thread of light marks the edge, and brightens where the hero nears it.
    float inside = edge + 5.0 - at.x;
    float shimmer = 0.6 + 0.4 * sin(at.y * 0.09 + time * 1.7);
    float thread = step(abs(inside - 0.5), 0.5) * step(3.0, mod(at.y - time * 5.0, 7.0));
    float spill = step(0.0, inside) * max(0.0, 1.0 - inside / 16.0);
    float strength = (0.2 * shimmer + near * 0.9) * clamp(6.0 - abs(at.y + 6.0) / 25.0, 0.0, 1.0);
    colour = vec4(lit + FLAME * strength * (1.0 - lantern.z) * (thread + spill * spill * 0.35), 1.0);
}
