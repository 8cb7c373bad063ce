// Sphere tracing, with closed-form planes and with boxes around everything else.

// A step may pass the field by sqrt(this * a bulge's radius * a pixel), and cut at most a sixteenth of a pixel off it.
const float RM_BOLDNESS = 0.5;

struct RmHit {
  float isShape; // 0 for a plane
  vec3 normal; // a plane's
  int groups; // that the ray came near
  float steps; // negative if they ran out
  float clear; // how far the ray went with nothing within the lookout
  float miss; // its nearest miss on the way, in pixels
  float last; // how near it was to a shape when it met a plane, in pixels
  float halo; // its nearest miss, in units
};

RmHit rmMarch(RmRay ray, float start) {
  vec4 plane = rmFirstPlane(rmOrigin, rmHeading);
  float lookout = rmLookout, end = min(plane.w, rmFar);
  RmSpan span = rmSpanOf(rmBeam(rmOrigin, rmHeading, lookout * ray.pixel + vec2(rmGlowRadius, 0.0), end));

  float t = min(max(span.enter, start), span.leave), clear = min(span.enter, end);
  float gap = RM_NOWHERE, pixels = RM_NOWHERE, steps = 0.0;
  float tBefore = t, gapBefore = RM_NOWHERE, pixelsBefore = RM_NOWHERE;
  float nearest = RM_NOWHERE, miss = RM_WIDEST_MISS, halo = RM_NOWHERE;
  // A bounced ray starts out near the surface that it leaves. That is neither a hit nor a miss.
  float leaving = ray.bounced;
  if (span.enter <= span.leave) {
    while (true) {
      float pixel = ray.pixel.x + ray.pixel.y * t;
      vec2 field = rmGroups(rmOrigin + t * rmHeading, span.groups, sqrt(RM_BOLDNESS * pixel));
      if (RM_GLASS) field = mix(field, -field.x * vec2(1.0, rmSlowestPace), ray.inside);
      gap = field.x;
      pixels = gap / pixel;
      steps++;

      float approaching = rmUnless(gapBefore, gap);
      if (RM_BOUNCES > 1) {
        leaving *= max(step(approaching, 0.0), step(steps, 1.0));
        pixels += leaving * step(0.0, gap) * RM_WIDEST_MISS;
      }
      miss = min(miss, pixelsBefore + approaching);
      if (RM_GLOW) halo = min(halo, gapBefore + approaching);
      nearest = min(nearest, pixels);
      clear = max(clear, t - rmUnless(lookout, nearest));
      if (min(min(pixels - rmHitThreshold, span.leave - t), rmMaxSteps - steps) <= 0.0) break;

      tBefore = t;
      gapBefore = gap;
      pixelsBefore = pixels;
      // The bolder part of a step fades with distance, so that the last two samples pin down the surface.
      float bold = max(field.y - gap, 0.0);
      float stride = field.y - bold * gap / (bold + gap);
      if (RM_GLOW) stride *= 0.5 + 0.5 * step(rmGlowRadius, gap);
      if (RM_BOUNCES > 1) stride = max(stride, 0.1 * pixel);
      t = min(t + stride, span.leave);
    }
  }

  float touches = step(pixels, rmHitThreshold) * step(steps, rmMaxSteps);
  // Past the surface, go back to where the field crossed 0; or by its value, if that was the first sample.
  float overshoot = max(-gap, 0.0);
  float back = mix(overshoot * (t - tBefore) / (gapBefore + overshoot), overshoot, step(steps, 1.0));
  rmTravelled = min(max(t - back, 0.0) + rmUnless(1.0, touches), end);
  float ranOut = (1.0 - touches) * (1.0 - step(span.leave, t));
  float last = min(pixels + touches * RM_NOWHERE, RM_WIDEST_MISS);
  clear = max(clear, end - rmUnless(lookout, nearest) - ranOut * RM_NOWHERE);
  return RmHit(touches, plane.xyz, span.groups, mix(steps, -1.0, ranOut), clear, miss, last, halo);
}
