#version 330

uniform sampler2D places;    // by slot: a picture's x, y, width and height in the sheet
uniform sampler2D sprites;   // each of a sprite's numbers in turn, for all sprites
uniform int rows;            // of that texture, for each of the numbers

out vec2 centre;
out vec2 half_size;
out float angle;
out vec4 place;
out vec4 tint;

vec4 fetch(sampler2D table, int index, int first_row) {
    int width = textureSize(table, 0).x;
    return texelFetch(table, ivec2(index % width, first_row + index / width), 0);
}

float number(int which) {
    return fetch(sprites, gl_VertexID, which * rows).r;
}

void main() {
    place = fetch(places, int(number(5)), 0);
    half_size = vec2(number(3), number(4)) * place.zw * 0.5;
    // Corners land on whole pixels, or the art would shimmer as it moves.
    centre = floor(vec2(number(0), number(1)) - abs(half_size) + 0.5) + abs(half_size);
    angle = radians(number(2));
    tint = vec4(number(6), number(7), number(8), number(9));
    tint = floor(clamp(tint, 0.0, 1.0) * 255.0) / 255.0;
}
