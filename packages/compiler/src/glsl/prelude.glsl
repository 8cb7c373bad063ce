uniform float uTime;
uniform vec2 uResolution;
uniform vec2 uMouse;
uniform float uScroll;
// Always 0. A loop that starts from it can't be unrolled, which would copy the whole scene for each turn.
uniform int rmZero;

const float RM_NOWHERE = 1e9;
uint rmEvaluations = 0u;
// Lowered by a crowd whose field leaves distant shapes out.
float rmStepLimit = RM_NOWHERE;

// 0 if a <= b, and otherwise huge. The tracer mostly decides by arithmetic such as this, and keeps truth values as
// floats of 0 or 1: a software renderer takes five times as long over a branch or a ?:, to compile it and to run it.
// Never write `x + (1.0 - truth) * huge` instead: a driver with fast math, as on Metal, may regroup that and lose x.
float rmUnless(float a, float b) {
  return min(max(a - b, 0.0) * 1e24, RM_NOWHERE);
}

// The patch of surface that the pixel covers: its width along the ray's line of sight, and its two sides.
struct RmSpot {
  float width;
  vec3 centre; // from the point that is asked about
  vec3 across;
  vec3 up;
};
RmSpot rmSpot;

// 1 where the surface's pattern has detail that may lie between the corners of a tile.
float rmIsIntricate = 0.0;

// The checker's share of the spot, whose sides are given in the checker's own plane.
float rmCheckerSpot(vec2 p, vec2 across, vec2 up) {
  // One line across a tile parts its corners, and is noticed. Two may not: the sides of a thin square, or of its tip.
  const float NEAR = 3.0, THIN = 0.2, BLURRED_AWAY = 2.0;
  vec2 width = sqrt(across * across + up * up + 1e-7), room = abs(p - floor(p + 0.5)) - NEAR * width;
  float widest = max(width.x, width.y);
  rmIsIntricate = max(rmIsIntricate, step(max(min(max(room.x, room.y), THIN - widest), widest - BLURRED_AWAY), 0.0));
  return rmChecker(p, width);
}

// One of four places in the spot, on a rotated grid.
vec3 rmSpotTap(int tap) {
  vec2 corner = rmTetrahedron(tap).xy;
  return rmSpot.centre + dot(corner, vec2(0.25, 0.125)) * rmSpot.across + dot(corner, vec2(-0.125, 0.25)) * rmSpot.up;
}
