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
// The least field that rmGroups last found among the groups whose field is a true distance.
float rmExactField = RM_NOWHERE;

// 0 if a <= b, and otherwise huge. The tracer mostly decides by arithmetic such as this, and keeps truth values as
// floats of 0 or 1: a software renderer takes five times as long over a branch or a ?:, to compile it and to run it.
// Never write `x + (1.0 - truth) * huge` instead: a driver with fast math, as on Metal, may regroup that and lose x.
float rmUnless(float a, float b) {
  return min(max(a - b, 0.0) * 1e24, RM_NOWHERE);
}

// The patch of surface that a sample stands for. Patterns and seams are averaged over it.
struct RmSpot {
  float width; // across the line of sight
  vec3 centre; // from the point that is asked about
  vec3 across;
  vec3 up;
  float leavesPaint; // 1 if a later pass can paint a pattern, given the light that falls on it
};
RmSpot rmSpot;

// A surface's `pattern`: none, one that only each pixel can tell, or the checker that the pass which fills tiles in knows.
const float RM_PLAIN_PAINT = 0.0, RM_FINE_PAINT = 1.0, RM_FILLED_CHECKER = -1.0;

// Added to the distance of every glass shape, so that a ray inside glass can find what else is in there.
float rmGlassOffset = 0.0;

// The checker's share of the spot, whose sides are given in the checker's own plane.
float rmCheckerSpot(vec2 p, vec2 across, vec2 up) {
  return rmChecker(p, sqrt(across * across + up * up + 1e-7));
}

// One of four places in the spot, on a rotated grid.
vec3 rmSpotTap(int tap) {
  vec2 corner = rmTetrahedron(tap).xy;
  return rmSpot.centre + dot(corner, vec2(0.25, 0.125)) * rmSpot.across + dot(corner, vec2(-0.125, 0.25)) * rmSpot.up;
}
