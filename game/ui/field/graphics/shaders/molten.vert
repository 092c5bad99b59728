#version 330

uniform vec4 box;  // left, bottom, width and height, in units

in vec2 in_vert;
out vec2 uv;
out vec2 at;

void main() {
    uv = in_vert * 0.5 + 0.5;
    at = box.xy + uv * box.zw;
    gl_Position = vec4(at / vec2(320.0, 180.0), 0.0, 1.0);
}
