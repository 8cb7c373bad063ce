uniform float uRows;
uniform float uRadius;
uniform vec2 uPixel;

const vec3 DUSK = vec3(0.95, 0.16, 0.2);
const vec3 NIGHT = vec3(0.02, 0.02, 0.16);
const vec3 SUN = vec3(1.0, 0.75, 0.25);

vec3 colorAt(vec2 p) {
  // Near the centre, the sun.
  if (length(p) < uRadius) return SUN;
  // Elsewhere the sky, darker toward the top.
  return mix(DUSK, NIGHT, sqrt(0.5 + 0.5 * p.y));
}

// The rest enlarges the pixels, so that you can see them.
vec2 pixelAround(vec2 p) {
  float size = 2.0 / uRows;
  return size * (floor(p / size) + 0.5);
}

float toEdgeOf(vec2 pixel) {
  vec2 offset = abs(here() - pixel);
  return max(offset.x, offset.y) - 1.0 / uRows;
}

void main() {
  vec2 pixel = pixelAround(here());
  paper = colorAt(pixel);
  fill(-toEdgeOf(pixel) - 0.04 / uRows, NIGHT, 0.5 * (1.0 - smoothstep(30.0, 80.0, uRows)));
  dashes(vec2(0.0), pixelAround(uPixel), NIGHT);
  disc(vec2(0.0), 0.02, NIGHT);
  stroke(toEdgeOf(pixelAround(uPixel)), vec3(1.0));
  gl_FragColor = finish();
}
