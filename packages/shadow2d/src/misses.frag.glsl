// Finds the narrowest miss of one point in every few spans.

out uvec2 missBits;

// Of the distance to the shapes. Any longer, and two samples would say too little about what lies between them.
const float RM_BOLD_STEP = 0.7;

// Two samples fix the corner that would explain them both. This is where that corner would be missed most narrowly,
// or -1 if that is not between them or would not beat the ratio.
float rmLikelyMiss(vec2 before, vec2 after, float point, float ratio) {
  float gap = after.x - before.x;
  float foot = 0.5 * (gap + (before.y - after.y) * (before.y + after.y) / gap);
  float heightSquared = max(before.y * before.y - foot * foot, 0.0);
  float behind = point - before.x - foot;
  float along = before.x + foot - heightSquared / behind;
  bool promising = heightSquared < ratio * ratio * (heightSquared + behind * behind);
  return behind > 0.0 && along > before.x && along < after.x && promising ? along : -1.0;
}

// Follows a ray that has entered a shape down to its deepest. Interpolating from there to a ray that passes outside
// puts the shadow's edge in its right place between the two.
vec2 rmDeepest(vec2 direction, vec2 hit, float point) {
  float stride = RM_SHORTEST_STEP * rmFieldPlacement.w;
  for (int count = 0; count < rmMostSteps && hit.y <= 0.0 && hit.y > -rmCell && hit.x < point; count++) {
    vec2 next = rmMissAt(direction, min(hit.x + stride, point));
    if (next.y >= hit.y) break;
    hit = next;
    stride *= 1.5;
  }
  return hit;
}

// Improves on the best miss so far, looking from here to the end.
vec2 rmSearch(vec2 direction, vec2 here, float end, float point, vec2 best) {
  float ratio = rmRatio(best, point);
  for (int left = rmMostSteps; left > 0; left--) {
    // The field falls by at most 1 for each 1 travelled, so nothing nearer than this can beat the ratio.
    float clear = max((here.y - ratio * (point - here.x)) / (1.0 - ratio), 0.0);
    if (here.x + clear >= end) break;
    float stride = max(max(clear, RM_BOLD_STEP * here.y), rmShortestStep(left, end - here.x));
    vec2 next = rmMissAt(direction, min(here.x + stride, end));
    if (rmRatio(next, point) < ratio) best = next;
    if (next.y <= 0.0) break;
    float likely = rmLikelyMiss(here, next, point, ratio);
    if (likely >= 0.0) {
      vec2 between = rmMissAt(direction, likely);
      if (rmRatio(between, point) < rmRatio(best, point)) best = between;
      if (between.y <= 0.0) break;
    }
    ratio = rmRatio(best, point);
    here = next;
  }
  return rmDeepest(direction, best, point);
}

void main() {
  vec2 direction = rmDirection();
  float point = rmAlong(rmSpan());
  vec2 first, best;
  float end = point;
  if (rmEarlierStride == 0.0) {
    best = first = rmMissAt(direction, 0.0);
  } else {
    RmBracket bracket = rmBracketOf(rmSpan());
    vec2 last = bracket.last;
    first = bracket.first;
    best = last.x <= point && (last.y <= 0.0 || rmRatio(last, point) < rmRatio(first, point)) ? last : first;
    bool settled = last.y > 0.0 && rmChord(bracket, vec4(point)).x * rmRatio(best, point) < RM_TOLERANCE;
    end = settled ? 0.0 : min(last.x, point);
  }
  // At 1 or more the point is nearer to the light than any shape is.
  if (best.y > 0.0 && rmRatio(best, point) < 1.0) best = rmSearch(direction, first, end, point, best);
  missBits = floatBitsToUint(best);
}
