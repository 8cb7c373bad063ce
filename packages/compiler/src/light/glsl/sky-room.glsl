// The sky as the room. Paint takes its `ambient`, evenly from all sides.

// `widest` is the sky's mean over a hemisphere, weighted by the cosine. Its term for the kink at the horizon is fitted.
vec3 rmRoomRadiance(vec3 ray, float roughness) {
  vec3 up = rmSkyTop - rmSkyHorizon, down = rmSkyBottom - rmSkyHorizon;
  vec3 widest = rmSkyHorizon + (up - down) * (ray.y / 3.0) + (up + down) * (0.21 + 0.12 * ray.y * ray.y);
  return mix(rmSky(ray), widest, roughness * roughness);
}

vec3 rmRoomIrradiance(vec3 normal) {
  return RM_HOST_LIGHTS ? rmGivenAmbient : rmAmbient;
}
