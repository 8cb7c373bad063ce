// Gathers the light whose discs cover a pixel. What lies at the pixel's depth or behind it is seen through the pixel's own
// disc. What lies in front is laid over that, each point as thinly as its disc is large.
uniform sampler2D rmLight;
uniform sampler2D rmRadius;
// As defocus-reach.glsl writes it.
uniform sampler2D rmReach;
uniform float rmMostTaps;

layout(location = 0) out vec4 rmBlurred;
layout(location = 1) out vec4 rmSharpShare;

// Turning by the golden angle from tap to tap fills a disc evenly.
const mat2 RM_GOLDEN_TURN = mat2(-0.73736888, 0.67549029, -0.67549029, -0.73736888);
const float RM_FEWEST_TAPS = 8.0, RM_TAPS_A_PIXEL = 0.6;

float rmTapsFor(float radius) {
  return clamp(ceil(RM_TAPS_A_PIXEL * 3.14159265 * radius * radius), RM_FEWEST_TAPS, rmMostTaps);
}

// Halving the picture and filtering it already blur a point, so its taps spread less far than its disc.
float rmSpreadOf(float radius) {
  const float RESAMPLING = 1.2, LEAST = 0.5;
  return sqrt(max(radius * radius - RESAMPLING, LEAST * LEAST));
}

// 1 if a disc of `radius` belongs to something in front of one of `own`. A slope is one surface, and stays within this.
float rmIsInFront(float radius, float own) {
  float tolerance = 0.3 + 0.1 * abs(own);
  return smoothstep(tolerance, 2.0 * tolerance, own - radius);
}

vec4 rmOwnDisc(vec2 perTexel, float own, float sharpness) {
  const float OWN_WEIGHT = 1e-3, SHUNNING = 16.0;
  // Behind the focus, a tap that is even a little sharper than the pixel has touched an outline, and would leave a halo.
  float shunning = SHUNNING * step(0.0, own);
  float spread = rmSpreadOf(own), taps = rmTapsFor(abs(own)), total = OWN_WEIGHT, tap = 0.5;
  vec4 sum = total * texelFetch(rmLight, ivec2(gl_FragCoord.xy), 0);
  vec2 spoke = vec2(spread, 0.0);
  do {
    spoke = RM_GOLDEN_TURN * spoke;
    vec2 place = (gl_FragCoord.xy + sqrt(tap / taps) * spoke) * perTexel;
    vec2 met = textureLod(rmRadius, place, 0.0).xy;
    float weight = (1.0 - rmIsInFront(met.x, own)) * clamp(1.0 - shunning * (met.y - sharpness), 0.0, 1.0);
    sum += weight * textureLod(rmLight, place, 0.0);
    total += weight;
  } while (++tap < taps);
  return sum / total;
}

// Lays the discs in front, which are up to `reach` wide, over `color`. Returns the share that they cover.
float rmCover(inout vec4 color, vec2 perTexel, float own, float reach) {
  // Taps lie more densely in the middle, for the small discs. Each stands for a ring.
  float taps = min(1.5 * rmTapsFor(reach), rmMostTaps), ring = reach / taps, covered = 0.0, tap = 0.5;
  vec4 sum = vec4(0.0);
  vec2 spoke = vec2(1.0, 0.0), size = 1.0 / perTexel;
  do {
    spoke = RM_GOLDEN_TURN * spoke;
    float away = tap * ring;
    // A radius between two pixels would be that of neither.
    vec2 pixel = clamp(gl_FragCoord.xy + away * spoke, vec2(0.5), size - 0.5);
    vec2 met = texelFetch(rmRadius, ivec2(pixel), 0).xy;
    float width = rmSpreadOf(met.x);
    float weight = rmIsInFront(met.x, own) * (1.0 - met.y) * clamp(width - away + 0.5, 0.0, 1.0) * 2.0 * away * ring / (width * width);
    if (weight > 0.0) sum += weight * texelFetch(rmLight, ivec2(pixel), 0);
    covered += weight;
  } while (++tap < taps);
  color = max(1.0 - covered, 0.0) * color + sum / max(covered, 1.0);
  return min(covered, 1.0);
}

void main() {
  // Under a cover of one over this, the blurred picture takes over.
  const float VEILING = 4.0;
  vec2 perTexel = 1.0 / vec2(textureSize(rmLight, 0));
  vec3 around = texelFetch(rmReach, ivec2(gl_FragCoord.xy / RM_CELL), 0).xyz;
  vec2 here = texelFetch(rmRadius, ivec2(gl_FragCoord.xy), 0).xy;
  float own = here.x, sharpness = here.y, covered = 0.0;
  rmBlurred = vec4(0.0);
  if (around.z > 0.0) {
    rmBlurred = sharpness < 1.0 ? rmOwnDisc(perTexel, own, sharpness) : texelFetch(rmLight, ivec2(gl_FragCoord.xy), 0);
    if (rmIsInFront(around.x, own) > 0.0) covered = rmCover(rmBlurred, perTexel, own, max(abs(around.x), min(around.y, abs(own))) + 0.5);
  }
  rmSharpShare = vec4(sharpness * max(1.0 - VEILING * covered, 0.0));
}
