// What is asked of the field around a hit: its normal, its occlusion and its shadows.

// In pixels: wide enough for a sharp edge's normals to turn over one pixel, which smooths it.
const float RM_NORMAL_SPREAD = RM_PLAIN ? 0.1 : 0.45;
const float RM_SHADOW_STEPS = RM_PLAIN ? 400.0 : 96.0;
// As RM_BOLDNESS, against the penumbra's width.
const float RM_SHADOW_BOLDNESS = 0.4;

// Above 0 where a shadow has detail that may lie between the corners of a tile.
float rmDelicacy = 0.0;

float rmField(vec3 p, int groups) {
  return min(rmPlanes(p), rmGroups(p, groups, 0.0).x);
}

// The field's gradient, and the mean of the samples that it comes from.
vec4 rmSlope(vec3 p, RmHit hit, float pixel) {
  // Less than this would be lost in the rounding of p.
  float spread = max(RM_NORMAL_SPREAD * pixel, 2e-5 * length(p) + 1e-6);
  float isOpenPlane = (1.0 - hit.isShape) * step(1.0, hit.last);
  vec4 sum = vec4(isOpenPlane * 2.0 * spread * hit.normal, 0.0);
  vec3 axis = vec3(1.0, 0.0, 0.0);
  // Six samples, since a tetrahedron's four tilt the normal along a crease, where it then glints.
  int index = rmZero;
  if (isOpenPlane == 0.0) do {
    sum += vec4(axis, spread / 3.0) * rmField(p + spread * axis, hit.groups);
    axis = -axis.zxy;
  } while (++index < 6);
  return sum * (0.5 / spread);
}

// `gain` makes up for a field that a scale has flattened. It is 1 unless `isWanted` is.
float rmOpenness(vec3 p, vec3 normal, float gain, float isWanted) {
  if (!RM_OCCLUSION) return 1.0;
  float top = rmOcclusionStart + 4.0 * rmOcclusionSpacing;
  int groups = RM_COSTLY ? rmSpanOf(rmBeam(p + top * normal, vec3(0.0), vec2(top, 0.0), 0.0)).groups : -1;
  float hidden = 0.0, left = 5.0 * isWanted;
  // From the top down: each sample's sphere holds those below it, so if the first is empty, they all are.
  if (left > 0.0) do {
    left--;
    float height = rmOcclusionStart + left * rmOcclusionSpacing;
    hidden = rmOcclusionDecay * hidden + rmOcclusion(gain * rmField(p + height * normal, groups), height);
    if (!RM_PLAIN) left *= step(0.002 * height, hidden);
  } while (left > float(rmZero));
  return mix(rmOcclusionDarkest, 1.0, clamp(1.0 - rmOcclusionStrength * hidden, 0.0, 1.0));
}

// The penumbra is t / k wide, but never wider than `widest`. A `reach` of 0 finds no shadow.
float rmShadow(vec3 from, vec3 toLight, float start, float reach, float k, float widest) {
  if (!RM_SHADOWS) return 1.0;
  // How far along the surface a tile's corner answers for. Nothing in the fine pass.
  float patchRadius = (0.7 * rmStride - 0.7) * sqrt(max(dot(rmSpot.across, rmSpot.across), dot(rmSpot.up, rmSpot.up)));
  RmSpan span = rmSpanOf(rmBeam(from, toLight, vec2(patchRadius, 1.0 / k), reach));
  float t = max(span.enter, start), steps = float(rmZero), isGoing = span.leave - t;
  // It works on the squares of the shares, from the sample before and the slope that led to that.
  float least = 1.0, before = 0.0, run = 1.0, runBefore = 1.0, slopeBefore = 1.0;
  float gapBefore = 0.0, sharpest = RM_NOWHERE;
  if (isGoing > 0.0) do {
    float width = min(t / k, widest) + 1e-9;
    vec2 field = rmGroups(from + t * toLight, span.groups, sqrt(RM_SHADOW_BOLDNESS * width));
    float share = max(rmPenumbra(field.x, width, 1.0), 0.0), squared = share * share;
    // Where the samples turn upward, take the bottom of the parabola through the last three. Near a sharp edge
    // that is exact, so the shadow doesn't band with where the steps happen to fall.
    float slope = (squared - before) / run;
    float bend = max((slope - slopeBefore) / (run + runBefore), 1e-9), tilt = slopeBefore + bend * runBefore;
    float dip = max(before - 0.25 * tilt * tilt / bend, 0.7 * before) + rmUnless(max(slopeBefore, -slope), 0.0);
    least = min(least, min(squared, dip));

    // It nears a shape whose shadow may both reach into that patch, and have a penumbra that is narrower.
    sharpest = min(sharpest, max(field.x, width) + rmUnless(field.x, gapBefore));
    gapBefore = field.x;

    isGoing = min(min(share - 0.002, span.leave - t), RM_SHADOW_STEPS - ++steps);
    before = squared;
    slopeBefore = slope;
    runBefore = run;
    run = max(min((RM_PLAIN ? 0.5 : 1.0) * max(field.y, start + 0.15 * width), span.leave - t), 1e-6);
    t += run;
  } while (isGoing > 0.0);
  // In a deep shadow it has no need to say so: the lit corners around it do.
  rmDelicacy += max(min(patchRadius - sharpest, least - 0.05), 0.0);
  // A plane's share is least at the far end of the ray.
  float planes = rmPenumbra(rmPlanes(from + reach * toLight), min(reach / k, widest) + 1e-9, 1.0);
  return clamp(min(sqrt(least), planes + rmUnless(1e-9, reach)), 0.0, 1.0);
}
