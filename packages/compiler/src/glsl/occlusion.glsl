// What the field tells along a surface's normal: how open the point is to the sky, and whether it is smooth around there.

// A corner rolls a ball of this many patch radii along each side of its surface. If the field at the ball's centre is
// its radius, the one is all empty and the other all solid, so no bump, crease or hole of more than about half a pixel
// lies between this corner and the next. The field may be off by this share.
const float RM_BALL_RADIUS = 2.0, RM_BALL_FIT = 0.08;

// Returns the openness, which is 1 unless `isWanted` is, and then 1 if the balls don't fit. One loop serves both, since
// each call of the field is another copy of the scene.
vec2 rmProbeNormal(vec3 p, RmPoint point, float isWanted, float rollsBalls) {
  float radius = RM_BALL_RADIUS * point.patchRadius, top = max(rmOcclusionStart + 4.0 * rmOcclusionSpacing, radius);
  int groups = RM_COSTLY ? rmSpanOf(rmBeam(p + top * point.meanNormal, vec3(0.0), vec2(top, 0.0), 0.0)).groups : -1;
  // Samples 6 and 5 are the balls, and 4 down to 0 the heights of the occlusion.
  float index = 5.0 + 2.0 * rollsBalls, lowest = 5.0 - (RM_OCCLUSION ? 5.0 * isWanted : 0.0) + float(rmZero);
  float hidden = 0.0, misfit = 0.0;
  if (index > lowest) do {
    float isBall = step(5.0, --index);
    float height = mix(rmOcclusionStart + index * rmOcclusionSpacing, (11.0 - 2.0 * index) * radius, isBall);
    vec3 above = p + height * point.meanNormal;
    float planes = rmPlanes(above), field = min(planes, rmMeasure(above, groups, 0.0, (1.0 - isBall) * height).x);
    misfit = max(misfit, isBall * abs(field - height * point.slope));
    hidden = (1.0 - isBall) * (rmOcclusionDecay * hidden + rmOcclusion(point.gain * min(planes, rmDistance), height));
    // From the top down: each sample's sphere holds those below it, so if the first is empty, they all are.
    if (!RM_PLAIN) index *= max(isBall, step(0.002 * height, hidden));
  } while (index > lowest);
  float openness = mix(rmOcclusionDarkest, 1.0, clamp(1.0 - rmOcclusionStrength * hidden, 0.0, 1.0));
  return vec2(RM_OCCLUSION ? openness : 1.0, 1.0 - step(misfit, RM_BALL_FIT * radius * point.slope));
}
