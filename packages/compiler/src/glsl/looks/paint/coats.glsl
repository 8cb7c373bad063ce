// The painters of a `paint` node. Each colours the surface where its own field is negative.

struct RmCoat {
  RmBlend paint;
  float coverage; // its share of the pixel
};

// A surface's `pattern` where more than its colour changes, so that each pixel needs light of its own.
const float RM_FINE_MATERIAL = 0.5;

// The surface that is being painted.
RmBlend rmUndercoat;
// The width of a coat's soft edge, in steps toward the eye; and the most that a painter's field changes over one unit.
vec2 rmBrush;

void rmStartPainting(RmBlend base, float blend, float lipschitz) {
  rmUndercoat = base;
  rmBrush = vec2(blend / (length(rmFootprint0[2]) + 1e-20), lipschitz);
}

float rmSoftEdge() {
  return rmBrush.x * length(rmFootprint0[2]);
}

// 1 if a painter that is this far away may show within the sample's reach.
float rmIsNear(float gap) {
  return float(rmIsShading) * step(gap, 0.5 * rmSoftEdge() + rmBrush.y * rmReachOf(rmFootprint0));
}

// A painter whose edge is near is measured on the pixel's four sides, and last in its middle.
int rmTapsNear(float gap) {
  return 5 * int(rmIsNear(abs(gap))) + rmZero;
}

vec3 rmTapPlace(int tap) {
  vec4 isSide = vec4(equal(ivec4(tap), ivec4(1, 2, 3, 4)));
  return rmFootprint0 * vec4(0.5 * (isSide.xz - isSide.yw), 0.0, 1.0);
}

// The share of the pixel where a field is negative, from its value in the middle and at the ends of each side. Along
// a side the field is taken to be straight or to have one kink, so a line thinner than the pixel fades as it should.
float rmCoverage(float middle, vec4 around) {
  vec4 rises = around - middle;
  vec2 slopes = max(abs(rises.xz), abs(rises.yw)) + 1e-15;
  float slope = length(slopes);
  // In units of the slope, and turned over where the kink is a ridge.
  vec2 bend = 0.5 * (rises.xz + rises.yw) / slopes, tilt = 0.5 * (rises.xz - rises.yw) / slopes;
  vec2 sense = 2.0 * step(0.0, bend) - 1.0, depth = 1.0 - sense * (middle / slope + bend);
  vec2 inside = 0.5 * (clamp(depth, vec2(0.0), 1.0 + tilt) + clamp(depth, vec2(0.0), 1.0 - tilt));
  float sharp = dot(0.5 + sense * (inside - 0.5), slopes * slopes) / (slope * slope);

  // A smoothstep is as steep as a ramp that is this many times narrower.
  const float STEEPEST = 1.5;
  float softEdge = rmSoftEdge(), halfWidth = length(vec2(0.5 * softEdge, STEEPEST * slope));
  return mix(sharp, 1.0 - smoothstep(-halfWidth, halfWidth, middle), min(softEdge / (2.0 * slope), 1.0));
}

RmCoat rmNoCoat() {
  return RmCoat(rmNothing(), 0.0);
}

RmCoat rmOvercoat(RmCoat under, RmCoat over) {
  float coverage = mix(under.coverage, 1.0, over.coverage);
  return RmCoat(rmMix(under.paint, over.paint, min(under.paint.gap, over.paint.gap), min(over.coverage / max(coverage, 1e-4), 1.0)), coverage);
}

// The painted shape is still the one that is picked. Away from the painters its tiles are interpolated as before.
RmBlend rmApply(RmBlend base, RmCoat coats) {
  RmBlend painted = rmMix(base, coats.paint, base.gap, float(rmIsShading) * coats.coverage);
  painted.id = base.id;
  painted.pattern = mix(base.pattern, RM_PAINTS_MATERIAL ? RM_FINE_MATERIAL : RM_FINE_PAINT, rmIsNear(coats.paint.gap));
  return painted;
}
