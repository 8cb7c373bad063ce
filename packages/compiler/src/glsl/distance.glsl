// Shadows, occlusion and glow need the distance to a surface. The field of a carved or a stretched shape is only a
// bound on that, and may be small where no surface is near. So they walk to the surface, and measure the way.

// The walk takes at most this many steps, and ends where the field is this share of the limit.
const int RM_WALK_STEPS = 10;
const float RM_WALK_TOLERANCE = 0.002;

// What rmMeasure last found.
float rmDistance;

// A step of Haugazeau's method: the point nearest to the start that lies both past `walked` and behind the plane on
// which the field's tangent reaches 0. Where the two face each other, as in a carved space, that is far away.
vec3 rmWalkOn(vec3 walked, float field, vec3 gradient) {
  float slope = length(gradient) + 1e-9, left = field / slope, squared = dot(walked, walked);
  vec3 down = -gradient / slope;
  float along = dot(down, walked), depth = max(along + left, 0.0);
  vec3 aside = down - walked * (along / (squared + 1e-30));
  return depth * along >= squared ? depth * down : walked + left * aside / (dot(aside, aside) + 1e-12);
}

// Returns what rmGroups does, and sets rmDistance, which need not be right beyond `limit`. All samples share one call
// of the field, since each is another copy of the scene.
vec2 rmMeasure(vec3 p, int groups, float overRelaxation, float limit) {
  if (!RM_INEXACT) {
    vec2 field = rmGroups(p, groups, overRelaxation);
    rmDistance = field.x;
    return field;
  }
  vec2 first;
  vec3 walked = vec3(0.0);
  // Each step samples a point, in w, and then beside it along each axis.
  vec4 samples = vec4(0.0), turn = vec4(0.0, 0.0, 0.0, 1.0);
  float spread = 1e-3 * limit + 2e-5 * length(p);
  int index = rmZero;
  do {
    vec2 field = rmGroups(p + walked + spread * turn.xyz, groups, overRelaxation);
    if (index == 0) {
      first = field;
      limit = min(limit, rmExactField);
    }
    samples += turn * (field.x - samples);
    if (turn.z > 0.0) walked = rmWalkOn(walked, samples.w, (samples.xyz - samples.w) / spread);
    rmDistance = max(first.x, min(length(walked), limit));
    if (min(limit - rmDistance, samples.w) <= RM_WALK_TOLERANCE * limit) break;
    turn = turn.wxyz;
  } while (++index < 4 * RM_WALK_STEPS);
  return first;
}
