// Halves the picture, and finds the radius of each pixel's disc, which is negative in front of the plane of focus.
// Beside that it keeps the pixel's sharpness: the share of it that is taken from the full-size picture.
uniform sampler2D rmPicture;
uniform usampler2D rmSamples;
uniform usampler2D rmCorners;
uniform vec2 rmCentre;
uniform float rmPixelSize;
uniform float rmIsParallel;
// The radius at infinity, in the result's pixels, and the distance that is in focus.
uniform vec2 rmLens;
uniform float rmWidest;

layout(location = 0) out vec4 rmLight;
layout(location = 1) out vec4 rmRadius;

const float RM_INFINITY = 1e9;
// Halving the picture blurs it as much as a disc of the larger radius would.
const float RM_SHARP = 0.15, RM_BLURRED = 0.7;

// How far a pixel's ray went. One that was not traced is all zeros, and lies between its tile's corners.
float rmTravelledAt(ivec2 pixel, vec4 cornerNearness) {
  uvec4 texel = texelFetch(rmSamples, pixel, 0);
  return texel.w > 0u ? rmDepthsOf(ivec4(texel.y)).x : rmDepthInTile(cornerNearness, vec2(pixel) + 0.5);
}

void main() {
  ivec2 first = 2 * ivec2(gl_FragCoord.xy), corner = first / int(RM_TILE) + 1;
  vec4 cornerNearness = 1.0 / max(rmDepthsOf(ivec4(
    texelFetch(rmCorners, corner, 0).y, texelFetch(rmCorners, corner + ivec2(1, 0), 0).y,
    texelFetch(rmCorners, corner + ivec2(0, 1), 0).y, texelFetch(rmCorners, corner + 1, 0).y)), 1e-6);
  float nearest = RM_INFINITY;
  rmLight = vec4(0.0);
  for (int index = 0; index < 4; index++) {
    ivec2 pixel = first + ivec2(index & 1, index >> 1);
    vec4 kept = texelFetch(rmPicture, pixel, 0);
    rmLight += 0.25 * vec4(kept.rgb * kept.rgb / max(kept.a, 1e-4), kept.a);
    nearest = min(nearest, rmTravelledAt(pixel, cornerNearness));
  }
  vec2 film = rmPixelSize * (2.0 * gl_FragCoord.xy - rmCentre);
  float depth = nearest * mix(inversesqrt(dot(film, film) + 1.0), 1.0, rmIsParallel), focus = rmLens.y;
  // Parallel rays don't shrink what is far away, and so its disc neither.
  float radius = clamp(rmLens.x * (depth - focus) / (rmIsParallel > 0.0 ? focus : depth), -rmWidest, rmWidest);
  rmRadius = vec4(radius, 1.0 - smoothstep(RM_SHARP, RM_BLURRED, abs(radius)), 0.0, 0.0);
}
