// Light shafts: what dust scatters toward the eye where a light reaches it.

const float RM_SHAFT_STEPS = 24.0;

// The least clearance of the way from a point to a light, in `width`s, from 0 to 1.
float rmSolidsToward(vec3 p, RmLight light, float width) {
  RmSpan span = rmSpanOf(rmBeam(p, light.toLight, vec2(width, 0.0), light.casts * light.reach));
  float t = span.enter, least = width, steps = float(rmZero);
  if (span.enter < span.leave) do {
    vec2 field = rmGroups(p + t * light.toLight, span.groups, 0.0);
    least = min(least, field.x);
    t += max(field.y, 0.3 * width);
  } while (min(min(least - 0.15 * width, span.leave - t), 64.0 - ++steps) > 0.0);
  return clamp((least / width - 0.15) / 0.85, 0.0, 1.0);
}

// The light that the dust sends along the present ray, as far as `end`, and then how much of that dust is in shadow.
// Past `cloudDistance`, only the share `behindClouds` of either shows.
vec4 rmCrossDust(RmRay ray, float end, float cloudDistance, float behindClouds) {
  const float FORWARD = 0.45, BRIGHTEST_LAMP = 4.0;
  vec4 dust = rmDust, sum = vec4(0.0);
  int index = rmZero;
  if (RM_LIGHTS > 0) do {
    // Samples are spread evenly in the angle under which they are seen from a focus (Kulla and Fajardo, 2012). That is
    // a lamp, near which its light changes fastest, or else the middle of the sunlit dust.
    float isLamp = float(rmHasPlace(index));
    RmLight light = rmLightAt(index, rmOrigin);
    vec3 toFocus = mix(dust.xyz - rmOrigin, light.toLight * light.reach, isLamp);
    float middle = dot(toFocus, rmHeading), aside = length(toFocus - middle * rmHeading);
    float halfChord = mix(sqrt(max(dust.w * dust.w - aside * aside, 0.0)), end + abs(middle), isLamp);
    float spread = mix(dust.w, aside + 0.1 * rmUnit, isLamp);
    vec2 angles = atan((clamp(middle + vec2(-halfChord, halfChord), 0.0, end) - middle) / spread);
    float turn = (angles.y - angles.x) / RM_SHAFT_STEPS, steps = float(rmZero);
    if (turn > 0.0) do {
      float slope = tan(angles.x + (steps + 0.5) * turn), t = middle + spread * slope, run = spread * turn * (1.0 + slope * slope);
      vec3 p = rmOrigin + t * rmHeading;
      light = rmLightAt(index, p);
      float cosine = dot(rmHeading, light.toLight);
      // A shadow's edge is as wide as a step is long across it, so that the steps show as no bands.
      float width = max(run * sqrt(max(1.0 - cosine * cosine, 0.0)), 2.0 * RM_TILE * (ray.pixel.x + ray.pixel.y * t));
      float lit = RM_SOLIDS ? rmSolidsToward(p, light, width) : 1.0;
      if (RM_CLOUDS) lit *= exp(-rmCloudsToward(p, light.toLight, light.reach, RmMedium(-1.0, 0.5 * width, 0.0, 0.0)));
      float thinning = max(1.0 - dot(p - dust.xyz, p - dust.xyz) / (dust.w * dust.w), 0.0);
      float amount = run * mix(thinning * thinning / dust.w, 0.25 / rmUnit, isLamp) * (1.0 - rmHaze(t));
      amount *= mix(1.0, behindClouds, smoothstep(-run, run, t - cloudDistance));
      sum += amount * vec4(min(light.color, BRIGHTEST_LAMP) * (lit * rmPhase(cosine, FORWARD)), (1.0 - isLamp) * (1.0 - lit));
    } while (++steps < RM_SHAFT_STEPS);
  } while (++index < RM_LIGHTS);
  return rmShafts * sum;
}
