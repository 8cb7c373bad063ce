// Carries a buffer over to a new size. A picture is stretched, and variables kept in its first texels stay where they are.
precision highp float;
precision highp int;

uniform highp sampler2D previous;
uniform bool addressesTexels;
in vec2 vUv;
out vec4 color;

const int FEW_VARIABLES = 8;
const int MANY_VARIABLES = 32;

void main() {
  ivec2 size = textureSize(previous, 0);
  ivec2 here = ivec2(gl_FragCoord.xy);
  bool isVariable = addressesTexels ? here.y == 0 || max(here.x, here.y) < MANY_VARIABLES : here.y == 0 && here.x < FEW_VARIABLES;
  // Never blended: a texel may hold packed bits.
  color = texelFetch(previous, isVariable && all(lessThan(here, size)) ? here : ivec2(vUv * vec2(size)), 0);
}
