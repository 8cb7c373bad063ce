// Draws one sample: a corner of a tile in the coarse pass, or a pixel of a tile that needs a closer look.

// From the tile: one over the depth at its corners, and what it lets a pixel skip.
flat in vec4 rmCornerNearness;
flat in vec3 rmShortcuts; // a distance that is clear; 1 if its depth is smooth; 1 if its shade is

uniform sampler2D rmCoarseShade;
uniform vec2 rmCoarseSize;
// 1 encodes for a screen; 0 stores the square root of linear light, for a target.
uniform float rmEncodes;

const float RM_HAZE_HIDES_DETAIL = 0.8;

layout(location = 0) out vec4 rmColor;
layout(location = 1) out vec4 rmMissAndShade;
layout(location = 2) out uvec4 rmDepthAndClear;

vec4 rmView(RmRay ray, RmPath path, float isFound, float haze) {
  RmHit hit = path.hit;
  if (RM_VIEW == RM_VIEW_RAYS) return vec4(0.5 + 0.5 * ray.direction, 1.0);
  if (RM_VIEW == RM_VIEW_SILHOUETTE) return vec4(vec3(isFound), 1.0);
  if (RM_VIEW == RM_VIEW_NORMALS) return vec4(isFound * (0.5 + 0.5 * path.normal), 1.0);
  if (RM_VIEW == RM_VIEW_DEPTH) return vec4(vec3(isFound * exp(-0.25 * rmTravelled)), 1.0);
  if (RM_VIEW == RM_VIEW_OCCLUSION) return vec4(vec3(mix(1.0, rmShade.x, isFound)), 1.0);
  if (RM_VIEW == RM_VIEW_SHADOW) return vec4(vec3(mix(1.0, rmShade.y, isFound)), 1.0);
  if (RM_VIEW == RM_VIEW_STEPS) return vec4(hit.steps < 0.0 ? vec3(0.005) : rmHeat(hit.steps), 1.0);

  // Like three's fog and background colour, the sky is not tone mapped, so it can match the page.
  vec3 light = rmToneMap(path.light * rmExposure) * (1.0 - haze);
  if (RM_GLOW) {
    float nearness = max(1.0 - hit.halo / rmGlowRadius, 0.0);
    vec3 glow = rmGlowColor * nearness * nearness * nearness;
    light += glow;
    if (RM_TRANSPARENT) haze = max(haze - max(glow.r, max(glow.g, glow.b)), 0.0);
  }
  return RM_TRANSPARENT ? vec4(light / max(1.0 - haze, 1e-6), 1.0 - haze) : vec4(light + haze * rmSky(ray.direction), 1.0);
}

void main() {
  rmLoadValues();
  float stride = rmSampleStride, isCoarse = step(2.0, stride);
  // A coarse sample lies on the corner that four tiles share, and there is one more ring of them around the picture.
  vec2 pixel = (gl_FragCoord.xy - 1.5 * isCoarse) * stride;
  RmRay ray = rmRayThrough(pixel);

  vec2 inTile = fract(pixel / RM_TILE);
  vec2 rows = mix(rmCornerNearness.xy, rmCornerNearness.zw, inTile.y);
  float start = RM_GLOW ? 0.0 : mix(rmShortcuts.x, 1.0 / mix(rows.x, rows.y, inTile.x), rmShortcuts.y);
  if (RM_HOSTED) start = max(start, rmNear / dot(ray.direction, rmAhead));
  if (rmShortcuts.z > 0.0) {
    vec3 roots = textureLod(rmCoarseShade, (pixel / RM_TILE + 1.5) / rmCoarseSize, 0.0).yzw;
    rmShade = roots * roots;
  }

  RmPath path = rmTrace(ray, start, rmShortcuts.z);
  RmHit hit = path.hit;
  float isFound = 1.0 - step(rmFar, rmTravelled);
  float haze = rmHaze(rmTravelled), showsDetail = isCoarse * step(haze, RM_HAZE_HIDES_DETAIL);
  vec4 color = rmView(ray, path, isFound, haze);
  // Directions are shown as they are.
  const bool IS_DIRECTION = RM_VIEW == RM_VIEW_RAYS || RM_VIEW == RM_VIEW_NORMALS;
  vec3 forScreen = (IS_DIRECTION ? color.rgb : min(rmToSrgb(color.rgb), 1.0)) + rmDither(gl_FragCoord.xy);
  rmColor = vec4(mix(sqrt(clamp(color.rgb, 0.0, 6e4)), forScreen, rmEncodes) * color.a, color.a);

  // Only the coarse pass minds what a ray was near when it ended. Square roots spend the bytes on small values.
  float miss = min(hit.miss, hit.last + (1.0 - isCoarse) * RM_WIDEST_MISS);
  float nearness = max(1.0 - sqrt(max(miss, 0.0) / RM_WIDEST_MISS), 1.0 / 255.0);
  rmMissAndShade = vec4(nearness, sqrt(mix(vec3(1.0, 1.0, RM_LIGHTS > 1), rmShade, isFound)));

  float depth = max(rmTravelled, 1e-6);
  vec4 parts = vec4(hit.isShape, showsDetail * vec2(rmIsIntricate, sign(rmDelicacy)), min(hit.clear / depth, 1.0));
  int lowest = int(dot(parts, vec4(RM_SHAPE_BIT, RM_INTRICATE_BIT, RM_DELICATE_BIT, RM_CLEAR_BITS)));
  int rounded = floatBitsToInt(depth) + ~RM_DEPTH_BITS / 2 & RM_DEPTH_BITS;
  rmDepthAndClear = uvec4(rounded | lowest, rmEvaluations, 0, 0);
}
