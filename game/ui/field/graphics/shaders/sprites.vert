#version 330

uniform sampler2D places;   // by slot: a picture's x, y, width and height in the sheet

in vec2 in_position;
in float in_angle;
in vec2 in_scale;
in float in_slot;
in vec4 in_tint;

out vec2 centre;
out vec2 half_size;
out float angle;
out vec4 place;
out vec4 tint;

void main() {
    int slot = int(in_slot), columns = textureSize(places, 0).x;
    place = texelFetch(places, ivec2(slot % columns, slot / columns), 0);
    half_size = in_scale * place.zw * 0.5;
    // Corners land on whole pixels, or the art would shimmer as it moves.
    centre = floor(in_position - abs(half_size) + 0.5) + abs(half_size);
    angle = radians(in_angle);
    tint = floor(clamp(in_tint, 0.0, 1.0) * 255.0) / 255.0;
}
