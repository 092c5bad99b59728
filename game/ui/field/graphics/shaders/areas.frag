#version 330
// A style gives each pixel a heat, which is cut into four tones of one colour, as if hand-drawn.

uniform sampler2D noise;
uniform sampler2D lit;  // on a stage: which ground is

in vec2 local;
in vec2 world;
flat in vec4 size;
flat in vec4 look;
flat in vec4 tint;
out vec4 colour;

const int PLAIN = 0, BURST = 1, RING = 2, SMOKE = 3, SWIRL = 4, BOLT = 5, WASH = 6;
const int DANGER = 7, DOTTED = 8, AIM = 9, HALO = 10, RANGE = 11;
const int MASK = 12, FLAME = 13, FLARE = 14, DIAL = 15;
const int FLAT = 16, POOL = 17, BED = 18;
const float PI = 3.14159265;

bool line, cone;
float t, seed;
float angle;    // from its direction
float edge;     // pixels in from its border
float outward;  // 0 at a circle's centre or on a line's axis, 1 at the border
float along;    // 0 where it starts, 1 where it ends
float span;     // the pixels that `outward` covers
vec4 cloud;

float eased(float x) { x = 1.0 - min(x, 1.0); return 1.0 - x * x * x; }
float band(float pixels, float width) { return max(0.0, 1.0 - abs(pixels) / width); }
float turn() { return line ? local.x * 0.06 : angle; }

float sweep() {
    float across = 0.5 + 0.5 * angle / size.z * (fract(seed) < 0.5 ? 1.0 : -1.0);
    float behind = eased(t * 1.7) * 1.15 - across;
    float thick = (0.12 + 0.42 * sin(across * across * PI * 0.92)) * (1.0 - t * 0.7);
    float blade = 1.0 - (1.0 - outward) / thick;
    if (behind < 0.0 || blade < 0.0) return 0.0;
    return 0.35 + blade * 0.85 - behind * (0.15 + t * 0.9) - t * t * 0.5;
}

float beam() {
    float width = eased(t * 8.0) * (1.0 - t * t) * (0.85 + 0.3 * cloud.g);
    width *= min(1.0, 0.3 + min(local.x, size.x - local.x) / (span * 2.0));
    return outward > width || along > t * 7.0 ? 0.0 : 1.15 - outward / width * 0.9;
}

float wave(float reach, float width) {
    float behind = (reach - outward) * span;
    return behind < 0.0 ? 0.0 : max(0.0, 1.0 - behind / width);
}

float blast(int style) {
    float grown = eased(t * 2.2);
    if (style == PLAIN) {
        if (line) return beam();
        if (cone) return sweep();
        return wave(grown, (4.0 + min(span, 60.0) * 0.3) * (1.0 - t)) * (1.2 - t * 0.7);
    }
    if (style == BURST) {
        float lobes = abs(sin(turn() * 4.0 + seed));
        float from = (cone ? outward * 0.9 : outward) / (eased(t * 4.0 + 0.2) * (0.74 + 0.16 * lobes + 0.2 * cloud.g));
        float star = (1.0 - lobes) * 0.3 * (1.0 - t);
        float hollow = max(0.0, t * 1.9 - 0.35 - from) * 1.8;
        return from > 1.0 ? 0.0 : 1.32 - from * 1.12 + star - hollow - t * 0.5 + (cloud.g - 0.5) * (0.25 + t);
    }
    if (style == RING) {
        if (line) return max(beam() * 0.5, band(mod(local.x - t * 90.0 + outward * outward * 5.0, 16.0) - 8.0, 3.5) * (1.2 - t));
        float width = (3.0 + min(span, 80.0) * 0.09) * (1.1 - t);
        return max(wave(grown, width) * 1.2, wave(eased(t * 1.3) * 0.8, width * 0.7) * 0.8) * (1.0 - t * 0.6);
    }
    if (style == SMOKE) {
        float body = cloud.r * 0.6 + cloud.g * 0.5 - pow(outward / grown, 4.0) * 0.45 - t * t * 0.75;
        return min(body * 0.95, 0.75);
    }
    if (style == SWIRL) {
        if (line) return band((abs(sin(local.x * 0.08 - t * 12.0)) * 0.8 - outward) * span, 3.0) * (1.3 - t);
        float arms = sin(angle * 3.0 + outward * 7.0 + t * 13.0 + seed);
        return outward > grown ? 0.0 : (arms - 0.45 - t * t * 0.5) * 2.0 * min(1.0, edge / 5.0) * (0.55 + outward * 0.5);
    }
    if (style == BOLT) {
        if (line) return band(local.y - (cloud.g - 0.5) * (span * 2.0 + 6.0), 2.0 + span * 0.4) * (1.4 - t);
        float fork = sin(angle * 3.5 + seed + floor(t * 4.0) + (cloud.g - 0.5) * 22.0 / (6.0 + span * outward * 0.3));
        return outward > grown ? 0.0 : band(fork * outward * span / 3.5, 2.6) * (1.3 - t * 0.8);
    }
    return line ? beam() * 0.55 : cone ? 0.0 : wave(grown, 2.0) * (0.8 - t * 0.7);
}

float field(int style) {
    float border = band(edge - 0.5, 1.2) * 0.6;
    float fade = min(1.0, edge / 6.0);
    if (style == BURST) return max(border * 0.6, min(0.8, (cloud.g * 1.3 + cloud.r * 0.5 - 0.7) * 1.2 * fade));
    if (style == RING) return max(border, band(mod(outward * span - t * 22.0, 18.0) - 9.0, 1.6) * 0.7 * outward);
    if (style == SMOKE) return min(0.58, (cloud.r * 0.7 + cloud.g * 0.5 - 0.25) * fade);
    if (style == SWIRL) return max(border * 0.6, (sin(angle * 3.0 + outward * 7.0 + t * 6.0) - 0.55) * 1.8 * fade);
    if (style == BOLT) return max(border, band(cloud.r - 0.5, 0.022) * step(0.5, cloud.g));
    if (style == PLAIN) return max(border, (cloud.r - 0.25) * 0.75 * fade + band(cloud.g - 0.7, 0.03) * 0.4);
    return border;
}

// Its opacity is that of the fill alone: the border is always solid.
vec4 warning(bool dotted) {
    float front = (t - along) * size.x;
    float cover = (front > 0.0 ? 0.36 : 0.15) * tint.a;
    if (edge < 2.0) return vec4(mix(tint.rgb, vec3(1.0), step(0.85, t) * 0.55), 1.0);
    if (edge < 3.0) return vec4(tint.rgb * 0.15, 0.6);
    if (dotted && max(mod(world.x, 6.0), mod(world.y, 6.0)) < 2.0) cover = 0.4 + 0.6 * tint.a;
    if (front > 0.0 && front < 1.2) cover = 0.75;
    return vec4(tint.rgb * cover, cover);
}

// What warnings.frag reads.
vec4 mask() {
    float front = (t - along) * size.x;
    float cover = front <= 0.0 ? 0.24 : front < 1.2 ? 0.7 : 0.44;
    return vec4((edge + 1.0) / 16.0, cover, step(0.85, t), 1.0);
}

// Its seed is how hot it burns, from 0 to 1.
float flame() {
    vec2 at = local / size.x;
    float up = at.y * 0.5 + 0.5;
    vec4 lick = textureLod(noise, vec2(world.x / 60.0, world.y / 130.0 - t * 0.42), 0.0) - 0.5;
    float width = sqrt(min(1.0, up * 4.5)) * (1.0 - up * 0.85);
    float across = abs(at.x + (lick.r * 1.3 + 0.15 * sin(t * 6.0 - up * 7.0)) * up) / width;
    float body = 1.0 - across * across - up * up * 0.75 + lick.g * up * 1.9;
    return body <= 0.0 ? 0.0 : 0.26 + body * (0.42 + 0.62 * seed);
}

// A bowed wall of light, or a ring, with rays streaming behind it.
vec4 flare() {
    vec2 at = line ? local : vec2(length(local), angle / PI * 360.0);
    vec4 rays = textureLod(noise, vec2(at.x / 1500.0 + t * 0.2, at.y / 90.0), 0.0);
    float behind = size.x - 18.0 - at.x - (line ? at.y * at.y / 900.0 : 0.0) + (rays.r - 0.5) * 8.0;
    if (behind < 0.0) return vec4(tint.rgb, 0.3) * floor(max(0.0, 1.0 + behind / 12.0) * 3.0) * 0.12;
    if (behind < 7.0) return vec4(1.0, 0.99, 0.94, 1.0);
    float glow = floor(max(0.0, 1.0 - behind / (20.0 + 130.0 * rays.g * rays.g)) * 5.0 + 0.5) / 5.0;
    return vec4(mix(tint.rgb * vec3(1.0, 0.7, 0.4), vec3(1.0, 0.95, 0.75), glow * glow), 0.6) * glow * 0.9;
}

// Opaque ground, in the stage's light. With a seed of 1 it glows in the dark.
vec4 ground(int style) {
    vec4 slow = textureLod(noise, (world * vec2(0.6, 1.3) + vec2(t * 3.0, t * 1.5)) / 150.0, 0.0);
    vec4 grain = textureLod(noise, world / 70.0, 0.0);
    vec3 paint = tint.rgb;
    if (style == POOL) {
        paint = mix(paint * paint * 0.75, paint * 0.95, slow.r < 0.44 ? 0.2 : slow.r < 0.56 ? 0.55 : 0.9);
        if (abs(slow.g - 0.62) < 0.018) paint = mix(tint.rgb, vec3(1.0, 0.98, 0.85), 0.45);
    } else if (style == BED) {
        paint = mix(vec3(0.47, 0.33, 0.22), tint.rgb, 0.12) * (abs(grain.r - 0.5) < 0.025 ? 0.72 : 1.0);
    }
    float light = max(seed, textureLod(lit, world / vec2(640.0, 360.0) + 0.5, 0.0).r);
    float dark = floor(clamp(0.9 - light + grain.g * 0.4, 0.0, 1.0) * 3.0) / 3.0;
    return vec4(paint * mix(vec3(1.0), vec3(0.4, 0.44, 0.62), dark), 1.0);
}

vec4 toned(float heat, float wash) {
    vec3 pale = 1.0 - (1.0 - tint.rgb) * (1.0 - tint.rgb);
    if (heat > 0.85) return vec4(mix(pale, vec3(1.0, 0.99, 0.94), 0.85), 1.0);
    if (heat > 0.6) return vec4(pale, 1.0);
    if (heat > 0.36) return vec4(tint.rgb, 1.0) * 0.92;
    if (heat > 0.16) return vec4(tint.rgb * tint.rgb * 0.8, 1.0) * 0.7;
    return vec4(tint.rgb, 0.5) * wash;
}

void main() {
    int style = int(look.x);
    bool lasting = look.w > 0.0;
    t = look.y;
    seed = look.z;
    line = size.z == 0.0;
    cone = !line && size.z < 3.14;
    float radius = length(local);
    angle = atan(local.y, local.x);
    span = line ? size.y : size.x;
    outward = (line ? abs(local.y) : radius) / span;
    along = (line ? local.x : radius) / size.x;
    edge = span * (1.0 - outward);
    if (line) edge = min(edge, min(local.x, size.x - local.x));
    if (cone) edge = min(edge, radius * sin(clamp(size.z - abs(angle), -1.5, 1.5)));
    if (edge < 0.0) discard;

    if (style == DANGER || style == DOTTED) {
        colour = warning(style == DOTTED);
        return;
    }
    if (style == MASK) {
        colour = mask();
        return;
    }
    if (style >= FLAT && style <= BED) {
        colour = ground(style);
        return;
    }
    if (style == FLAME) {
        colour = toned(flame(), 0.0);
    } else if (style == FLARE) {
        colour = flare();
    } else if (style == DIAL) {
        bool done = fract(0.25 - angle / (2.0 * PI)) <= t;
        colour = edge > 4.0 ? vec4(0.0) : done && abs(edge - 2.0) < 1.0 ? vec4(tint.rgb, 1.0) : vec4(tint.rgb * 0.12, 0.55);
    } else if (style == AIM) {
        float dash = step(edge, 1.0) * step(0.0, sin(line ? local.x : angle * floor(span * 0.7)));
        colour = vec4(tint.rgb, 0.6) * max(dash * 0.6, step(along, t) * 0.1);
    } else if (style == RANGE) {
        colour = vec4(tint.rgb, 0.8) * max(step(edge, 1.0), 0.05 + 0.2 * max(0.0, 1.0 - edge / 9.0));
    } else if (style == HALO) {
        float ring = step(edge, 1.2 + abs(sin(angle)) * 1.1);
        colour = vec4(tint.rgb, 1.0) * max(ring, 0.1 + 0.2 * outward * outward);
    } else {
        float drift = style == BOLT ? floor(t * (lasting ? 10.0 : 5.0)) * 37.0 : t * (style == BURST ? 22.0 : 7.0);
        vec2 at = line && style == BOLT ? vec2(local.x * 1.6, 0.0) : world;
        cloud = textureLod(noise, (at + vec2(seed * 31.0, -drift)) / 150.0, 0.0);
        float wash = lasting ? 0.14 : min(0.22, 14.0 / span) * (1.0 - t) * (1.0 - t) * step(outward, eased(t * 2.2));
        if (!lasting && (style == BURST || style == SMOKE || cone || line)) wash = 0.0;
        float heat = lasting ? field(style) : blast(style);
        if (cone && style != PLAIN && style != BURST && style != SMOKE) heat = max(heat, sweep() * 0.9);
        colour = toned(heat, wash);
    }
    // As an effect thins it turns to light, which stays bright where paint would go muddy.
    colour *= vec4(vec3(tint.a), tint.a * (0.6 + 0.4 * tint.a));
}
