uniform float uRange;
uniform bool uOwn;
uniform float uConstant, uLinear, uQuadratic;
uniform float uWindow;
uniform int uCurve; // 0 polynomial, 1 windowed, 2 inverse square

// Distances 0 to 4 run along x, in the graph and in the row of spheres above it.
const vec2 ORIGIN = vec2(-1.35, -0.78);
const vec2 SCALE = vec2(0.7, 0.95);
const vec2 LAMP = vec2(ORIGIN.x, 0.62);
const vec3 LIGHT = vec3(1.0, 0.78, 0.5);
const float RADIUS = 0.14;

// The share of the light that is left at the distance d, by each of the three curves.
vec3 sharesAt(float d) {
  vec3 k = uOwn ? vec3(uConstant, uLinear, uQuadratic) : rmRangeCoefficients(uRange);
  float kc = k.x, kl = k.y, kq = k.z, R = uWindow;

  float inverseSquare = 1.0 / (d * d);
  float polynomial =
    1.0 / (kc + kl * d + kq * d * d);
  float w = max(1.0 - pow(d / R, 4.0), 0.0);
  float windowed = w * w / (d * d + 1.0);

  return vec3(polynomial, windowed, inverseSquare);
}

void drawGraph() {
  for (float tick = 0.0; tick <= 4.0; tick++) {
    vec3 ink = tick == 0.0 ? GREY : 0.3 * GREY;
    line(ORIGIN + SCALE * vec2(tick, 0.0), ORIGIN + SCALE * vec2(tick, 1.0), ink);
    line(ORIGIN + SCALE * vec2(0.0, tick / 4.0), ORIGIN + SCALE * vec2(4.0, tick / 4.0), ink);
  }
  vec2 graph = (here() - ORIGIN) / SCALE;
  vec3 shares = sharesAt(max(graph.x, 0.001));
  vec3 inks[3] = vec3[3](PINK, TEAL, BLUE);
  for (int curve = 0; curve < 3; curve++) {
    bool within = graph.x > 0.005 && graph.x < 4.0 && graph.y < 1.02 && shares[curve] < 2.0;
    plot(ORIGIN.y + SCALE.y * shares[curve], within, inks[curve] * (curve == uCurve ? 1.0 : 0.3));
  }
}

// A sphere at every half unit, each over its own point of the graph.
void drawSpheres() {
  float d = clamp(0.5 * round(2.0 * (here().x - LAMP.x) / SCALE.x), 0.5, 4.0);
  float share = sharesAt(d)[uCurve];
  vec2 centre = LAMP + vec2(SCALE.x * d, 0.0);
  vec2 onGraph = ORIGIN + SCALE * vec2(d, min(share, 1.0));
  dashes(onGraph, centre, 0.6 * GREY);
  if (share <= 1.0) disc(onGraph, 0.022, WHITE);

  vec3 normal = rmImpostorNormal(here() - centre, RADIUS);
  vec3 toLight = normalize(vec3(-1.0, 0.0, 0.6));
  float lit = rmLambert(normal, toLight) + 0.6 * rmBlinnPhong(normal, toLight, vec3(0.0, 0.0, 1.0), 48.0);
  fill(distance(here(), centre) - RADIUS, 0.003 + 1.4 * LIGHT * share * lit, 1.0);
}

void main() {
  float toLamp = distance(here(), LAMP);
  paper += LIGHT * (0.7 * exp(-16.0 * toLamp) + 0.08 * exp(-3.0 * toLamp));
  drawGraph();
  drawSpheres();
  disc(LAMP, 0.045, 2.0 * LIGHT);
  gl_FragColor = finish();
}
