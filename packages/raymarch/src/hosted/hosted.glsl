// Lays the traced picture among a host's meshes, each pixel at the depth that a mesh would have there.
in vec2 vUv;
uniform vec2 rmSize;
uniform usampler2D rmSamples;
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

float rmTravelledAt(ivec2 pixel) {
  uvec4 texel = texelFetch(rmSamples, pixel, 0);
  // A sample that was not traced is all zeros.
  return texel.w > 0u ? rmDepthsOf(ivec4(texel.y)).x : rmNothing.x;
}

void main() {
  vec2 pixel = vUv * rmSize;
  rmColor = rmPictureAt(pixel);
  if (rmColor.a < 0.5 / 255.0) discard;

  ivec2 texel = ivec2(pixel);
  float travelled = rmTravelledAt(texel);
  // On a smoothed edge, a pixel whose own ray missed takes the depth of the shape that covers part of it.
  if (rmColor.a > rmColorOf(texelFetch(rmSamples, texel, 0), rmIsForScreen).a + 1.0 / 255.0) {
    const ivec2 ACROSS = ivec2(1, 0), UP = ivec2(0, 1);
    travelled = min(travelled, min(rmTravelledAt(texel - ACROSS), rmTravelledAt(texel + ACROSS)));
    travelled = min(travelled, min(rmTravelledAt(texel - UP), rmTravelledAt(texel + UP)));
  }

  vec2 film = rmPixelSize * (pixel - rmCentre);
  vec3 point = rmIsParallel > 0.0 ? vec3(film, -travelled - rmEyeOffset) : travelled * normalize(vec3(film, -1.0));
  vec4 clip = rmToDepth * vec4(point, 1.0);
  float depth = clip.z / clip.w;
  // What shows where rays hit nothing is a glow, which lies behind everything.
  bool isGlow = travelled > 0.99 * rmNothing.x;
  if (!isGlow && depth != clamp(depth, 0.0, 1.0)) discard;
  gl_FragDepth = isGlow ? rmNothing.y : rmLogDepthScale > 0.0 ? rmLogDepthScale * log2(1.0 + clip.w) : depth;
}
