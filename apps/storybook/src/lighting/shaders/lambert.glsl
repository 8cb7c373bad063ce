uniform vec3 uLight;
uniform vec3 uAlbedo;
uniform float uAmbient;
uniform bool uBands;

const vec2 CENTRE = vec2(-0.72, 0.06);
const float RADIUS = 0.7;
const vec2 SPOT = vec2(0.85, -0.4);
const float BEAM_RADIUS = 0.16;

vec3 matte(vec3 normal, vec3 toLight) {
  float diffuse = max(dot(normal, toLight), 0.0);
  if (uBands) diffuse = ceil(8.0 * diffuse) / 8.0;
  return uAlbedo * (uAmbient + diffuse);
}

// The sphere's middle from the side: a beam of one width lights a strip that grows with its slant.
void drawBeam(vec3 toLight) {
  vec2 l = vec2(sign(toLight.x + 1e-6) * length(toLight.xy), toLight.z);
  vec2 p = here() - SPOT;
  float toBeam = abs(dot(p, vec2(l.y, -l.x))) - BEAM_RADIUS;
  float toSlab = max(abs(p.x) - 0.65, abs(p.y + 0.05) - 0.05);
  if (l.y > 0.0 && abs(p.x) < 0.65) fill(max(toBeam, -p.y), YELLOW, 0.2 * (1.0 - smoothstep(0.4, 1.1, length(p))));
  fill(toSlab, 0.4 * GREY, 1.0);
  fill(max(toSlab, abs(p.x * l.y) - BEAM_RADIUS), matte(vec3(0.0, 0.0, 1.0), toLight), 1.0);
  arrow(SPOT, SPOT + vec2(0.0, 0.6), WHITE);
  arrow(SPOT, SPOT + 0.6 * l, YELLOW);
}

void main() {
  vec2 p = here() - CENTRE;
  vec3 toLight = rmDirection(uLight);
  paper *= 1.0 + 3.0 * exp(-1.2 * dot(p, p));
  fill(length(p) - RADIUS, matte(rmImpostorNormal(p, RADIUS), toLight), 1.0);
  stroke(length(p) - 0.03, WHITE);
  drawBeam(toLight);
  gl_FragColor = finish();
}
