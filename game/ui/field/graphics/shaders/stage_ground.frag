#version 330
// A stage's ground: warm where the lantern, a beacon or a hero lights it, and cold elsewhere.

const int MOST_POOLS = 12;

uniform sampler2D ground;
uniform sampler2D lamps;  // the light of the scene's props
uniform sampler2D noise;
uniform sampler2D crowd;  // how much the monsters shade the ground
uniform sampler2D bends;  // by y: how far hazards move the edge
uniform sampler2D rays;  // by bearing: how far the light gets before an obstacle stops it
uniform vec2 bent_rows;  // the y at which `bends` starts, and its height
uniform bool bent;
uniform bool shadowed;
uniform bool circle;  // the lantern lights a circle round `source`
uniform vec2 source;
uniform float time;
uniform float front;  // or the circle's radius
uniform float night;  // from 0 at dusk to 1 in the last wave
uniform vec2 dawn;  // the x of the day's edge, and how far the sunrise has got
uniform float fray;  // the most that the edge strays from the front
uniform float strength;  // of the lantern's flame, from 0 to 1
uniform float blackout;
uniform float darkness;
uniform vec2 lantern;
uniform vec2 flare_centre;
uniform vec2 flare;  // its x or radius, and how much of its afterglow is left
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
const vec3 TWILIGHT = vec3(0.86, 0.6, 1.02), ROSE = vec3(1.0, 0.42, 0.45);
const vec2 SUN = vec2(400.0, 190.0);

vec4 cloud(vec2 at) { return texture(noise, at) - 0.5; }

// Light falls off in flat steps, as if it were painted.
float stepped(float level, float steps) { return floor(level * steps + 0.5) / steps; }

// Bearings are measured as in systems/stage/light_shape.py. The edge blurs with distance.
float in_shadow(vec2 from) {
    float across = from.x / (abs(from.x) + abs(from.y) + 0.001), far = length(from);
    float bearing = (from.y >= 0.0 ? 1.0 + across : 3.0 - across) / 4.0;
    float blur = (0.25 + far * 0.0022) / (far + 1.0), hidden = 0.0;
    for (int tap = -2; tap <= 2; tap++) {
        hidden += smoothstep(-3.0, 3.0, far - texture(rays, vec2(bearing + tap * blur, 0.5)).r);
    }
    return hidden / 5.0;
}

vec3 sunrise(vec3 shown, vec3 paint, float grey, vec2 at) {
    vec2 from = at - SUN;
    float far = length(from), shafts = cloud(vec2(from.y / far * 1.3, dawn.y * 0.06)).r;
    float day = at.x + at.y * 0.3 - dawn.x + shafts * 70.0;
    // The sky pales ahead of the sun, and a rim of rose and gold leads the day.
    shown += ROSE * grey * stepped(min(1.0, dawn.y * 7.0) * exp(min(day, 0.0) / 170.0), 12.0);
    float glare = stepped(exp(-far / 260.0) * 1.3 + smoothstep(-0.05, 0.25, shafts) * 0.3 * exp(-far / 700.0), 16.0);
    vec3 morning = mix(paint, vec3(grey), 0.5 * min(glare, 1.0) - 0.12) * vec3(1.62, 1.4, 1.08) + vec3(0.03, 0.0, 0.02);
    morning += (grey * 0.7 + 0.25) * vec3(1.0, 0.56, 0.16) * glare;
    // Bright ground, such as snow, keeps its detail and takes the sun's colour.
    morning /= 1.0 + max(0.0, grey - 0.42) * vec3(0.75, 1.0, 0.95);
    morning -= max(morning - 0.75, 0.0) * 0.5;
    morning += vec3(1.0, 0.9, 0.65) * stepped(exp(-(far - 80.0) / 70.0) * (0.8 + shafts), 10.0) * 0.6;
    shown = mix(shown, morning, stepped(smoothstep(-30.0, 40.0, day), 8.0));
    return shown + EMBER * 0.3 * stepped(exp(-abs(day - 15.0) / 40.0), 8.0) * min(1.0, dawn.y * 7.0);
}

void main() {
    vec2 at = (uv - 0.5) * vec2(640.0, 360.0);
    vec3 paint = texture(ground, uv).rgb;
    float grey = dot(paint, vec3(0.3, 0.55, 0.15));

    // The edge swells slowly, and tongues of light lick outward from it.
    vec2 away = at - lantern;
    float far = length(away), bearing = away.y / (far + abs(away.x) + 1.0);
    vec2 way = away / (far + 1.0);
    float swell = cloud(vec2(time * 0.021, time * 0.008) + (circle ? way * 0.16 : vec2(0.0, at.y / 760.0))).r;
    float tongues = cloud(vec2(far / 900.0 - time * 0.06, time * 0.01) + (circle ? way * 0.5 : vec2(0.0, bearing * 3.2))).g;
    float grain = cloud(at / 110.0 - vec2(time * 0.05, 0.0)).a;
    float bow = (circle ? 0.0 : 0.55 - at.y * at.y / 15000.0) + 0.14 * sin(time * 1.7);
    float inside = front - (circle ? distance(at, source) : at.x);
    inside += fray * tanh(swell * 1.7 + tongues * (1.6 - strength * 0.4) + grain * 0.3 + bow);
    if (bent) inside += texture(bends, vec2((at.y - bent_rows.x) / bent_rows.y, 0.5)).r;
    float hidden = shadowed ? in_shadow(at - source) : 0.0;

    float beams = cloud(vec2(0.0, time * 0.014) + (circle ? way * 0.33 : vec2(bearing * 1.5, 0.0))).r;
    float heat = exp(-far / (circle ? 30.0 + 0.7 * max(front, 0.0) : 150.0 + 190.0 * strength)) * (0.55 + 0.4 * strength);
    heat += beams * (0.2 + 0.3 * strength) * smoothstep(30.0, 150.0, far);
    heat *= smoothstep(-20.0, 0.0, inside) * (1.0 - hidden);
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
        // A trace of a shadow shows through a glow, so that a hero sees that they stand in it.
        hidden *= 1.0 - smoothstep(-6.0, 10.0, within) * pool.w;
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
    // The last of the sunset lies on the first waves, and the last wave is nearly black.
    float dusk = max(0.0, 1.0 - night * 2.0), deep = max(0.0, night * 2.0 - 1.0);
    vec3 gloaming = mix(paint, vec3(grey), 0.35) * mix(cold, TWILIGHT, 0.7) * (0.98 + at.y / 1400.0);
    gloaming /= 1.0 + max(0.0, grey - 0.42) * 0.8;
    dark = mix(dark, gloaming, dusk);
    dark = mix(dark, mist, floor(fog * 5.0) * 0.028) * (1.0 - 0.55 * shade);
    dark *= 1.0 - deep * vec3(0.62, 0.6, 0.52);
    lit *= 1.0 + dusk * 0.06 - deep * vec3(0.2, 0.27, 0.3) * max(0.0, 1.0 - heat * 1.3);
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

    shown = mix(shown, dark + grey * DUSK * 0.1 * step(0.0, inside), stepped(hidden + grain * 0.1, 5.0));

    float behind = flare.x - (circle ? distance(at, flare_centre) : at.x + 2.0 + at.y * at.y / 900.0);
    if (behind > 0.0) {
        float glare = stepped(exp(-behind / 130.0), 10.0);
        vec3 day = mix(paint, vec3(grey), 0.45) * (vec3(1.7, 1.3, 0.8) + GOLD * glare * 1.1) * (1.0 - 0.3 * shade);
        shown = mix(shown, max(shown, day), flare.y);
    }

    float reach = (at.x - 215.0 + tongues * 70.0 - abs(at.y - omen.x) * 0.35) / 105.0;
    shown = mix(shown, OMEN * 0.55, stepped(clamp(reach, 0.0, 1.0) * omen.y, 6.0) * 0.75);
    if (dawn.y > 0.0) shown = sunrise(shown, paint, grey, at);
    colour = vec4(shown * mix(vignette, 1.0, dawn.y * 0.3), 1.0);
}
