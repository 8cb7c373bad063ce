// Reads an environment as three's PMREMGenerator has blurred it. `rmEnvironmentLevels` is the number of its last level.
#ifdef ENVMAP_TYPE_CUBE_UV
// Older releases of three lay the levels out in one flat texture, which their own chunk reads.
uniform sampler2D rmPrefilteredMap;
#else
uniform samplerCube rmPrefilteredMap;
#endif

vec3 rmPrefiltered(vec3 ray, float roughness) {
  ray = mat3(rmEnvironmentTurnX, rmEnvironmentTurnY, rmEnvironmentTurnZ) * ray;
#ifdef ENVMAP_TYPE_CUBE_UV
  return rmEnvironmentIntensity * textureCubeUV(rmPrefilteredMap, ray, roughness).rgb;
#else
  return rmEnvironmentIntensity * textureLod(rmPrefilteredMap, ray, rmEnvironmentLevels * roughness * (2.0 - roughness)).rgb;
#endif
}
