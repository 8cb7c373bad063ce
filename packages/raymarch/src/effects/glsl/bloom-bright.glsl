// Shrinks the picture to the light in it that blooms. The sky isn't in it, so a white one doesn't.
uniform sampler2D rmPicture;
uniform vec2 rmSize;
// The picture's pixels across one of the result's.
uniform float rmSpan;
// 1 if the picture holds light, and not its square root.
uniform float rmIsLinear;
out vec4 rmColor;

// Light blooms by as much as it is brighter than white, and starts to a little below that. The limit keeps a glint
// of one pixel from flashing.
const float RM_KNEE = 0.3, RM_BRIGHTEST_BLOOM = 24.0;

vec3 rmExcessOf(vec4 kept) {
  vec3 straight = kept.rgb / max(kept.a, 1e-3), light = straight * mix(straight, vec3(1.0), rmIsLinear);
  float brightest = max(max(light.r, light.g), max(light.b, 1e-3)), eased = clamp(brightest - 1.0 + RM_KNEE, 0.0, 2.0 * RM_KNEE);
  float excess = min(max(brightest - 1.0, eased * eased / (4.0 * RM_KNEE)), RM_BRIGHTEST_BLOOM);
  return light * (kept.a * excess / brightest);
}

void main() {
  // Each tap takes in two pixels a side.
  float span = rmSpan, taps = ceil(0.5 * span);
  vec2 corner = span * floor(gl_FragCoord.xy), last = rmSize - 0.5, perTexel = 1.0 / vec2(textureSize(rmPicture, 0));
  vec3 sum = vec3(0.0);
  float index = 0.5;
  do {
    float row = floor(index / taps);
    vec2 pixel = corner + vec2(index - row * taps, row + 0.5) * (span / taps);
    sum += rmExcessOf(textureLod(rmPicture, min(pixel, last) * perTexel, 0.0));
  } while (++index < taps * taps);
  rmColor = vec4(sum / (taps * taps), 1.0);
}
