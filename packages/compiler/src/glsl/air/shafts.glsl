// Light shafts: what dust scatters toward the eye where a light reaches it.

// A ray crosses the dust in this many steps, and near a solid's shadow in steps that are this many times as fine.
const float RM_SHAFT_STEPS = 20.0, RM_SHAFT_FINENESS = 5.0;

// How widely the way from a point to a light clears the solids, up to `widest`. That is the distance to their shadow.
float rmSolidsToward(vec3 p, RmLight light, float widest) {
  // A way that clears by less than this is blocked, so that the shortest step can't pass through a thin wall.
  float grazing = 0.1 * widest / RM_SHAFT_FINENESS;
  RmSpan span = rmSpanOf(rmBeam(p, light.toLight, vec2(widest, 0.0), light.casts * light.reach));
  float t = span.enter, least = widest + grazing, stepsLeft = 64.0 + float(rmZero);
  if (span.enter < span.leave) do {
    vec2 field = rmGroups(p + t * light.toLight, span.groups, 0.0);
    least = min(least, field.x);
    t += max(field.y, 2.0 * grazing);
  } while (min(min(least - grazing, span.leave - t), --stepsLeft) > 0.0);
  return max(least - grazing, 0.0);
}

// How much dust there is in a unit at `p`. A sun's thins out toward the edge of its ball, and a lamp's away from the lamp.
float rmDustAt(vec3 p, RmLight light, float isLamp) {
  vec4 ball = rmDust;
  float inBall = max(1.0 - dot(p - ball.xyz, p - ball.xyz) / (ball.w * ball.w), 0.0);
  return mix(inBall * inBall / ball.w, 1.0 / (rmUnit + 0.5 * light.reach * light.reach / rmUnit), isLamp);
}

// What the dust sends along the present ray of one light's light, as far as `end`, and then how much of a sun's dust is
// in shadow. Past `cloudDistance`, only the share `behindClouds` of either shows.
vec4 rmCrossDustOf(int index, float end, float cloudDistance, float behindClouds) {
  // No shadow in the dust has an edge narrower than the angle SHARPEST.
  const float FORWARD = 0.3, BRIGHTEST_LAMP = 4.0, SHARPEST = 0.005;
  // Steps are even in the angle under which they are seen from a focus (Kulla and Fajardo, 2012). That is a lamp, near
  // which its light changes fastest, or else the middle of the sunlit dust.
  float isLamp = float(rmHasPlace(index));
  RmLight light = rmLightAt(index, rmOrigin);
  vec4 ball = rmDust, sum = vec4(0.0), before = sum;
  vec3 toFocus = mix(ball.xyz - rmOrigin, light.toLight * light.reach, isLamp);
  float middle = dot(toFocus, rmHeading), aside = length(toFocus - middle * rmHeading);
  float halfChord = mix(sqrt(max(ball.w * ball.w - aside * aside, 0.0)), end + abs(middle), isLamp);
  float spread = mix(ball.w, aside + 0.1 * rmUnit, isLamp);
  vec2 ends = clamp(middle + vec2(-halfChord, halfChord), 0.0, end), angles = atan((ends - middle) / spread);
  float turn = tan((angles.y - angles.x) / RM_SHAFT_STEPS), t = ends.x, run = float(rmZero), across = 1.0, clearanceBefore = 0.0, isGoing;
  float stepsLeft = 1.5 * RM_SHAFT_STEPS * RM_SHAFT_FINENESS;
  if (turn > 1e-5) do {
    vec3 p = rmOrigin + t * rmHeading;
    light = rmLightAt(index, p);
    float cosine = dot(rmHeading, light.toLight), sine = sqrt(max(1.0 - cosine * cosine, 1e-4));
    float past = t - middle, longest = turn * (spread * spread + past * past) / max(spread - turn * past, 0.2 * spread);
    float blur = SHARPEST * (rmUnit + t);
    float widest = max(longest * sine, blur);
    float clearance = RM_SOLIDS ? rmSolidsToward(p, light, widest) : widest;
    float amount = rmDustAt(p, light, isLamp) * (1.0 - rmHaze(t)) * mix(1.0, behindClouds, smoothstep(-longest, longest, t - cloudDistance));
    float open = RM_CLOUDS ? exp(-rmCloudsToward(p, light.toLight, light.reach, vec2(2.0 * widest, 0.0))) : 1.0;
    vec4 here = amount * vec4(min(light.color, BRIGHTEST_LAMP) * (open * rmPhase(cosine, FORWARD)), open);

    // All within a sample's clearance is lit, so two of them tell where a shadow's edge lies in the step between.
    float lit = min((clearance + clearanceBefore) / across, 1.0);
    sum += 0.5 * run * lit * vec4(here.rgb + before.rgb, -2.0 * here.a) + vec4(0.0, 0.0, 0.0, run * amount);
    before = here;
    clearanceBefore = clearance;
    isGoing = ends.y - t;
    run = min(min(max(clearance, longest / RM_SHAFT_FINENESS) / sine, longest), isGoing);
    across = max(run * sine, blur);
    t += run + 1e-6 * t;
  } while (min(isGoing, --stepsLeft) > 0.0);
  return vec4(sum.rgb, (1.0 - isLamp) * sum.a);
}

vec4 rmCrossDust(float end, float cloudDistance, float behindClouds) {
  vec4 sum = vec4(0.0);
  int index = rmZero;
  if (RM_LIGHTS > 0) do sum += rmCrossDustOf(index, end, cloudDistance, behindClouds); while (++index < RM_LIGHTS);
  return rmShafts * sum;
}
