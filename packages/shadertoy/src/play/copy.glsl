// Copies a buffer texel for texel, from the bottom left. Past its edges, the nearest texel is repeated.
precision highp float;
precision highp int;

uniform highp sampler2D source;
out vec4 color;

void main() {
  color = texelFetch(source, min(ivec2(gl_FragCoord.xy), textureSize(source, 0) - 1), 0);
}
