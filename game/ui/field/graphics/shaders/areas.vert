#version 330

in vec2 in_corner;
in vec4 in_place;   // x, y and the unit vector that it points along
in vec4 in_size;    // radius or length, half a line's width, half a cone's angle, squash
in vec4 in_look;    // style, progress, seed, lasting
in vec4 in_colour;

out vec2 local;
out vec2 world;
flat out vec4 size;
flat out vec4 look;
flat out vec4 tint;

void main() {
    bool line = in_size.z == 0.0;
    local = line ? vec2(in_size.x / 2.0, 0.0) + in_corner * (in_size.xy * vec2(0.5, 1.0) + 1.0)
                 : in_corner * (in_size.x + 1.0);
    vec2 turned = in_place.zw * local.x + vec2(-in_place.w, in_place.z) * local.y;
    world = in_place.xy + turned * vec2(1.0, in_size.w);
    size = in_size;
    look = in_look;
    tint = in_colour;
    gl_Position = vec4(world / vec2(320.0, 180.0), 0.0, 1.0);
}
