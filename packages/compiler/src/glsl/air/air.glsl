// The look that lets clouds and light shafts into a ray's path.

// What lies between the eye and the first surface. Like fog, it is laid over the picture after tone mapping.
RmVeil rmFirstVeil;
vec4 rmFirstShafts;
float rmFirstCloudDistance;

void rmAirTravel(inout RmPath path, inout RmHit hit) {
  float end = min(rmTravelled, rmFar);
  RmVeil veil = RmVeil(vec3(0.0), 1.0, 0.0, RM_WIDEST_MISS);
  if (RM_CLOUDS) veil = rmCrossClouds(path.ray, end);
  // A cloud whose edge is narrower than a tile may have wisps that pass between its corners.
  hit.miss *= 1.0 - rmIsCorner(path.ray) * step(veil.finest, 1.0);
  if (path.ray.bounced > 0.0) {
    path.light += path.through * (veil.light + veil.haze * rmSky(rmHeading));
    path.through *= veil.through;
    return;
  }
  rmFirstVeil = veil;
  rmFirstCloudDistance = rmCloudDistance;
  if (RM_SHAFTS) rmFirstShafts = rmCrossDust(end, rmCloudDistance, veil.through);
}

// Clouds shade what is under them.
void rmAirLamp(inout RmLight light, vec3 p) {
  // What a cloud scatters down lightens its shadow.
  const float DEEPER = 0.2;
  if (RM_CLOUDS) light.color *= exp(-DEEPER * rmCloudsToward(p, light.toLight, light.casts * light.reach, vec2(0.0, 2.0 / light.k)));
}

void rmAirDevelop(inout vec3 light, inout float haze, float halo) {
  if (RM_CLOUDS) {
    RmVeil veil = rmFirstVeil;
    float cover = max(1.0 - veil.through - veil.haze, 1e-6);
    // A host's meshes, and the lens, find a cloud where most of its light comes from.
    if (veil.through < mix(0.5, 0.999, step(rmFar, rmTravelled))) rmTravelled = min(rmTravelled, rmFirstCloudDistance);
    light = light * veil.through + cover * rmToneMap(veil.light * rmExposure / cover);
    haze = haze * veil.through + veil.haze;
  }
  if (RM_SHAFTS) {
    // Dust in shadow dims what is behind it, which is all that shows of a shaft against a pale sky.
    const float SCATTERED = 0.16, DIMMED = 0.9;
    float through = exp(-DIMMED * rmFirstShafts.a);
    vec3 shafts = 1.0 - exp(-SCATTERED * rmExposure * rmFirstShafts.rgb);
    light = light * through * (1.0 - shafts) + shafts;
    haze *= through * (1.0 - (RM_TRANSPARENT ? max(shafts.r, max(shafts.g, shafts.b)) : min(shafts.r, min(shafts.g, shafts.b))));
  }
}
