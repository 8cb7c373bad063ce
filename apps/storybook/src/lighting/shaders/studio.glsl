// The setting that the lessons' spheres hang in.
uniform vec2 uResolution;

const vec3 TO_EYE = vec3(0.0, 0.0, 1.0);
const vec3 RED = vec3(0.6, 0.033, 0.073);

vec2 here() {
  return rmScreen(gl_FragCoord.xy, uResolution);
}

// A wall that is brightest behind the spheres, so that their dark sides stand out from it.
vec3 wall() {
  vec2 p = here() * vec2(0.55, 0.9);
  return mix(vec3(0.005, 0.006, 0.011), vec3(0.034, 0.04, 0.075), exp(-1.6 * dot(p, p)));
}

// The finished pixel: a sphere of this colour before `background`, with a soft shadow. p is measured from its centre.
vec4 sphereOver(vec3 background, vec3 color, vec2 p, float radius) {
  vec2 toShadow = (p / radius + vec2(0.0, 1.04)) / vec2(0.62, 0.1);
  background *= 1.0 - 0.8 * exp(-dot(toShadow, toShadow));
  float covered = rmCoverage(length(p) - radius, 2.0 / uResolution.y);
  return vec4(rmToSrgb(mix(background, color, covered)) + rmDither(gl_FragCoord.xy), 1.0);
}
