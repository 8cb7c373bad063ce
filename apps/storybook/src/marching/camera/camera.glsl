// A camera seen from outside: its eye, its screen, and the ray through one pixel.
uniform float uFov;
uniform bool uLit;
uniform vec2 uPixel;
uniform float uTurn;

const vec3 EYE = vec3(0.0, 1.15, 3.4);
const vec2 PIXELS = vec2(24.0, 16.0);
const float ASPECT = PIXELS.x / PIXELS.y;
const vec3 NIGHT = vec3(0.009, 0.011, 0.017);
const float FAR = 20.0;

// The ray through a point of the screen, where v runs from -1 to 1. The camera looks along -z.
vec3 cameraRay(vec2 uv) {
  float F = 1.0 / tan(radians(uFov) / 2.0);
  return normalize(vec3(uv.x, uv.y, -F));
}

float ball(vec3 p) { return rmSphere(p - vec3(0.0, 0.9, -0.2), 0.9); }
float box(vec3 p) { return rmBox(p - vec3(-1.9, 0.55, 0.0), vec3(0.55), 0.08); }
float ring(vec3 p) { return rmTorus((p - vec3(1.9, 0.75, -0.2)).xzy, 0.55, 0.2); }

float map(vec3 p) {
  return min(min(p.y, ball(p)), min(box(p), ring(p)));
}

vec3 colorAlong(vec3 origin, vec3 ray) {
  RmMarch march = rmMarch(origin, ray, FAR, 80, 0.002, 0.001);
  if (!march.hit) return NIGHT;
  vec3 p = origin + march.travelled * ray, normal = rmNormal(p, 0.01), sun = normalize(vec3(0.3, 0.8, 0.6));
  vec3 albedo = ball(p) < 0.03 ? PINK : box(p) < 0.03 ? YELLOW : ring(p) < 0.03 ? TEAL : vec3(0.05, 0.06, 0.11);
  float light = 0.06 + 0.14 * smoothstep(0.0, 0.4, map(p + 0.4 * normal)) + 0.8 * rmLambert(normal, sun);
  return mix(NIGHT, albedo * light, exp(-0.05 * dot(p.xz, p.xz)));
}

// The rest draws the camera itself, as an onlooker sees it.
vec3 onlooker;
mat3 onlookerAxes;
const float ONLOOKER_ZOOM = 3.1;

vec2 project(vec3 p) {
  vec3 seen = (p - onlooker) * onlookerAxes;
  return ONLOOKER_ZOOM * seen.xy / max(seen.z, 0.1);
}

// The screen is drawn 1.3 from the eye at its top edge, so that it fits at any field of view.
vec2 screenHeightAndDistance() {
  return 1.3 * vec2(sin(radians(uFov) / 2.0), cos(radians(uFov) / 2.0));
}

vec3 onScreen(vec2 uv) {
  vec2 screen = screenHeightAndDistance();
  return EYE + vec3(uv * screen.x, -screen.y);
}

vec2 pixelCentre(vec2 uv) {
  vec2 index = clamp(floor(0.5 * uv * PIXELS.y), -0.5 * PIXELS, 0.5 * PIXELS - 1.0);
  return (index + 0.5) * 2.0 / PIXELS.y;
}

void drawScreen(vec3 sight, vec2 chosen) {
  vec2 screen = screenHeightAndDistance();
  vec3 p = onlooker + sight * (EYE.z - screen.y - onlooker.z) / sight.z;
  vec2 uv = (p - EYE).xy / screen.x, centre = pixelCentre(uv);
  vec2 toEdge = (1.0 / PIXELS.y - abs(uv - centre)) / fwidth(uv);
  float inside = min(toEdge.x, toEdge.y);
  if (inside < 0.0) return;
  vec3 ray = cameraRay(centre);
  paper = uLit ? colorAlong(EYE, ray) + 0.012 : pow(0.5 + 0.5 * ray, vec3(2.2));
  paper = centre == chosen ? mix(WHITE, paper, smoothstep(1.0, 2.0, inside)) : paper * (0.55 + 0.45 * min(inside, 1.0));
}

void main() {
  vec3 target = vec3(0.3, 0.75, 1.2);
  onlooker = target + vec3(6.5 * sin(radians(uTurn)), 3.3, 6.5 * cos(radians(uTurn)));
  vec3 ahead = normalize(target - onlooker), right = normalize(cross(ahead, vec3(0.0, 1.0, 0.0)));
  onlookerAxes = mat3(right, cross(right, ahead), ahead);
  vec3 sight = normalize(onlookerAxes * vec3(here(), ONLOOKER_ZOOM));
  paper = colorAlong(onlooker, sight);

  vec2 chosen = pixelCentre(uPixel), eye = project(EYE), pixel = project(onScreen(chosen));
  RmMarch march = rmMarch(EYE, cameraRay(chosen), 6.0);
  vec2 end = project(EYE + min(march.travelled, 6.0) * cameraRay(chosen));
  line(pixel, end, WHITE);
  if (march.hit) disc(end, 0.025, WHITE);

  drawScreen(sight, chosen);
  vec2 corner = vec2(ASPECT, 1.0);
  for (int side = 0; side < 4; side++) {
    vec2 next = side % 2 == 0 ? vec2(-corner.x, corner.y) : vec2(corner.x, -corner.y);
    line(project(onScreen(corner)), project(onScreen(next)), BLUE);
    line(eye, project(onScreen(corner)), 0.5 * BLUE);
    corner = next;
  }
  line(eye, pixel, WHITE);
  disc(eye, 0.045, BLUE);
  gl_FragColor = finish();
}
