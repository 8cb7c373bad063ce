// Adds up a pyramid's blurs, at half its size: a tight core and a wide skirt, as a lens scatters light.
out vec4 rmColor;

// How much less each level counts than the one before.
const float RM_FALLOFF = 0.78;

// Between its few texels a level would show their creases, which four taps around the place round off.
vec4 rmSmoothLevelAt(vec2 pixel, float level) {
  vec2 corner = exp2(level) * vec2(0.35, 0.15), next = vec2(-corner.y, corner.x);
  return 0.25 * (rmLevelAt(pixel + corner, level) + rmLevelAt(pixel - corner, level) + rmLevelAt(pixel + next, level) + rmLevelAt(pixel - next, level));
}

void main() {
  vec2 pixel = 2.0 * gl_FragCoord.xy;
  vec4 sum = rmLevelAt(pixel, 1.0);
  float weight = 1.0, total = 1.0;
  for (float level = 2.0; level <= RM_LEVELS; level++) {
    weight *= RM_FALLOFF;
    total += weight;
    sum += weight * rmSmoothLevelAt(pixel, level);
  }
  rmColor = sum / total;
}
