// Soft shadows: the least share of the penumbra's width by which a ray toward the light clears any shape.

// The shortest steps cross the default range in 600. A ray that needs more is hugging a surface, and counts as blocked.
const float RM_SHADOW_STEPS = 1200.0;
// As RM_OVER_RELAXATION, against the penumbra's width.
const float RM_SHADOW_OVER_RELAXATION = 0.4;
// The shortest step, as a share of that width.
const float RM_SHADOW_STRIDE = 0.15;
// A penumbra that is wider than this share of the way so far changes too fast for rmDip, and takes shorter steps.
const float RM_WIDEST_STEPPED = 0.2;
// Distances are measured out to this many times the darkest so far. From any less, rmDip could dip below that.
const float RM_MEASURED = 1.2;
// Less light than this share is none.
const float RM_DARK = 0.002;

// The bottom of the parabola through three squared shares, where the middle one is the least. Near a sharp edge that is
// exact, so the shadow doesn't band with where the steps happen to fall. `slopes` lead to the middle one and from it.
float rmDip(float middle, vec2 slopes, vec2 runs) {
  const float DEEPEST = 0.7;
  float bend = max((slopes.y - slopes.x) / (runs.x + runs.y), 1e-9), tilt = slopes.x + bend * runs.x;
  return max(middle - 0.25 * tilt * tilt / bend, DEEPEST * middle) + rmUnless(max(slopes.x, -slopes.y), 0.0);
}

// The penumbra is t / k wide, but never wider than `widest`, and a `reach` of 0 finds no shadow. Returns the share of
// the light that arrives, and then 1 if, within `patchRadius`, there may be light or shadow that this ray doesn't show.
vec2 rmShadow(vec3 from, RmLight light, float reach, float widest, float patchRadius) {
  if (!RM_SHADOWS) return vec2(1.0, 0.0);
  float k = light.k, start = 10.0 * light.bias;
  RmSpan span = rmSpanOf(rmBeam(from, light.toLight, vec2(patchRadius, 1.0 / k), reach));
  float t = max(span.enter, start), steps = float(rmZero), isGoing = span.leave - t;
  float least = 1.0, before = 0.0, slopeBefore = 1.0, gapBefore = 0.0;
  vec2 runs = vec2(1.0);
  // The most light that any point of the patch can get, and the narrowest penumbra that reaches it.
  float brightest = 1.0, sharpest = RM_NOWHERE;
  if (isGoing > 0.0) do {
    float width = min(t / k, widest) + 1e-9, perWidth = 1.0 / width, stepWidth = min(width, RM_WIDEST_STEPPED * t);
    vec2 field = rmMeasure(from + t * light.toLight, span.groups, sqrt(RM_SHADOW_OVER_RELAXATION * stepWidth), RM_MEASURED * width * sqrt(least));
    float share = max(rmDistance * perWidth, 0.0), squared = share * share;
    float slope = (squared - before) / runs.y;
    least = min(least, min(squared, rmDip(before, vec2(slopeBefore, slope), runs)));
    brightest = min(brightest, (field.x + patchRadius) * perWidth);
    sharpest = min(sharpest, max(field.x, width) + rmUnless(field.x, gapBefore));

    isGoing = min(min(brightest - RM_DARK, span.leave - t), RM_SHADOW_STEPS - ++steps);
    gapBefore = field.x;
    before = squared;
    slopeBefore = slope;
    float run = (RM_PLAIN ? 0.5 : 1.0) * max(abs(field.y) - width + stepWidth, start + RM_SHADOW_STRIDE * width);
    runs = vec2(runs.y, max(min(run, span.leave - t), 1e-6));
    t += runs.y;
  } while (isGoing > 0.0);
  least *= 1.0 - step(RM_SHADOW_STEPS, steps);

  // A penumbra that is wider than the patch shows at every corner. In the dark, only a ray that went deeper into a shape
  // than the patch is wide rules out a gap nearby.
  float hidesDetail = step(RM_DARK, brightest) * max(step(sharpest, patchRadius), step(least, 0.0));
  // A plane's share is least at the far end of the ray.
  float planes = rmPenumbra(rmPlanes(from + reach * light.toLight), min(reach / k, widest) + 1e-9, 1.0);
  return vec2(clamp(min(sqrt(least), planes + rmUnless(1e-9, reach)), 0.0, 1.0), hidesDetail);
}
