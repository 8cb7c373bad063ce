uniform vec2 uResolution;
uniform float uOffset;

const RmMaterial CLAY = RmMaterial(vec3(0.89, 0.12, 0.2), vec3(0.3), 48.0);
const RmMaterial FLOOR = RmMaterial(vec3(0.7), vec3(0.0), 1.0);
const vec3 SKY = vec3(0.7, 0.75, 0.85);

float map(vec3 p) {
  return min(rmPlane(p, 0.0), rmSphere(p - vec3(-0.5, 0.7, 0.0), 0.7));
}

vec3 colorAt(vec2 pixel) {
  vec3 eye = vec3(0.6, 2.6, 3.8);
  vec3 ray = rmCameraRay(rmScreen(pixel, uResolution), eye, vec3(0.1, 0.45, 0.0), 34.0);
  RmMarch march = rmMarch(eye, ray, 30.0, 256, 0.0004, 0.0);
  if (!march.hit) return SKY;

  vec3 p = eye + march.travelled * ray;
  vec3 normal = rmNormal(p, 0.002);
  vec3 toLight = normalize(vec3(-0.8, 0.7, 0.3));
  vec3 start = p + uOffset * normal;
  float shadow = rmMarch(start, toLight, 6.0).hit ? 0.0 : 1.0;

  RmMaterial material = CLAY;
  if (p.y < 0.005) material = FLOOR;
  return material.albedo * rmSkyLight(0.25 * SKY, normal, 1.0) + rmShade(material, normal, toLight, -ray, vec3(shadow));
}

void main() {
  // Two rays to a pixel soften the edges.
  gl_FragColor = vec4(rmToSrgb(0.5 * (colorAt(gl_FragCoord.xy - 0.25) + colorAt(gl_FragCoord.xy + 0.25))), 1.0);
}
