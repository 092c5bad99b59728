#version 330
// Square pixels of one size at any zoom: only the screen pixel on a seam is blended.

uniform sampler2D picture;
uniform vec2 shake;
uniform float zoom;
uniform vec4 flash;
uniform float edges_only;

in vec2 uv;
out vec4 colour;

const vec2 SIZE = vec2(640.0, 360.0);

void main() {
    vec2 at = uv * SIZE + shake;
    vec2 seam = floor(at + 0.5);
    at = seam + clamp((at - seam) * zoom, -0.5, 0.5);
    vec2 out_from_middle = (uv - 0.5) * (uv - 0.5) * 3.2;
    float share = flash.a * mix(1.0, dot(out_from_middle, out_from_middle), edges_only);
    colour = vec4(mix(texture(picture, at / SIZE).rgb, flash.rgb, share), 1.0);
}
