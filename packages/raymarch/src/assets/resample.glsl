// Stretches an image over a layer, as linear light that is premultiplied by its alpha.
uniform sampler2D source;
uniform float side;
// The least radius of the filter, in the source's texels: 1, or a half to keep them as squares.
uniform float leastRadius;
uniform bool isSrgb;
uniform bool isPremultiplied;
in vec2 vUv;
out vec4 color;

vec3 decodeSrgb(vec3 level) {
  return mix(pow((level + 0.055) / 1.055, vec3(2.4)), level / 12.92, step(level, vec3(0.04045)));
}

void main() {
  vec2 size = vec2(textureSize(source, 0)), middle = vUv * size - 0.5, radius = max(size / side, leastRadius + 1e-3);
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  // Each texel is premultiplied before it is mixed, or the colour of clear ones would darken an edge.
  for (float y = ceil(middle.y - radius.y); y < middle.y + radius.y; y++) {
    for (float x = ceil(middle.x - radius.x); x < middle.x + radius.x; x++) {
      vec2 tent = 1.0 - abs(vec2(x, y) - middle) / radius;
      vec4 texel = texelFetch(source, ivec2(mod(vec2(x, y) + 0.5, size)), 0);
      if (isSrgb) texel.rgb = decodeSrgb(texel.rgb);
      if (!isPremultiplied) texel.rgb *= texel.a;
      sum += tent.x * tent.y * texel;
      weights += tent.x * tent.y;
    }
  }
  color = sum / weights;
}
