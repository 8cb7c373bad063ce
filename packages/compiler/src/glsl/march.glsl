// Sphere tracing, with closed-form planes and with boxes around everything else. It needs no surface and no light.

// A step may pass the field by sqrt(this * a bulge's radius * a pixel), and cut at most a sixteenth of a pixel off it.
const float RM_OVER_RELAXATION = 0.5;
// Unless the scene limits its steps, a ray that has used them up goes on for this many, each a little longer in pixels
// than the one before. That carries it a thousand times as far from the eye, and what still stops it counts as a hit.
const float RM_EXTRA_STEPS = RM_LIMITS_STEPS ? 0.0 : 600.0, RM_HURRY = 0.02;

struct RmHit {
  float isShape; // 0 for a plane
  float isExit; // 1 where a ray inside glass meets the glass's own surface
  vec3 normal; // a plane's
  int groups; // that the ray came near
  float steps; // negative if they ran out
  float clear; // the share of its way that the ray went with nothing within the lookout
  float miss; // its nearest miss on the way, in pixels
  float last; // how near it was to a shape when it met a plane, in pixels
  float halo; // its nearest miss, in units
};

// How near a miss a ray must notice, in pixels: past a tile's diagonal, or past what smoothing an edge reads.
float rmLookoutOf(RmRay ray) {
  return 5.0 / 3.0 + 4.0 / 3.0 * ray.stride;
}

// Only a glow needs a ray to know the true distance.
vec2 rmSight(vec3 p, int groups, float overRelaxation) {
  return RM_GLOW ? rmMeasure(p, groups, overRelaxation, rmGlowRadius) : rmGroups(p, groups, overRelaxation);
}

// The distance to what would stop a ray, a safe step, and 1 if that is the way out of glass. Inside glass it is the
// nearer of the glass's own surface and of whatever else is in there.
vec3 rmObstacle(vec3 p, int groups, float overRelaxation, float inside) {
  if (!RM_GLASS) return vec3(rmSight(p, groups, overRelaxation), 0.0);
  vec3 nearest = vec3(RM_NOWHERE, RM_NOWHERE, 0.0);
  float isExit = inside;
  do {
    rmGlassOffset = (inside - isExit) * RM_NOWHERE;
    vec2 field = rmSight(p, groups, overRelaxation);
    field = mix(field, -field.x * vec2(1.0, rmSlowestPace), isExit);
    nearest = vec3(min(nearest.xy, field), mix(nearest.z, isExit, step(field.x, nearest.x)));
  } while (rmMarchesSolids > 0.0 && --isExit >= float(rmZero));
  return nearest;
}

// Follows the ray from `start`, and sets rmTravelled.
RmHit rmMarch(RmRay ray, float start) {
  vec4 plane = rmFirstPlane(rmOrigin, rmHeading);
  float lookout = rmLookoutOf(ray), end = min(plane.w, rmFar), budget = rmMaxSteps + RM_EXTRA_STEPS;
  RmSpan span = rmSpanOf(rmBeam(rmOrigin, rmHeading, lookout * ray.pixel + vec2(rmGlowRadius, 0.0), end));

  float t = min(max(span.enter, start), span.leave), clear = min(span.enter, end);
  float gap = RM_NOWHERE, pixels = RM_NOWHERE, steps = 0.0, isExit = 0.0;
  float tBefore = t, gapBefore = RM_NOWHERE, pixelsBefore = RM_NOWHERE;
  float nearest = RM_NOWHERE, miss = RM_WIDEST_MISS, halo = RM_NOWHERE, distanceBefore = RM_NOWHERE;
  // A bounced ray starts out near the surface that it leaves. That is neither a hit nor a miss.
  float leaving = ray.bounced;
  // An eye inside a solid sees out of it, as it would out of a mesh. The ray is free once it is a pixel outside.
  float escaping = step(t + ray.bounced, RM_HOSTED ? 1.001 * rmNear / dot(ray.direction, rmAhead) : 0.0);
  if (span.enter <= span.leave) {
    while (true) {
      float pixel = ray.pixel.x + ray.pixel.y * t;
      vec3 field = rmObstacle(rmOrigin + t * rmHeading, span.groups, sqrt(RM_OVER_RELAXATION * pixel), ray.inside);
      gap = field.x;
      isExit = field.z;
      pixels = gap / pixel;
      nearest = min(nearest, pixels);
      escaping *= step(pixels, min(steps, 1.0));
      pixels = max(pixels, (escaping - 0.5) * RM_NOWHERE);
      steps++;

      float approaching = rmUnless(gapBefore, gap);
      if (RM_BOUNCES > 1) {
        leaving *= max(step(approaching, 0.0), step(steps, 1.0));
        pixels += leaving * step(0.0, gap) * RM_WIDEST_MISS;
      }
      miss = min(miss, pixelsBefore + approaching);
      if (RM_GLOW) halo = min(halo, distanceBefore + approaching + escaping * RM_NOWHERE);
      clear = max(clear, t - rmUnless(lookout, nearest));
      if (min(min(pixels - rmHitThreshold, span.leave - t), budget - steps) <= 0.0) break;

      tBefore = t;
      gapBefore = gap;
      if (RM_GLOW) distanceBefore = rmDistance;
      pixelsBefore = pixels;
      // Over-relaxation fades with distance, so that the last two samples pin down the surface.
      float excess = max(field.y - abs(gap), 0.0);
      float stride = abs(field.y) - excess * gap / (excess + abs(gap) + 1e-20);
      if (RM_GLOW) stride *= 0.5 + 0.5 * step(rmGlowRadius, gap);
      float fewestPixels = max(escaping + (RM_BOUNCES > 1 ? 0.1 : 0.0), RM_HURRY * (steps - rmMaxSteps));
      t = min(t + max(stride, fewestPixels * pixel), span.leave);
    }
  }

  float ranOut = step(budget, steps) * (1.0 - step(pixels, rmHitThreshold)) * (1.0 - step(span.leave, t));
  float touches = step(pixels, rmHitThreshold) * step(steps, budget) + (RM_LIMITS_STEPS ? 0.0 : ranOut);
  // Past the surface, go back to where the field crossed 0; or by its value, if that was the first sample.
  float overshoot = max(-gap, 0.0);
  float back = mix(overshoot * (t - tBefore) / (abs(gapBefore) + overshoot + 1e-20), overshoot, step(steps, 1.0));
  rmTravelled = min(max(t - back, 0.0) + rmUnless(1.0, touches), end);
  // A ray that a plane stops may have been at its nearest just then.
  if (RM_GLOW) halo = min(halo, rmDistance + rmUnless(1.0, steps) + touches * RM_NOWHERE);
  float last = min(pixels + touches * RM_NOWHERE, RM_WIDEST_MISS);
  clear = max(clear, end - rmUnless(lookout, nearest) - ranOut * RM_NOWHERE);
  clear = min(clear / max(rmTravelled, 1e-9), 1.0);
  return RmHit(touches, touches * isExit, plane.xyz, span.groups, mix(steps, -1.0, ranOut), clear, miss, last, halo);
}
