// Draws a diagram. Each mark is a distance field too, inked where it is below 0.
uniform vec2 uResolution;

const vec3 WHITE = vec3(0.8, 0.81, 0.86);
const vec3 GREY = vec3(0.09, 0.1, 0.14);
const vec3 PINK = vec3(1.0, 0.19, 0.29);
const vec3 YELLOW = vec3(1.0, 0.66, 0.2);
const vec3 TEAL = vec3(0.11, 0.72, 0.55);
const vec3 BLUE = vec3(0.24, 0.44, 1.0);

vec3 paper = vec3(0.009, 0.011, 0.017);

vec2 here() {
  return rmScreen(gl_FragCoord.xy, uResolution);
}

vec2 heading(float angle) {
  return rmTurn(vec2(1.0, 0.0), angle);
}

void fill(float gap, vec3 ink, float opacity) {
  paper = mix(paper, ink, opacity * rmCoverage(gap, 2.0 / uResolution.y));
}

void stroke(float gap, vec3 ink) {
  fill(rmShell(gap, 0.007), ink, 1.0);
}

void disc(vec2 centre, float radius, vec3 ink) {
  fill(distance(here(), centre) - radius, ink, 1.0);
}

void line(vec2 from, vec2 to, vec3 ink) {
  stroke(rmCapsule(vec3(here(), 0.0), vec3(from, 0.0), vec3(to, 0.0), 0.0), ink);
}

void dashes(vec2 from, vec2 to, vec3 ink) {
  if (fract(distance(here(), from) / 0.06) < 0.5) line(from, to, ink);
}

void arrow(vec2 from, vec2 to, vec3 ink) {
  vec2 back = 0.06 * normalize(from - to);
  line(from, to, ink);
  line(to, to + rmTurn(back, 0.4), ink);
  line(to, to + rmTurn(back, -0.4), ink);
}

// The slice of a disc between two directions that are less than half a turn apart.
void wedge(vec2 centre, vec2 a, vec2 b, float radius, vec3 ink) {
  vec2 p = here() - centre;
  vec2 middle = normalize(a + b);
  if (dot(p, middle) < dot(a, middle) * length(p)) return;
  fill(length(p) - radius, ink, 0.1);
  stroke(length(p) - radius, ink);
}

// The graph of a function, given the height of this pixel's column.
void plot(float height, bool within, vec3 ink) {
  float slope = dFdx(height) / dFdx(here().x);
  if (within) stroke((here().y - height) / length(vec2(1.0, slope)), ink);
}

vec4 finish() {
  return vec4(rmToSrgb(paper), 1.0);
}

