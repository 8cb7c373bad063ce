// A ray that widens as it goes, made ready to be tested against many boxes. It is mirrored to rise along every axis.
struct RmBeam {
  vec3 origin;
  vec3 sense;
  vec3 lead;
  vec3 enterRate;
  vec3 trail;
  vec3 leaveRate;
  float reach;
};

// The stretch of a ray that comes near anything, and a bit for each group that it comes near.
struct RmSpan {
  float enter;
  float leave;
  int groups;
};

// Its radius is `radius.x + radius.y * t`, in units of the field, out to `reach`.
RmBeam rmBeam(vec3 origin, vec3 ray, vec2 radius, float reach) {
  radius *= rmSlack;
  vec3 speed = abs(ray);
  // Along an axis where it widens faster than it moves, its trailing side is taken to be at its widest throughout.
  vec3 trail = radius.x + max(radius.y - speed, 0.0) * reach;
  vec3 sense = 2.0 * step(0.0, ray) - 1.0;
  return RmBeam(origin, sense, vec3(radius.x), 1.0 / (speed + (radius.y + 1e-9)), trail, 1.0 / max(speed - radius.y, 1e-9), reach);
}

void rmCrossBox(inout RmSpan span, RmBeam beam, vec3 centre, vec3 halfSize, int group) {
  vec3 ahead = (centre - beam.origin) * beam.sense;
  vec3 enters = (ahead - halfSize - beam.lead) * beam.enterRate;
  vec3 leaves = (ahead + halfSize + beam.trail) * beam.leaveRate;
  float enter = max(max(enters.x, enters.y), max(enters.z, 0.0));
  float leave = min(min(leaves.x, leaves.y), min(leaves.z, beam.reach));
  float missed = rmUnless(enter, leave);
  span.enter = min(span.enter, enter + missed);
  span.leave = max(span.leave, leave - missed);
  span.groups |= group * int(step(enter, leave));
}

// Keeps the first plane that a ray meets: its normal, and the distance to it. One that starts on a plane and leaves it
// doesn't meet it.
void rmCrossPlane(inout vec4 first, vec3 ray, vec3 normal, float height) {
  float travel = min(max(height, 1e-9) / max(-dot(ray, normal), 1e-20), RM_NOWHERE);
  first = vec4(mix(first.xyz, normal, step(travel, first.w)), min(travel, first.w));
}
