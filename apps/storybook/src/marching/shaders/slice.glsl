uniform int uOperator; // 0 union, 1 subtract, 2 intersect
uniform float uBlend;
uniform vec2 uSphere;
uniform float uDepth;

float smin(float a, float b, float k) {
  float overlap = max(k - abs(a - b), 0.0);
  return min(a, b) - overlap * overlap / max(4.0 * k, 1e-6);
}

float map(vec3 p) {
  float box = rmBox(p - vec3(-0.35, -0.1, 0.0), vec3(0.55, 0.4, 0.55));
  float sphere = rmSphere(p - vec3(uSphere, 0.0), 0.45);
  if (uOperator == 1) return -smin(-box, sphere, uBlend);
  if (uOperator == 2) return -smin(-box, -sphere, uBlend);
  return smin(box, sphere, uBlend);
}

void main() {
  float gap = map(vec3(here(), uDepth));
  vec3 ink = gap < 0.0 ? PINK : BLUE;
  paper += ink * (gap < 0.0 ? 0.35 : 0.12) * exp(-3.5 * abs(gap));
  float toContour = abs(gap - 0.1 * round(gap / 0.1));
  fill(toContour - 0.002, ink, 0.7 * exp(-2.0 * abs(gap)));
  fill(rmShell(gap, 0.012), WHITE, 1.0);
  gl_FragColor = finish();
}
