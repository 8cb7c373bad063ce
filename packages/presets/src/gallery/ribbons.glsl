uniform float twist, width;
// The phases of the turn about their common line, and of that line's wave.
uniform float turn, sway;
uniform vec3 first, second, third;

const float THICKNESS = 0.018, REACH = 1.7, APART = 0.5;

// The point as the ribbons' cross-section sees it. Beyond their reach it is pulled in, since a twist gets ever steeper.
vec3 section(vec3 p) {
  vec2 across = p.yz - vec2(0.55 * sin(0.55 * p.x + sway), 0.0);
  float radius = length(across), within = min(radius, REACH);
  return vec3(rmTurn(across * within / (radius + 1e-6), twist * p.x + turn), radius - within);
}

// Where a point is across each of the three ribbons, and how far it is off each one's plane.
vec3 acrossEach(vec2 q) {
  return q.x * vec3(1.0, -0.5, -0.5) + q.y * vec3(0.0, 0.866, -0.866) - 0.55;
}
vec3 offEach(vec2 q) {
  return q.y * vec3(1.0, -0.5, -0.5) - q.x * vec3(0.0, 0.866, -0.866) - APART;
}
vec3 distances(vec2 q) {
  vec3 beyond = max(abs(acrossEach(q)) - 0.5 * width, 0.0), off = offEach(q);
  return sqrt(beyond * beyond + off * off) - THICKNESS;
}

float map(vec3 p) {
  vec3 q = section(p), each = distances(q.xy);
  return min(min(each.x, each.y), each.z) + 0.7 * q.z;
}

vec3 albedo(float id, vec3 p) {
  vec2 q = section(p).xy;
  vec3 each = distances(q), isNearest = step(each, vec3(min(min(each.x, each.y), each.z)));
  float share = smoothstep(-0.6, 0.6, dot(isNearest, acrossEach(q)) / width + 0.25 * sin(0.7 * p.x));
  return mat3(first, second, third) * mix(isNearest, isNearest.zxy, share);
}
