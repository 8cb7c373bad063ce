// Lays the traced picture among a host's meshes, each pixel at the depth that a mesh would have there.
in vec2 vUv;
// Which quad of layers.ts this is, and the part of the picture that those for edges cover.
flat in float rmLayer;
flat in vec4 rmEdgesRect;
const float RM_PICTURE = 0.0, RM_EDGES = 1.0;
// Whether an edge covers only some of a pixel's samples, in place of blending over them all.
uniform bool rmCoversSamples;
uniform vec2 rmSize;
uniform vec2 rmCentre;
uniform float rmPixelSize;
uniform float rmIsParallel;

// From the camera's own space to clip space, where z / w is the depth from 0 to 1.
uniform mat4 rmToDepth;
// How far the rays' eye is ahead of the camera.
uniform float rmEyeOffset;
// The distance that stands for a miss, and the depth of nothing.
uniform vec2 rmNothing;
// Above 0 for a logarithmic depth buffer.
uniform float rmLogDepthScale;
uniform vec3 rmFogColor;
// Where a linear fog starts and is complete, and the density of an exponential one.
uniform vec3 rmFogReach;

float rmTravelledAt(ivec2 pixel) {
  uvec4 texel = texelFetch(rmSamples, pixel, 0);
  // A sample that was not traced is all zeros.
  return texel.w > 0u ? rmDepthsOf(ivec4(texel.y)).x : rmNothing.x;
}

// A sample's own colour, before any smoothing.
vec4 rmSampleAt(ivec2 pixel) {
  vec4 color = rmColorOf(texelFetch(rmSamples, pixel, 0), rmIsForScreen);
  return vec4(color.rgb * mix(color.rgb / max(color.a, 1e-4), vec3(1.0), rmIsForScreen), color.a);
}

// Where the edge of one surface is smoothed over another, a mesh may stand between the two. So the pixel is drawn as
// both, each at its own depth: the far one whole, if there is one, and the near one over its share. Says whether it is
// such a pixel.
bool rmSplitEdge(ivec2 pixel, inout float travelled) {
  vec3 side = rmOtherSide(pixel, texelFetch(rmSamples, pixel, 0).w);
  ivec2 beside = pixel + ivec2(side.xy);
  bool isOwnNearer = travelled < rmTravelledAt(beside);
  ivec2 near = isOwnNearer ? pixel : beside, far = pixel + beside - near;
  vec4 nearColor = rmSampleAt(near), farColor = rmSampleAt(far);
  if (side.z < 1e-3 || nearColor.a < 0.99 || vUv != clamp(vUv, rmEdgesRect.xy, rmEdgesRect.zw)) return false;
  rmColor = rmLayer > RM_PICTURE ? (isOwnNearer ? 1.0 - side.z : side.z) * nearColor : farColor;
  travelled = rmTravelledAt(rmLayer > RM_PICTURE ? near : far);
  return true;
}

// On a smoothed edge, a pixel whose own ray missed takes the depth of the shape that covers part of it.
float rmNearestAround(ivec2 pixel) {
  const ivec2 ACROSS = ivec2(1, 0), UP = ivec2(0, 1);
  return min(min(rmTravelledAt(pixel - ACROSS), rmTravelledAt(pixel + ACROSS)), min(rmTravelledAt(pixel - UP), rmTravelledAt(pixel + UP)));
}

void main() {
  vec2 pixel = vUv * rmSize;
  rmColor = rmPictureAt(pixel);
  if (rmColor.a < 0.5 / 255.0) discard;

  ivec2 texel = ivec2(pixel);
  float travelled = rmTravelledAt(texel);
  vec4 own = rmSampleAt(texel), smoothing = abs(rmColor - own) - 0.002 * own;
  bool isSplit = false;
  if (max(max(smoothing.r, smoothing.g), max(smoothing.b, smoothing.a)) > 0.5 / 255.0) {
    isSplit = rmSplitEdge(texel, travelled);
    if (!isSplit && rmColor.a > own.a + 1.0 / 255.0) travelled = min(travelled, rmNearestAround(texel));
  }
  if (isSplit ? rmColor.a == 0.0 : rmLayer > RM_PICTURE) discard;

  vec2 film = rmPixelSize * (pixel - rmCentre);
  vec3 point = rmIsParallel > 0.0 ? vec3(film, -travelled - rmEyeOffset) : travelled * normalize(vec3(film, -1.0));
  vec4 clip = rmToDepth * vec4(point, 1.0);
  float depth = clip.z / clip.w;
  // What shows where rays hit nothing is a glow, which lies behind everything.
  bool isGlow = travelled > 0.99 * rmNothing.x;
  if (!isGlow && depth != clamp(depth, 0.0, 1.0)) discard;
  float thickness = rmFogReach.z * point.z, clear = exp(-thickness * thickness) * (1.0 - smoothstep(rmFogReach.x, rmFogReach.y, -point.z));
  if (!isGlow) rmColor.rgb = mix(rmColor.a * rmFogColor, rmColor.rgb, clear);
  if (rmCoversSamples && rmLayer == RM_EDGES) rmColor /= rmColor.a;
  gl_FragDepth = isGlow ? rmNothing.y : rmLogDepthScale > 0.0 ? rmLogDepthScale * log2(1.0 + clip.w) : depth;
}
