// Marches a ray through the clouds, and adds up the light that they scatter along it.

// What the clouds on a ray add, and what they leave of whatever is behind them.
struct RmVeil {
  vec3 light;
  float through;
  float haze; // the fog in front of them, weighted as their light is
  float finest; // their least softness, in samples
};

// The mean distance of what rmCrossClouds last saw.
float rmCloudDistance;

const float RM_CLOUD_LIGHT_STEPS = 32.0, RM_CLOUD_STEPS = 160.0;

// The optical depth of the clouds between a point and a light, blurred over `blur.x + blur.y * t`.
float rmCloudsToward(vec3 p, vec3 toLight, float reach, vec2 blur) {
  // The shortest step, as a share of the softness.
  const float SHORTEST = 0.7;
  RmSpan span = rmCloudSpan(rmBeam(p, toLight, 0.5 * blur, reach));
  float t = span.enter, run = float(rmZero), depth = 0.0, steps = 0.0, isGoing;
  RmMedium before = RM_CLEAR_AIR;
  if (span.enter < span.leave) do {
    RmMedium medium = rmMediumAt(p + t * toLight, blur.x + blur.y * t);
    depth += rmOpticalDepth(before, medium, run);
    before = medium;
    isGoing = min(min(span.leave - t, 4.0 * RM_OPAQUE - depth), RM_CLOUD_LIGHT_STEPS - ++steps);
    run = min(max(medium.stride, (SHORTEST + 0.004 * steps * steps) * medium.softness), span.leave - t);
    t += run + 1e-6 * t;
  } while (isGoing > 0.0);
  return depth;
}

// The light that the cloud at `p` sends back along `direction`, for each unit of light that it takes away.
vec3 rmScattered(vec3 p, vec3 direction, float isWanted) {
  // Light that has been scattered many times goes this much deeper, and comes out in all directions.
  const float DEEPER = 0.15, SCATTERED_OFTEN = 0.5, SCATTERED_ONCE = 0.62, FORWARD = 0.65, FORWARD_SHARE = 0.3;
  // Scattering blurs a shadow by this share of the way that it falls.
  const float SPREAD = 0.5;
  RmSurface surface = rmCloudSurfaceAt(p);
  rmLooksPaint(surface, p, 0.0);
  vec3 light = rmAmbient;
  int index = rmZero;
  if (RM_LIGHTS > 0) do {
    RmLight lamp = rmLightAt(index, p);
    float reach = isWanted * lamp.reach;
    float depth = rmCloudsToward(p, lamp.toLight, reach, vec2(0.0, SPREAD));
    float phase = mix(1.0, rmPhase(dot(direction, lamp.toLight), FORWARD), FORWARD_SHARE);
    // A solid's shadow is as soft as the cloud, so that no step passes over its edge.
    lamp.k = min(lamp.k, 8.0);
    float lit = RM_SOLIDS ? rmShadow(p, lamp, reach * lamp.casts, RM_NOWHERE, 0.0).x : 1.0;
    light += lamp.color * (lit * (SCATTERED_ONCE * phase * exp(-depth) + SCATTERED_OFTEN * exp(-DEEPER * depth)));
  } while (++index < RM_LIGHTS);
  return surface.color * light + surface.emission;
}

// Follows the present ray as far as `end`.
RmVeil rmCrossClouds(RmRay ray, float end) {
  // Within a cloud, the shortest step is this share of its softness, and the longest takes away this optical depth.
  const float SHORTEST = 0.45, THICKEST = 0.9;
  RmVeil veil = RmVeil(vec3(0.0), 1.0, 0.0, RM_WIDEST_MISS);
  RmSpan span = rmCloudSpan(rmBeam(rmOrigin, rmHeading, vec2(0.0), end));
  float t = span.enter, run = 0.0, total = 0.0, steps = float(rmZero), distances = 0.0;
  RmMedium before = RM_CLEAR_AIR;
  if (span.enter < span.leave) do {
    // Clear air needs no light, so it is crossed in a loop of its own.
    float depth, from, pixel;
    RmMedium medium, start;
    do {
      from = t;
      t = min(t + run, span.leave);
      start = before;
      before = medium = rmMediumAt(rmOrigin + t * rmHeading, 0.0);
      depth = rmOpticalDepth(start, medium, t - from);
      pixel = ray.pixel.x + ray.pixel.y * t;
      float hurry = 1.0 + 0.5 * total + (++steps) * steps / 1000.0;
      float longest = hurry * THICKEST / (medium.density + 1e-6) + rmUnless(0.0, medium.depth);
      run = max(min(medium.stride, longest), hurry * max(SHORTEST * medium.softness, pixel));
    } while (min(min(1e-4 - depth, span.leave - t), RM_CLOUD_STEPS - steps) > 0.0);

    // The light is taken where the stretch is at its thickest, as far as the eye sees into it.
    float share = veil.through * (1.0 - exp(-depth)), place = 0.5 + 0.25 * clamp(medium.depth - start.depth, -1.0, 1.0) * step(start.depth, 1.0);
    float at = mix(from, t, place);
    float haze = rmHaze(at);
    veil.light += share * (1.0 - haze) * rmScattered(rmOrigin + at * rmHeading, rmHeading, step(1e-4, depth));
    veil.haze += share * haze;
    veil.finest = min(veil.finest, medium.softness / (pixel * ray.stride) + rmUnless(0.01, share * (1.0 - haze)));
    veil.through -= share;
    distances += share * at;
    total += depth;
  } while (min(min(RM_OPAQUE - total, span.leave - t), RM_CLOUD_STEPS - steps) > 0.0);
  rmCloudDistance = distances / max(1.0 - veil.through, 1e-6);
  return veil;
}
