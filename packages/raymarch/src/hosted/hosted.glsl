// Lays the traced picture among a host's meshes, each pixel at the depth that a mesh would have there.
in vec2 vUv;
uniform vec2 rmSize;
uniform sampler2D rmFineShade;
uniform usampler2D rmFineDepth;
uniform vec2 rmCentre;
uniform float rmPixelSize;
uniform bool rmIsParallel;

// From the camera's own space to clip space, where z / w is the depth from 0 to 1.
uniform mat4 rmToDepth;
// How far the rays' eye is ahead of the camera.
uniform float rmEyeOffset;
// The distance that stands for a miss, and the depth of nothing.
uniform vec2 rmNothing;
// Above 0 for a logarithmic depth buffer.
uniform float rmLogDepthScale;

// A sample that was not traced on this frame holds an old distance.
float rmTravelledAt(ivec2 pixel) {
  float travelled = intBitsToFloat(int(texelFetch(rmFineDepth, pixel, 0).x) & RM_DEPTH_BITS);
  return texelFetch(rmFineShade, pixel, 0).x > 0.0 ? travelled : rmNothing.x;
}

void main() {
  vec2 pixel = vUv * rmSize;
  rmColor = rmCompose(pixel);
  if (rmColor.a < 0.5 / 255.0) discard;

  ivec2 texel = ivec2(pixel);
  float travelled = rmTravelledAt(texel);
  // On a smoothed edge, a pixel whose own ray missed takes the depth of the shape that covers part of it.
  if (rmColor.a > texelFetch(rmFineColor, texel, 0).a + 1.0 / 255.0) {
    const ivec2 ACROSS = ivec2(1, 0), UP = ivec2(0, 1);
    travelled = min(travelled, min(rmTravelledAt(texel - ACROSS), rmTravelledAt(texel + ACROSS)));
    travelled = min(travelled, min(rmTravelledAt(texel - UP), rmTravelledAt(texel + UP)));
  }

  vec2 film = rmPixelSize * (pixel - rmCentre);
  vec3 point = rmIsParallel ? vec3(film, -travelled - rmEyeOffset) : travelled * normalize(vec3(film, -1.0));
  vec4 clip = rmToDepth * vec4(point, 1.0);
  float depth = clip.z / clip.w;
  // What shows where rays hit nothing is a glow, which lies behind everything.
  bool isGlow = travelled > 0.99 * rmNothing.x;
  // An eye inside a shape sees none of it, as it would see none of a mesh's back faces.
  bool isInside = travelled < 1e-5;
  if (isInside || !isGlow && depth != clamp(depth, 0.0, 1.0)) discard;
  gl_FragDepth = isGlow ? rmNothing.y : rmLogDepthScale > 0.0 ? rmLogDepthScale * log2(1.0 + clip.w) : depth;
}
