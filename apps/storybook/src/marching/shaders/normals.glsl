uniform vec2 uResolution;
uniform float uOffset;
uniform bool uLit;

float map(vec3 p) {
  return rmUnion(rmBox(p, vec3(0.5)), rmSphere(p - vec3(0.2, 0.6, 0.2), 0.4), 0.1);
}

vec3 sixSamples(vec3 p, float h) {
  vec3 x = vec3(h, 0, 0), y = vec3(0, h, 0), z = vec3(0, 0, h);
  vec3 growth = vec3(
    map(p + x) - map(p - x),
    map(p + y) - map(p - y),
    map(p + z) - map(p - z));
  return normalize(growth);
}

vec3 fourSamples(vec3 p, float h) {
  vec3 growth = vec3(0.0);
  for (int index = 0; index < 4; index++) {
    vec3 corner = normalize(rmTetrahedron(index));
    growth += corner * map(p + h * corner);
  }
  return normalize(growth);
}

// The same view twice: six samples on the left, four on the right.
vec3 colorAt(vec2 pixel) {
  vec2 screen = rmScreen(pixel, uResolution);
  vec3 eye = vec3(2.4, 2.0, 3.2);
  vec3 ray = rmCameraRay(screen - vec2(screen.x < 0.0 ? -0.78 : 0.78, 0.05), eye, vec3(0.0, 0.1, 0.0), 30.0);
  RmMarch march = rmMarch(eye, ray, 7.0);
  if (!march.hit) return vec3(0.09, 0.1, 0.14);

  vec3 p = eye + march.travelled * ray;
  vec3 normal = screen.x < 0.0 ? sixSamples(p, uOffset) : fourSamples(p, uOffset);
  if (!uLit) return 0.5 + 0.5 * normal;
  RmMaterial clay = RmMaterial(vec3(0.6, 0.033, 0.073), vec3(0.5), 48.0);
  return rmToSrgb(0.1 * clay.albedo + rmShade(clay, normal, normalize(vec3(0.1, 0.8, 0.6)), -ray, vec3(1.0)));
}

void main() {
  // Two rays to a pixel soften the edges.
  gl_FragColor = vec4(0.5 * (colorAt(gl_FragCoord.xy - 0.25) + colorAt(gl_FragCoord.xy + 0.25)), 1.0);
}
