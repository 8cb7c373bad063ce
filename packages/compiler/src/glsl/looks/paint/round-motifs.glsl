// Motifs on a shape that is round about y. Its outline is a rounded box, and `profile` has the distance of that box's
// centre from the axis, the half width and half height of its core, and its rounding. `fit` has the columns around the
// axis, and the height of a row, measured along the outline from the equator.

const float RM_TURN = 6.2831853;

// The angle that the outline's rounding goes through above the equator: a half turn for a ring, else a quarter.
float rmSweepOf(vec4 profile) {
  return 0.25 * RM_TURN * (1.0 + sign(profile.x));
}

// The length of the outline from the equator to p, negative below it.
float rmLengthAlong(vec4 profile, vec3 p) {
  vec2 beyond = vec2(length(p.xz) - profile.x, abs(p.y)) - profile.yz;
  float angle = min(atan(max(beyond.y, 1e-12), beyond.x), rmSweepOf(profile));
  float onCap = max(-beyond.x, 0.0) * (1.0 - sign(profile.x));
  return sign(p.y) * (min(abs(p.y), profile.z) + profile.w * angle + onCap);
}

// The outline's distance from the axis, that far along it.
float rmRadiusAlong(vec4 profile, float along) {
  float pastWall = max(abs(along) - profile.z, 0.0), onRounding = min(pastWall, profile.w * rmSweepOf(profile));
  return profile.x + profile.y + profile.w * cos(onRounding / (profile.w + 1e-12)) - (pastWall - onRounding);
}

// The direction around the axis.
vec3 rmEastAt(vec3 p) {
  return vec3(p.z, 0.0, -p.x) / (length(p.xz) + 1e-20);
}

float rmTurnsAround(vec3 p) {
  return atan(p.x, p.z + 1e-12) / RM_TURN;
}

// Columns around the axis, and rows along the outline.
mat3 rmRoundCells(mat4x3 footprint, vec4 profile, vec2 fit) {
  vec3 p = footprint[3];
  vec2 eastward = rmEastAt(p) * mat2x3(footprint[0], footprint[1]);
  // The pixel's width eastward, and with what is left of it, along the outline.
  float squared = dot(eastward, eastward), rest = dot(footprint[0], footprint[0]) + dot(footprint[1], footprint[1]) - squared;
  vec2 rates = vec2(fit.x / (RM_TURN * length(p.xz) + 1e-9), 1.0 / fit.y), width = rates * sqrt(abs(vec2(squared, rest)));
  return mat3(fit.x * rmTurnsAround(p), rmLengthAlong(profile, p) * rates.y, 0.5, width, 0.0, rates * fit.y, 0.0);
}

// The same columns, and rows that go by height.
mat3 rmTurnedCells(mat4x3 footprint, vec4 profile, vec2 fit) {
  mat3 cells = rmRoundCells(footprint, profile, fit), layers = rmSolidCells(footprint, fit.y);
  for (int column = 0; column < 3; column++) cells[column].y = layers[column].y;
  return cells;
}

// A ring of dots on each row, with as many as fit, and every other ring shifted by half a dot.
float rmDotsInRings(mat4x3 footprint, vec4 profile, vec2 fit) {
  vec3 p = footprint[3];
  float rows = rmLengthAlong(profile, p) / fit.y, row = round(rows);
  float radius = max(rmRadiusAlong(profile, row * fit.y), 0.0) / fit.y, count = max(floor(RM_TURN * radius + 0.25), 1.0);
  float turns = (fract(count * rmTurnsAround(p) + 0.5 * row + 0.5) - 0.5) / count;
  float chord = 2.0 * sin(0.5 * RM_TURN * turns) * sqrt(radius * length(p.xz) / fit.y);
  mat2x3 sides = rmSidesIn(footprint, fit.y);
  vec3 east = rmEastAt(p), offset = chord * east + (rows - row) * cross(rmNormalOf(footprint), east);
  return rmFadeDots(rmDot(offset, RM_DOT_RADIUS, sides), RM_DOT_AREA, sides);
}
