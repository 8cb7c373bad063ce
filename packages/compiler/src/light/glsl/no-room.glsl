// No room: a host that has no environment, where only its lights and the scene's own `ambient` count.

vec3 rmRoomRadiance(vec3 ray, float roughness) {
  return rmGivenAmbient;
}

vec3 rmRoomIrradiance(vec3 normal) {
  return rmGivenAmbient;
}
