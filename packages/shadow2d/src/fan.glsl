// A light's map has a column for each ray that leaves it, and a row for each span of the rays. A texel holds the
// ratios at the eight points that bound the span's cells, in 16 bits each, from -1 to 1.
const float RM_UNIT = 32767.0;
// The most cells by which a lookup is moved off an edge.
const float RM_LONGEST_SHIFT = 1.5;

struct RmFan {
  vec2 light;
  float facing;
  float perRadius;
  float firstTurn;
  float perTurn;
  float near;
  float perSpan;
  float rays;
  float far;
  // The maps of all the lights are stacked in one texture.
  float firstRow;
};

uniform vec4 rmFans[3 * RM_MOST_LIGHTS];

RmFan rmFanOf(int light) {
  vec4 place = rmFans[3 * light], steps = rmFans[3 * light + 1], extent = rmFans[3 * light + 2];
  return RmFan(place.xy, place.z, place.w, steps.x, steps.y, steps.z, steps.w, extent.x, extent.y, extent.z);
}

// Directions are measured from -2 to 2 round a diamond, which needs no trigonometry.
float rmRayToward(RmFan fan, vec2 offset) {
  float turn = 1.0 - fan.facing * offset.x / (abs(offset.x) + abs(offset.y) + 1e-9);
  return ((offset.y < 0.0 ? -turn : turn) - fan.firstTurn) * fan.perTurn;
}

// Not of unit length.
vec2 rmHeading(float turn, float facing) {
  float forward = 1.0 - abs(turn);
  return vec2(facing * forward, sign(turn) * (1.0 - abs(forward)));
}
