// The last pass: the ratios at the eight points of a span, from one march. Each vec4 holds every other point.

out uvec4 ratioBits;

// A hardness below 1. A higher one is left to the picture, since it would clip what has to be interpolated.
uniform float rmSoftness;

// Of the distance to the shapes. Samples this close are within 0.8 % of the narrowest miss between them.
const float RM_FINE_STEP = 0.25;
const vec4 RM_EVEN_POINTS = vec4(0.0, 2.0, 4.0, 6.0) / RM_SPAN_CELLS;
// One over the ratio in a full shadow.
const float RM_BLOCKED = 1e6;

float rmLeast(vec4 values) {
  return min(min(values.x, values.y), min(values.z, values.w));
}

// One over the ratio that a miss gives to some points. It is negative for those that come before it.
vec4 rmWidths(vec2 miss, vec4 points) {
  return (points - miss.x) * (miss.y > 0.0 ? 1.0 / miss.y : RM_BLOCKED / rmCell);
}

// The field falls by at most 1 for each 1 travelled, so nothing nearer than this can narrow a point's miss.
vec4 rmClear(vec2 here, vec4 points, vec4 widths) {
  return (here.y * widths - points + here.x) / max(widths - 1.0, 1e-3);
}

// In a shadow the ratio goes on below 0, by how deep the ray cut into the shape.
uvec4 rmEncode(vec4 widths, vec4 points, vec2 last) {
  vec4 shaded = clamp(last.y, -rmCell, 0.0) / max(points - last.x, rmCell);
  vec4 ratios = mix(1.0 / max(widths, 1e-6), shaded, greaterThan(widths, vec4(0.1 * RM_BLOCKED)));
  return uvec4(ivec4(min(ratios * rmSoftness, 1.0) * RM_UNIT + RM_UNIT + 0.5));
}

void main() {
  vec2 direction = rmDirection();
  float span = rmSpan();
  RmBracket bracket = rmBracketOf(span + 1.0);
  vec2 here = bracket.first, last = bracket.last;
  vec4 evens = rmAlong(span) + RM_EVEN_POINTS * vSteps.w, odds = evens + vSteps.w / RM_SPAN_CELLS;
  vec4 evenWidths = max(rmWidths(here, evens), rmWidths(last, evens));
  vec4 oddWidths = max(rmWidths(here, odds), rmWidths(last, odds));
  if (here.y <= 0.0) evenWidths = oddWidths = vec4(RM_BLOCKED);

  bool settled = last.y > 0.0 && rmLeast(RM_TOLERANCE * oddWidths - rmChord(bracket, odds)) > 0.0;
  float end = settled || here.y <= 0.0 ? 0.0 : min(last.x, odds.w);
  float longest = (last.x - here.x) / 2.9;
  for (int left = rmMostSteps; left > 0; left--) {
    float clear = rmLeast(min(rmClear(here, evens, evenWidths), rmClear(here, odds, oddWidths)));
    float along = here.x + max(max(clear, min(RM_FINE_STEP * here.y, longest)), rmShortestStep(left, end - here.x));
    if (along >= end || here.y <= 0.0) break;
    here = rmMissAt(direction, along);
    evenWidths = max(evenWidths, rmWidths(here, evens));
    oddWidths = max(oddWidths, rmWidths(here, odds));
  }
  ratioBits = rmEncode(evenWidths, evens, last) | rmEncode(oddWidths, odds, last) << 16;
}
