uniform float uPoint;
uniform float uSharpness;

const vec3 LAMP = vec3(0.55, 0.85, 0.0);
const float GROUND = -0.1;
// The plot: its corner, its width and the height of a share of 1.
const vec2 CORNER = vec2(-1.3, -0.85);
const vec2 SIZE = vec2(2.6, 0.45);

float map(vec3 p) {
  return rmSphere(p - vec3(0.15, 0.4, 0.0), 0.15);
}

float lightAt(vec3 p) {
  vec3 ray = normalize(LAMP - p);
  float least = 1.0;
  for (float t = 0.01; t < distance(LAMP, p); ) {
    float d = map(p + t * ray);
    least = min(least, uSharpness * d / t);
    t += max(0.5 * d, 0.01);
  }
  return max(least, 0.0);
}

void main() {
  vec3 start = vec3(uPoint, GROUND, 0.0);
  vec3 ray = normalize(LAMP - start);
  float reach = distance(LAMP, start);
  float least = lightAt(start);

  float band = rmShell(here().y - GROUND + 0.04, 0.08);
  if (band < 0.02) fill(band, 0.01 + 0.6 * YELLOW * lightAt(vec3(here().x, GROUND, 0.0)), 1.0);
  fill(map(vec3(here(), 0.0)), 2.0 * GREY, 1.0);
  line(start.xy, LAMP.xy, WHITE);
  disc(LAMP.xy, 0.05, YELLOW);
  disc(start.xy, 0.028, PINK);

  // Each column of the plot is one distance along that ray.
  float along = (here().x - CORNER.x) / SIZE.x;
  float travelled = max(along, 0.001) * reach;
  float share = uSharpness * map(start + travelled * ray) / travelled;
  line(CORNER, CORNER + vec2(SIZE.x, 0.0), GREY);
  line(CORNER + vec2(0.0, SIZE.y), CORNER + SIZE, GREY);
  line(CORNER + vec2(0.0, least * SIZE.y), CORNER + vec2(1.0, least) * SIZE, PINK);
  plot(CORNER.y + SIZE.y * clamp(share, 0.0, 1.0), along > 0.0 && along < 1.0, TEAL);
  gl_FragColor = finish();
}
