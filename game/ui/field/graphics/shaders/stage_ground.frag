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

const vec3 GOLD = vec3(1.3, 0.74, 0.16), FLAME = vec3(1.0, 0.72, 0.3), EMBER = vec3(1.0, 0.5, 0.16);
const vec3 DUSK = vec3(0.5, 0.24, 0.5), OMEN = vec3(0.62, 0.22, 0.85);

vec4 cloud(vec2 at) { return texture(noise, at) - 0.5; }

// Light falls off in flat steps, as if it were painted.
float stepped(float level, float steps) { return floor(level * steps + 0.5) / steps; }

void main() {
    vec2 at = (uv - 0.5) * vec2(640.0, 360.0);
    vec3 paint = texture(ground, uv).rgb;
    float grey = dot(paint, vec3(0.3, 0.55, 0.15));

    // The edge swells slowly, and tongues of light lick outward from it.
    vec2 away = at - lantern;
    float far = length(away), bearing = away.y / (far + abs(away.x) + 1.0);
    float swell = cloud(vec2(time * 0.021, at.y / 760.0 + time * 0.008)).r;
    float tongues = cloud(vec2(far / 900.0 - time * 0.06, bearing * 3.2 + time * 0.01)).g;
    float grain = cloud(at / 110.0 - vec2(time * 0.05, 0.0)).a;
    float bow = 0.55 - at.y * at.y / 15000.0 + 0.14 * sin(time * 1.7);
    float inside = front - at.x + fray * tanh(swell * 1.7 + tongues * (1.6 - strength * 0.4) + grain * 0.3 + bow);

    float rays = cloud(vec2(bearing * 1.5, time * 0.014)).r;
    float heat = exp(-far / (150.0 + 190.0 * strength)) * (0.55 + 0.4 * strength);
    heat += rays * (0.2 + 0.3 * strength) * smoothstep(30.0, 150.0, far);
    heat *= smoothstep(-20.0, 0.0, inside);
    float rim = 1.0;

    for (int index = 0; index < pool_count; index++) {
        vec4 pool = pools[index];
        vec2 from = at - pool.xy;
        float gap = length(from);
        // Waves stand in for noise here, which software renderers sample slowly inside a loop.
        vec2 rim_at = from / (gap + 1.0) * pool.z;
        float licks = 0.16 * sin(rim_at.x * 0.13 + time * 2.1) + 0.16 * sin(rim_at.y * 0.17 - time * 1.6) + grain * 0.4;
        float within = pool.z - gap + licks * 15.0 * pool.w;
        float centre = max(0.0, 1.0 - gap / pool.z);
        heat += centre * (0.55 + centre * 0.8) * pool.w * max(0.2, 1.0 - heat * 1.2);
        // Pools run together like drops of water.
        float share = clamp(0.5 + (within - inside) / 20.0, 0.0, 1.0);
        inside = mix(inside, within, share) + 10.0 * share * (1.0 - share);
        rim = mix(rim, pool.w, share);
        tongues = mix(tongues, licks, share);
    }

    float vignette = 1.0 - 0.5 * pow(clamp((abs(at.y) - 95.0) / 75.0, 0.0, 1.0), 1.6);
    float shade = stepped(texture(crowd, uv).r + grain * 0.12, 5.0);
    vec3 light = warm * vec3(1.2, 1.08, 0.86) + GOLD * stepped(heat + grain * 0.04, 14.0);
    light += texture(lamps, uv).rgb * (1.0 - blackout);
    vec3 lit = mix(paint, vec3(grey), 0.42 * min(heat, 1.0)) * light * (1.0 - 0.3 * darkness);
    lit *= 1.0 - shade * vec3(0.4, 0.47, 0.36);

    vec4 haze = cloud(at / vec2(1100.0, 330.0) + vec2(time * 0.008, 0.0));
    float fog = smoothstep(-0.1, 0.4, haze.r * 0.7 + haze.g * 0.4);
    vec3 dark = mix(paint, vec3(grey), 0.5) * cold * 0.85;
    dark = mix(dark, mist, floor(fog * 5.0) * 0.028) * (1.0 - 0.55 * shade);
    dark *= (1.0 - 0.78 * blackout) * (1.0 - 0.45 * darkness);

    // Light gathers where it presses against the dark, and thin shafts of it get through.
    vec3 shown;
    float surge = smoothstep(-0.3, 0.3, tongues) * (0.75 + 0.25 * sin(time * 2.3 + at.y * 0.04));
    if (inside > 0.0) {
        float near = stepped(exp(-inside / (6.0 + 15.0 * surge)), 6.0) * (0.6 + 0.4 * surge);
        shown = mix(lit, dark, (1.0 - rim) * 0.75 * stepped(exp(-inside / 22.0), 5.0));
        shown += (EMBER * grey * vec3(1.25, 0.8, 0.6) + FLAME * 0.2 * near * near) * near * rim * rim;
    } else {
        float spill = stepped(exp(inside / ((9.0 + 30.0 * surge * surge) * rim)), 6.0) * rim;
        shown = dark + grey * spill * mix(DUSK * 0.8, EMBER * 0.8, spill);
    }

    float behind = flare.x - at.x - 2.0 - at.y * at.y / 900.0;
    if (behind > 0.0) {
        float glare = stepped(exp(-behind / 130.0), 10.0);
        vec3 day = mix(paint, vec3(grey), 0.45) * (vec3(1.7, 1.3, 0.8) + GOLD * glare * 1.1) * (1.0 - 0.3 * shade);
        shown = mix(shown, max(shown, day), flare.y);
    }

    float reach = (at.x - 215.0 + tongues * 70.0 - abs(at.y - omen.x) * 0.35) / 105.0;
    shown = mix(shown, OMEN * 0.55, stepped(clamp(reach, 0.0, 1.0) * omen.y, 6.0) * 0.75);
    colour = vec4(shown * vignette, 1.0);
}
