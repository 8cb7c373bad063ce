// What the passes over the maps share. A miss is a vec2: how far a place on the ray is from the light, and the
// distance to the shapes there. A point's narrowest miss is the one with the least ratio of that distance to its own
// from the point. Two facts spare nearly every point a search for it:
// - As a point moves away from the light its narrowest miss never moves back, so it lies between those of any two
//   points around it.
// - One over the ratio is convex along a ray, so those two points bound it from above and below.

flat in vec4 vPlace;
flat in vec4 vSteps;

// The spans in one row of this pass, and its rows for each light.
uniform float rmStride;
uniform float rmSlotRows;
// The same for the pass before (0 if there is none), and its misses.
uniform float rmEarlierStride;
uniform float rmEarlierSlotRows;
uniform highp usampler2D rmEarlier;
// The spacing of the map's samples.
uniform float rmCell;
// A driver can't unroll a loop whose bound it doesn't know.
uniform int rmMostSteps;

// Bounds this close, a third of a level at most, need no search.
const float RM_TOLERANCE = 1.003;
// In texels of the field, whose thinnest line is one texel wide.
const float RM_SHORTEST_STEP = 0.75;

// The narrowest misses of two points, and how far those points are from the light.
struct RmBracket {
  vec2 first;
  vec2 last;
  vec2 points;
};

vec2 rmDirection() {
  return normalize(rmHeading(vSteps.x + floor(gl_FragCoord.x) * vSteps.y, vPlace.z));
}

float rmSpan() {
  return (floor(gl_FragCoord.y) - vPlace.w * rmSlotRows) * rmStride;
}

float rmAlong(float span) {
  return vSteps.z + span * vSteps.w;
}

vec2 rmMissAt(vec2 direction, float along) {
  return vec2(along, rmFieldDistance(vPlace.xy + along * direction));
}

float rmRatio(vec2 miss, float point) {
  return miss.y / max(point - miss.x, 1e-3 * rmCell);
}

vec2 rmEarlierMiss(float row) {
  return uintBitsToFloat(texelFetch(rmEarlier, ivec2(gl_FragCoord.x, vPlace.w * rmEarlierSlotRows + row), 0).xy);
}

// The rows of the pass before that lie on either side of where a span starts.
RmBracket rmBracketOf(float span) {
  float after = floor((span - 0.5) / rmEarlierStride) + 1.0, before = max(after - 1.0, 0.0);
  vec2 points = vSteps.z + vec2(after - 1.0, after) * rmEarlierStride * vSteps.w;
  return RmBracket(rmEarlierMiss(before), rmEarlierMiss(after), points);
}

// The most that one over the ratio can be at each of some points.
vec4 rmChord(RmBracket bracket, vec4 points) {
  vec2 ends = (bracket.points - vec2(bracket.first.x, bracket.last.x)) / vec2(bracket.first.y, bracket.last.y);
  return ends.y + (points - bracket.points.y) * ((ends.y - ends.x) / (bracket.points.y - bracket.points.x));
}

// The steps that are left always reach the end, so a ray that runs along an edge is never given up.
float rmShortestStep(int stepsLeft, float remaining) {
  return max(RM_SHORTEST_STEP * rmFieldPlacement.w, 2 * stepsLeft < rmMostSteps ? remaining / float(stepsLeft) : 0.0);
}
