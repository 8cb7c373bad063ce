// An environment map as the room. `rmPrefiltered` reads it as three has blurred it for each roughness.

vec3 rmRoomRadiance(vec3 ray, float roughness) {
  return rmPrefiltered(ray, roughness) + rmGivenAmbient;
}

vec3 rmRoomIrradiance(vec3 normal) {
  return rmRoomRadiance(normal, 1.0);
}

// A mirrored ray spreads by about twice the roughness squared.
void rmMapRoomEnvironment(inout vec3 light, vec3 ray, float blur) {
  light = rmPrefiltered(ray, sqrt(0.5 * blur));
}
