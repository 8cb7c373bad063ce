uniform float uLightDepth;
uniform float uShininess;

const vec3 ALBEDO = vec3(0.1, 0.05, 0.2);
const vec3 LIGHT = vec3(1.0, 0.24, 0.05);
const vec3 SKY_LIGHT = vec3(0.1, 0.2, 0.4);
const float RADIUS = 0.52;

void main() {
  bool isGuarded = here().x > 0.0;
  vec2 p = here() - vec2(isGuarded ? 0.76 : -0.76, -0.1);
  vec3 n = rmImpostorNormal(p, RADIUS);
  vec3 l = normalize(vec3(0.0, 1.0, uLightDepth));

  vec3 h = normalize(l + TO_EYE);
  float cosine = max(dot(n, h), 0.0);
  float highlight = pow(cosine, uShininess);
  // The guard.
  if (isGuarded && dot(n, l) <= 0.0)
    highlight = 0.0;

  vec3 sky = SKY_LIGHT * (0.3 * ALBEDO + 0.5 * pow(1.0 - n.z, 3.0));
  vec3 lit = LIGHT * (12.0 * ALBEDO * rmLambert(n, l) + 1.2 * highlight);
  // As on film, bright orange runs into yellow.
  vec3 color = 1.0 - exp(-(sky + lit + 1.5 * lit * lit));

  // The lamp circles the sphere, and passes in front of it or behind.
  float toLamp = distance(p, 1.75 * RADIUS * l.xy);
  vec3 lamp = LIGHT * 12.0 * rmCoverage(toLamp - 0.045 * (1.0 + 0.4 * l.z), 2.0 / uResolution.y);
  vec3 glow = LIGHT * (0.6 * exp(-14.0 * toLamp) + 0.22 * exp(-4.0 * toLamp));
  if (l.z > 0.0) color += lamp;
  gl_FragColor = sphereOver(0.6 * wall() + lamp + glow, color, p, RADIUS);
}
