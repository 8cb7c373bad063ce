// The picture: each pixel looks its visibility up in each light's map.

in vec2 vUv;
out vec4 color;

uniform vec2 uResolution;
// The view's bottom left corner and its size, in source pixels with y down.
uniform vec4 rmView;
uniform float rmCell;
uniform lowp sampler2D rmEdges;
uniform highp usampler2D rmMaps;
uniform vec3 rmLightColors[RM_MOST_LIGHTS];
// The ratio at which a light is in full view, if the maps have not seen to that already.
uniform float rmPenumbra;
uniform vec3 rmAmbient;
// Already encoded, if the output is.
uniform vec4 rmFill;
uniform bool rmToSrgb;

// The ratios of the even and the odd point that lie around a cell, which are the low and the high halves of a word.
vec2 rmPair(ivec2 texel, ivec4 mask) {
  ivec4 words = ivec4(texelFetch(rmMaps, texel, 0)) & mask;
  int pair = words.x | words.y | words.z | words.w;
  return vec2(pair & 0xffff, (pair >> 16) & 0xffff);
}

float rmRatioAt(float ray, float spans, float firstRow) {
  ivec2 texel = ivec2(ray, spans);
  float cells = (spans - float(texel.y)) * RM_SPAN_CELLS;
  texel.y += int(firstRow);
  int cell = int(cells);
  ivec4 mask = ivec4(equal(ivec4((cell + 1) >> 1), ivec4(0, 1, 2, 3))) * 0xffff;
  mask |= ivec4(equal(ivec4(cell >> 1), ivec4(0, 1, 2, 3))) * ~0xffff;
  vec2 pair = mix(rmPair(texel, mask), rmPair(texel + ivec2(1, 0), mask), ray - float(texel.x));
  return mix(pair.y, pair.x, abs(cells - float(cell | 1))) * (1.0 / RM_UNIT) - 1.0;
}

vec3 rmShine(int light, vec2 point) {
  RmFan fan = rmFanOf(light);
  vec2 offset = point - fan.light;
  float gap = min(length(offset), fan.far);
  float fade = 1.0 - gap * fan.perRadius;
  float ratio = rmRatioAt(rmRayToward(fan, offset), (gap - fan.near) * fan.perSpan, fan.firstRow);
  // No penumbra is narrower than a pixel, which smooths the edges of hard shadows.
  float visibility = ratio / clamp(fwidth(ratio), rmPenumbra, 1.0);
  return rmLightColors[light] * (clamp(visibility, 0.0, 1.0) * fade * fade);
}

vec3 rmAllLights(vec2 point);

void main() {
  vec3 edge = texelFetch(rmEdges, ivec2(vUv * uResolution), 0).xyz;
  vec2 shift = (edge.xy * (255.0 / 127.0) - 1.0) * (RM_LONGEST_SHIFT * rmCell);
  vec3 lit = rmAmbient + rmAllLights(rmView.xy + vUv * rmView.zw + shift);
  if (rmToSrgb) {
    lit = min(lit, 1.0);
    lit = mix(1.055 * pow(lit, vec3(1.0 / 2.4)) - 0.055, 12.92 * lit, lessThan(lit, vec3(0.0031308)));
  }
  // Edges are mixed after encoding, as a page's are, so that light text looks no bolder than it should.
  color = vec4(mix(lit, rmFill.rgb, edge.z * rmFill.a), 1.0);
}
