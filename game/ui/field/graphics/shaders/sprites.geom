#version 330

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform sampler2D pictures;

in vec2 centre[];
in vec2 half_size[];
in float angle[];
in vec4 place[];
in vec4 tint[];

out vec2 uv;
flat out vec4 colour;

const vec2 HALF_FIELD = vec2(320.0, 180.0);

void main() {
    bool off_screen = any(greaterThan(abs(centre[0]) - length(half_size[0]), HALF_FIELD));
    if (off_screen || half_size[0].x == 0.0 || tint[0].a == 0.0) return;
    mat2 turn = mat2(cos(angle[0]), sin(angle[0]), -sin(angle[0]), cos(angle[0]));
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i >> 1, i & 1);   // from the picture's top left
        vec2 at = centre[0] + turn * (half_size[0] * (corner * vec2(2.0, -2.0) + vec2(-1.0, 1.0)));
        gl_Position = vec4(at * (1.0 / HALF_FIELD), 0.0, 1.0);
        uv = (place[0].xy + corner * place[0].zw) / vec2(textureSize(pictures, 0));
        colour = tint[0];
        EmitVertex();
    }
    EndPrimitive();
}
