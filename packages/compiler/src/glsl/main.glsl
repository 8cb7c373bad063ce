// Draws one sample: a corner of a tile, or a pixel of a tile that its corners can't vouch for.

// From the tile: one over the depth at its corners, and what it lets a pixel skip.
flat in vec4 rmCornerNearness;
flat in vec3 rmShortcuts; // a distance that is clear; 1 if its depth is smooth; 1 if its shade is

// An offset in pixels, the share of a pixel that a sample stands for, and the pixels between samples.
uniform vec4 rmSampling;
uniform sampler2D rmCornerShade;
// One over the size, in pixels, that the textures of corners span.
uniform vec2 rmPerCornerSpan;
uniform float rmIsForScreen;
// 1 to keep the count of evaluations in place of the sample.
uniform float rmShowsCount;

// Thicker haze leaves a white line on black under four levels.
const float RM_HAZE_HIDES_DETAIL = 0.985;

out uvec4 rmTexel;

RmShade rmSharedShade(vec2 pixel) {
  vec3 roots = vec3(0.0);
  if (rmShortcuts.z > 0.0) roots = textureLod(rmCornerShade, (pixel + 0.5 * RM_TILE) * rmPerCornerSpan, 0.0).yzw;
  return RmShade(roots * roots, rmShortcuts.z);
}

// How far along its ray a pixel can start. A glow needs the whole way.
float rmStartOf(RmRay ray, vec2 pixel) {
  float start = RM_GLOW ? 0.0 : mix(rmShortcuts.x, rmDepthInTile(rmCornerNearness, pixel), rmShortcuts.y);
  return RM_HOSTED || RM_GLASS ? max(start, rmNear / dot(ray.direction, rmAhead)) : start;
}

// Keeps a corner's lights in place of its colours, if they fit.
void rmLeavePaint(inout RmSample found, inout ivec4 bare, inout ivec4 white) {
  float rounding = 0.5 + 255.0 * rmDither(gl_FragCoord.xy);
  vec3 first = RM_LIGHT_STEPS * sqrt(max(found.light - found.onPaint * found.paint, 0.0)) + rounding;
  vec3 second = RM_LIGHT_STEPS * sqrt(max(found.onPaint, 0.0)) + rounding, brightest = max(first, second);
  found.hasFinePaint += step(256.0, max(brightest.r, max(brightest.g, brightest.b)));
  bare = ivec4(min(first, 255.0), 255);
  white = ivec4(min(second, 255.0), 0);
}

void main() {
  rmLoadValues();
  vec4 sampling = rmSampling;
  float isCorner = step(2.0, sampling.w), isForScreen = rmIsForScreen;
  // Four tiles share a corner, and there is one more ring of corners around the picture.
  vec2 pixel = (gl_FragCoord.xy - 1.5 * isCorner) * sampling.w + sampling.xy;
  RmRay ray = rmRayThrough(pixel, sampling.z, sampling.w);
  RmSample found = rmTrace(ray, rmStartOf(ray, pixel), rmSharedShade(pixel), isCorner * isForScreen);
  RmHit hit = found.hit;

  float haze = rmHaze(rmTravelled), steps = mix(RM_WIDE_STEPS, 255.0, isForScreen);
  ivec4 color = ivec4(steps * rmEncode(rmView(ray, found, found.light, haze), isForScreen) + 0.5), other = color;
  if (RM_FILLED_CHECKERS) {
    vec3 light = found.light + step(found.pattern, -0.5) * found.onPaint * (rmCheckerColor - found.paint);
    other = ivec4(255.0 * rmEncode(rmView(ray, found, light, haze), 1.0) + 0.5);
  }
  if (RM_PAINTS_LATER) if (found.pattern > 0.0) rmLeavePaint(found, color, other);

  float showsDetail = isCorner * step(haze, RM_HAZE_HIDES_DETAIL);
  // A corner minds what it was near when it ended. One on a rough surface counts as a narrow miss, which makes an edge.
  float miss = min(hit.miss, hit.last + (1.0 - isCorner) * RM_WIDEST_MISS) * (1.0 - showsDetail * found.hasFineShape);
  vec4 flags = vec4(hit.isShape, showsDetail * step(0.01, vec2(found.hasFinePaint + (RM_PAINTS_LATER ? 0.0 : found.pattern), found.hasFineShadow)), hit.clear);
  int depth = floatBitsToInt(max(rmTravelled, 1e-6)) + ~RM_DEPTH_BITS / 2 & RM_DEPTH_BITS;
  rmTexel = uvec4(
    rmPackBytes(color & 255),
    depth | int(dot(flags, vec4(RM_SHAPE_BIT, RM_FINE_PAINT_BIT, RM_FINE_SHADOW_BIT, RM_CLEAR_BITS))),
    isForScreen > 0.0 ? rmPackBytes(other) : rmPackBytes(color >> 8),
    rmPackBytes(ivec4(255.0 * vec4(rmNearnessOf(miss), sqrt(clamp(found.shade, 0.0, 1.0))) + 0.5)));
  if (RM_COUNTS && rmShowsCount > 0.0) rmTexel = uvec4(rmEvaluations);
}
