// Fills the picture with the corners' colours, interpolated. Tiles that need more are drawn over afterwards.
uniform sampler2D rmCornerColor;
uniform sampler2D rmCornerSecondColor;
uniform vec2 rmPerCornerSpan;
// From a pixel to the checker's plane, in homogeneous coordinates.
uniform mat3 rmToChecker;
// Only then do corners have a second colour.
uniform float rmIsForScreen;
out vec4 rmColor;

float rmCheckerShare(vec2 pixel) {
  mat3 toChecker = rmToChecker;
  vec3 place = toChecker * vec3(pixel, 1.0);
  float nearness = 1.0 / max(place.z, 1e-9);
  vec2 p = place.xy * nearness;
  vec2 across = toChecker[0].xy - p * toChecker[0].z, up = toChecker[1].xy - p * toChecker[1].z;
  return rmChecker(p, min(nearness * sqrt(across * across + up * up), 1e3) + 3e-4);
}

void main() {
  vec2 place = (gl_FragCoord.xy + 0.5 * RM_TILE) * rmPerCornerSpan;
  if (!RM_FILLED_CHECKERS) {
    rmColor = textureLod(rmCornerColor, place, 0.0);
    return;
  }
  // Most pixels lie within one square, and need one colour.
  float share = rmIsForScreen * rmCheckerShare(gl_FragCoord.xy);
  vec4 first = vec4(0.0), second = first;
  if (share < 0.999) first = textureLod(rmCornerColor, place, 0.0);
  if (share > 0.001) second = textureLod(rmCornerSecondColor, place, 0.0);
  share = clamp((share - 0.001) / 0.998, 0.0, 1.0);
  // Light adds up linearly, and the square of an encoded colour is near enough to that.
  rmColor = vec4(sqrt(mix(first.rgb * first.rgb, second.rgb * second.rgb, share)), mix(first.a, second.a, share));
}
