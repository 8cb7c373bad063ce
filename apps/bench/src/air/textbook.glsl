// A cloud as it is usually written by hand: even steps through a box, and at each one that is in the cloud, even
// steps toward the sun. It has the kit's density and its model of light.
uniform float uTime;
uniform vec2 uResolution;
uniform vec2 uSteps; // along the ray, and toward the sun
out vec4 color;

const vec3 HALF_SIZE = vec3(1.9, 1.25, 1.1), SUN = normalize(vec3(-0.55, 0.75, 0.5));
const float SOFTNESS = 0.13, DENSITY = 12.0, SPREAD = 0.5;

float densityAt(vec3 p, float blur) {
  rmPuffDetail = SOFTNESS / max(SOFTNESS, blur);
  float field = rmSmin(rmSphere(p, 0.85), rmSphere(p - vec3(-0.95, -0.2, 0.0), 0.55), 0.25);
  field = rmSmin(field, rmSphere(p - vec3(0.95, -0.2, 0.0), 0.55), 0.25);
  field -= 0.3 * rmBillows(4.0 * p, vec3(0.5 * uTime, 0.0, 0.0));
  float depth = clamp(0.5 - field * rmPuffDetail / SOFTNESS, 0.0, 1.0);
  return DENSITY * sqrt(rmPuffDetail) * depth * depth;
}

vec2 crossBox(vec3 origin, vec3 ray) {
  vec3 first = (-sign(ray) * HALF_SIZE - origin) / ray, last = (sign(ray) * HALF_SIZE - origin) / ray;
  return vec2(max(max(first.x, first.y), first.z), min(min(last.x, last.y), last.z));
}

float depthToSun(vec3 p) {
  // The steps grow with the square of their number, since what is nearest matters most.
  float reach = crossBox(p, SUN).y, depth = 0.0;
  for (float index = 0.5; index < uSteps.y; index++) {
    float share = index / uSteps.y, t = reach * share * share;
    depth += densityAt(p + t * SUN, SPREAD * t) * 2.0 * reach * share / uSteps.y;
  }
  return depth;
}

void main() {
  vec3 eye = vec3(0.0, 0.0, 6.0);
  vec3 ray = normalize(vec3(TAN_HALF_FOV * (2.0 * gl_FragCoord.xy - uResolution) / uResolution.y, -1.0));
  float phase = 0.7 + 0.3 * (1.0 - 0.4225) / pow(1.4225 - 1.3 * dot(ray, SUN), 1.5);
  vec2 span = crossBox(eye, ray);
  float run = 2.0 * HALF_SIZE.z / uSteps.x, through = 1.0, light = 0.0;
  for (float t = span.x + 0.5 * run; t < span.y && through > 0.003; t += run) {
    float density = densityAt(eye + t * ray, 0.0);
    if (density == 0.0) continue;
    float depth = depthToSun(eye + t * ray), share = through * (1.0 - exp(-density * run));
    light += share * (AMBIENT + 0.62 * phase * exp(-depth) + 0.5 * exp(-0.15 * depth));
    through -= share;
  }
  color = vec4(rmToSrgb(min(ALBEDO * light + through * SKY, 1.0)), 1.0);
}
