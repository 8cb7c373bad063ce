uniform float uRadius;
uniform float uHeight;

// From the side, z runs to the right, toward the eye.
const vec2 CENTRE = vec2(-0.45, 0.0);
const float SCREEN = 1.15;

void main() {
  float gap = distance(here(), CENTRE) - uRadius;
  fill(gap, PINK, here().x > CENTRE.x ? 0.08 : 0.015);
  stroke(gap, here().x > CENTRE.x ? PINK : GREY);
  line(vec2(SCREEN, -0.8), vec2(SCREEN, 0.8), GREY);

  bool hit = abs(uHeight) < uRadius;
  vec2 pixel = vec2(SCREEN, uHeight);
  float p = uHeight, r = uRadius;
  float z = sqrt(max(r * r - p * p, 0.0));
  vec2 normal = vec2(z, p) / r;
  vec2 point = CENTRE + vec2(z, p);
  vec2 corner = vec2(CENTRE.x, uHeight);
  arrow(pixel, hit ? point : vec2(-1.45, uHeight), WHITE);
  if (hit) {
    line(CENTRE, corner, BLUE);
    line(corner, point, YELLOW);
    line(CENTRE, point, PINK);
    arrow(point, point + 0.35 * normal, TEAL);
  }
  disc(CENTRE, 0.014, WHITE);
  disc(pixel, 0.03, WHITE);
  gl_FragColor = finish();
}
