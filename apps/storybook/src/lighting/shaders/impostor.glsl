uniform float uRadius;
uniform int uShow; // 0 outline, 1 depth, 2 normals
uniform bool uSmooth;
uniform float uPixelSize;
uniform float uHeight; // of the marked pixel, as a share of the radius

// The front view is on the left. In the side view, on the right, z runs toward the eye.
const vec2 FRONT = vec2(-0.72, 0.06);
const vec2 SIDE = vec2(0.35, 0.06);
const float SCALE = 0.78;

vec3 colorAt(vec2 p, float r) {
  // How far the sphere bulges at p.
  float zSquared = r * r - dot(p, p);
  float z = sqrt(max(zSquared, 0.0));
  vec3 normal = vec3(p, z) / r;

  if (uShow == 0) return PINK;
  if (uShow == 1) return mix(0.12 * PINK, vec3(1.0, 0.72, 0.62), pow(z / r, 4.0)) + 0.35 * PINK * z / r;
  // A screen brightens what it is given, which this power undoes.
  return pow(max(0.5 + 0.5 * normal, 0.0), vec3(2.2));
}

void main() {
  float r = SCALE * uRadius;
  vec2 pixel = (floor(gl_FragCoord.xy / uPixelSize) + 0.5) * uPixelSize;
  vec2 p = rmScreen(pixel, uResolution) - FRONT;
  float toOutline = length(p) - r;
  float covered = uSmooth ? rmCoverage(toOutline, 2.0 * uPixelSize / uResolution.y) : step(toOutline, 0.0);
  paper = mix(paper, colorAt(p, r), covered);

  // From the side: the flat disc, and the bulge in the colours that its pixels get.
  vec2 side = here() - SIDE;
  fill(max(abs(length(side) - r) - 0.02, -side.x), colorAt(vec2(0.0, side.y), r), 1.0);
  line(SIDE - vec2(0.0, r), SIDE + vec2(0.0, r), GREY);

  vec2 up = vec2(0.0, uHeight * r);
  vec2 surface = SIDE + rmImpostor(up, r).zy;
  dashes(FRONT + up, SIDE + up, 3.0 * GREY);
  line(SIDE, SIDE + up, BLUE);
  line(SIDE + up, surface, YELLOW);
  line(SIDE, surface, WHITE);
  if (uShow == 2) arrow(surface, surface + 0.25 * (surface - SIDE) / r, TEAL);
  disc(FRONT + up, 0.03, GREY);
  disc(FRONT + up, 0.018, WHITE);
  disc(vec2(1.45, SIDE.y), 0.055, WHITE);
  disc(vec2(1.43, SIDE.y), 0.025, GREY);
  gl_FragColor = finish();
}
