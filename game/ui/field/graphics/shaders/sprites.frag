#version 330

uniform sampler2D pictures;

in vec2 uv;
flat in vec4 colour;

out vec4 shade;

void main() {
    shade = texture(pictures, uv) * colour;
    if (shade.a == 0.0) discard;
}
