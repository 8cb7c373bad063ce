uniform vec2 uProbe;
uniform float uRadius;
uniform bool uRings;

const vec2 CENTRE = vec2(-0.55, 0.15);
const float GROUND = -0.7;

float field(vec2 p) {
  float toBall = length(p - CENTRE) - uRadius;
  float toGround = p.y - GROUND;
  return min(toBall, toGround);
}

void main() {
  float d = field(here());
  vec3 ink = d < 0.0 ? PINK : BLUE;
  paper += ink * (d < 0.0 ? 0.12 - 0.5 * d : 0.22 * exp(-3.5 * d));
  float toRing = abs(d - 0.1 * round(d / 0.1));
  if (uRings) fill(toRing - 0.003, ink, 0.3 * exp(-1.5 * abs(d)));
  stroke(d, WHITE);

  float toCircle = distance(here(), uProbe) - abs(field(uProbe));
  fill(toCircle, YELLOW, 0.06);
  stroke(toCircle, YELLOW);
  disc(uProbe, 0.025, YELLOW);
  gl_FragColor = finish();
}
