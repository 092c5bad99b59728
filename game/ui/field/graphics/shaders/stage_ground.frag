#version 330
// A stage's ground: warm where the lantern, a beacon or a hero lights it, and cold elsewhere.

const int MOST_POOLS = 12;

uniform sampler2D ground;
uniform sampler2D lamps;  // the light of the scene's props
uniform sampler2D noise;
uniform sampler2D crowd;  // how much the monsters shade the ground
uniform float time;
uniform float front;
uniform float fray;  // the most that the edge strays from the front
uniform float strength;  // of the lantern's flame, from 0 to 1
uniform float blackout;
uniform float darkness;
uniform vec2 lantern;
uniform vec2 flare;  // its x, and how much of its afterglow is left
uniform vec2 omen;  // its y and its strength
uniform int pool_count;
uniform vec4 pools[MOST_POOLS];  // x, y, radius and brightness
uniform vec3 warm;
uniform vec3 cold;
uniform vec3 mist;

in vec2 uv;
out vec4 colour;

const vec3 FLAME = vec3(1.0, 0.72, 0.3), EMBER = vec3(1.0, 0.5, 0.16);
const vec3 DUSK = vec3(0.5, 0.24, 0.5), OMEN = vec3(0.62, 0.22, 0.85);

vec4 cloud(vec2 at) { return textureLod(noise, at, 0.0) - 0.5; }

// Light falls off in flat steps, as if it were painted.
float stepped(float level, float steps) { return floor(level * steps + 0.5) / steps; }

void main() {
    vec2 at = (uv - 0.5) * vec2(640.0, 360.0);
    vec3 paint = texture(ground, uv).rgb;
    float grey = dot(paint, vec3(0.3, 0.55, 0.15));

    // The edge swells slowly, and tongues of light lick outward from it.
    float swell = cloud(vec2(time * 0.021, at.y / 620.0 + time * 0.008)).r;
    float tongues = cloud(vec2(at.x / 420.0 - time * 0.075, at.y / 150.0 + time * 0.01)).g;
    float grain = cloud(at / 110.0 - vec2(time * 0.05, 0.0)).a;
    float bow = 0.35 - at.y * at.y / 24000.0;
    float stray = swell * 2.0 + tongues * (2.3 - strength * 0.7) + grain * 0.6 + bow + 0.12 * sin(time * 1.7);
    float inside = front - at.x + fray * tanh(stray);

    vec2 away = at - lantern;
    float far = length(away);
    float rays = cloud(vec2(away.y / (far + abs(away.x) + 1.0) * 0.9, time * 0.012)).g;
    float heat = exp(-far / (110.0 + 130.0 * strength)) * (0.55 + 0.75 * strength);
    heat += rays * 0.3 * strength * smoothstep(20.0, 120.0, far) * exp(-far / 420.0);
    heat *= step(0.0, inside);
    float rim = 1.0;

    for (int index = 0; index < pool_count; index++) {
        vec4 pool = pools[index];
        float within = pool.z - distance(at, pool.xy) + (grain * 5.0 + tongues * 7.0) * (0.3 + pool.w * 0.7);
        float centre = max(0.0, within / pool.z);
        heat = max(heat, centre * centre * pool.w) + centre * centre * 0.16;
        if (within > inside) rim = pool.w;
        inside = max(inside, within);
    }

    float vignette = 1.0 - 0.5 * pow(clamp((abs(at.y) - 95.0) / 75.0, 0.0, 1.0), 1.6);
    float shade = texture(crowd, uv).r;
    vec3 light = warm * vec3(1.16, 0.98, 0.74) + FLAME * stepped(heat + grain * 0.05, 14.0) * 1.05;
    light += texture(lamps, uv).rgb * (1.0 - blackout);
    vec3 lit = mix(paint, vec3(grey), 0.22) * light * (1.0 - 0.3 * darkness);
    lit *= 1.0 - stepped(shade, 5.0) * vec3(0.34, 0.4, 0.32);

    vec4 haze = cloud(at / vec2(1100.0, 330.0) + vec2(time * 0.008, 0.0));
    float fog = smoothstep(-0.1, 0.4, haze.r * 0.7 + haze.g * 0.4);
    vec3 dark = mix(paint, vec3(grey), 0.6) * cold * 0.78;
    dark = mix(dark, mist, floor(fog * 5.0) * 0.024) * (1.0 - 0.5 * stepped(shade, 5.0));
    dark *= (1.0 - 0.8 * blackout) * (1.0 - 0.45 * darkness);

    vec3 shown;
    if (inside > 0.0) {
        // The light reddens toward its edge, and ends in a bright lip.
        float near = stepped(max(0.0, 1.0 - inside / (10.0 + 24.0 * rim)), 4.0);
        shown = mix(lit, grey * EMBER * 1.55 + vec3(0.05, 0.02, 0.02), near * 0.55);
        shown = mix(shown, dark, (1.0 - rim) * (0.25 + near * 0.55));
        float spark = smoothstep(-0.25, 0.3, cloud(vec2(at.y / 260.0 + at.x / 500.0, time * 0.09)).a);
        shown += FLAME * rim * rim * (step(inside, 1.3) * (0.12 + 0.36 * spark) + step(inside, 4.0) * 0.08 * spark);
    } else {
        float spill = stepped(max(0.0, 1.0 + (inside + tongues * 16.0) / (8.0 + 16.0 * rim)), 3.0);
        shown = dark + DUSK * grey * min(spill, 1.0) * 0.5 * rim;
    }

    float behind = flare.x - at.x + tongues * 30.0 - at.y * at.y / 900.0;
    if (behind > 0.0) {
        float glare = stepped(exp(-behind / 130.0), 10.0);
        vec3 day = mix(paint, vec3(grey), 0.25) * (vec3(1.5, 1.25, 0.8) + FLAME * glare * 1.3);
        shown = mix(shown, max(shown, day), flare.y);
    }

    float reach = (at.x - 215.0 + tongues * 70.0 - abs(at.y - omen.x) * 0.35) / 105.0;
    shown = mix(shown, OMEN * 0.55, stepped(clamp(reach, 0.0, 1.0) * omen.y, 6.0) * 0.75);
    colour = vec4(shown * vignette, 1.0);
}
