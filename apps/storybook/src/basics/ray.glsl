uniform float uAim; // the height at which the ray crosses the screen
uniform float uTravelled;
uniform float uPixels;
uniform float uBallHeight;

const vec2 EYE = vec2(-1.35, 0.0);
const float SCREEN = -0.6;
const float SCREEN_TOP = 0.42;
const float GROUND = -0.7;
const float BALL_RADIUS = 0.36;
const float FAR = 4.0;

vec2 ball() {
  return vec2(0.8, uBallHeight);
}

// How far a ray goes before it meets something, and that thing's colour.
float trace(vec2 direction, out vec3 color) {
  float closest = dot(ball() - EYE, direction);
  float miss = distance(EYE + closest * direction, ball());
  float toBall = miss < BALL_RADIUS ? closest - sqrt(BALL_RADIUS * BALL_RADIUS - miss * miss) : FAR;
  float toGround = direction.y < 0.0 ? min((GROUND - EYE.y) / direction.y, FAR) : FAR;
  color = toBall < toGround ? PINK : toGround < FAR ? TEAL : BLUE;
  return min(toBall, toGround);
}

void main() {
  fill(here().y - GROUND, TEAL, 0.08);
  stroke(here().y - GROUND, TEAL);
  fill(distance(here(), ball()) - BALL_RADIUS, PINK, 0.25);
  stroke(distance(here(), ball()) - BALL_RADIUS, PINK);

  // One ray for each pixel of the screen, which takes the colour of what the ray meets.
  float pixelHeight = 2.0 * SCREEN_TOP / uPixels;
  for (float index = 0.5; index < uPixels; index++) {
    vec2 pixel = vec2(SCREEN, index * pixelHeight - SCREEN_TOP);
    vec2 toPixel = normalize(pixel - EYE);
    vec3 color;
    float reach = trace(toPixel, color);
    line(EYE, EYE + reach * toPixel, paper + 0.07 * color);
    vec2 offset = abs(here() - pixel) - vec2(0.04, 0.44 * pixelHeight);
    fill(max(offset.x, offset.y), color, 1.0);
  }

  vec2 pixel = vec2(SCREEN, uAim);
  vec2 direction = normalize(pixel - EYE);
  vec2 point = EYE + uTravelled * direction;

  dashes(EYE, point, YELLOW);
  arrow(EYE, EYE + direction, WHITE);
  disc(point, 0.04, YELLOW);
  disc(EYE, 0.06, WHITE);
  disc(EYE + 0.02 * direction, 0.028, GREY);
  gl_FragColor = finish();
}
