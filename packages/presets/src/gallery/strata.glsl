uniform float spread;
uniform vec3 top, upper, lower, bottom;
// Where in the noise the two outlines are.
uniform vec3 outerDrift, innerDrift;

const float SHEETS = 7.0, PITCH = 0.16, SURFACE = 0.61, BEVEL = 0.05;

// Each sheet has a smaller hole than the one above, and its outline passes from one wavy shape to another.
float map(vec3 p) {
  float outer = length(p.xy) + 0.5 * rmNoise(vec3(1.9 * p.xy, 0.0) + outerDrift);
  float inner = length(p.xy - vec2(0.25, -0.2)) + 0.45 * rmNoise(vec3(2.3 * p.yx, 4.0) + innerDrift);
  float gap = p.z - SURFACE + PITCH * SHEETS;
  for (float sheet = 0.0; sheet < SHEETS; sheet++) {
    float hole = 0.7 * (1.65 - spread * sheet - mix(outer, inner, sheet / SHEETS));
    vec2 beyond = vec2(hole, p.z - SURFACE + PITCH * sheet) + BEVEL;
    gap = min(gap, length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - BEVEL);
  }
  return max(gap, -SURFACE - p.z);
}

vec3 albedo(float id, vec3 p) {
  float depth = 3.0 * (SURFACE - p.z) / (PITCH * SHEETS);
  vec3 shares = clamp(depth * vec3(2.0, 0.7, 0.9) - vec3(0.0, 0.35, 1.7), 0.0, 1.0);
  return mix(mix(mix(top, upper, shares.x), lower, shares.y), bottom, shares.z);
}
