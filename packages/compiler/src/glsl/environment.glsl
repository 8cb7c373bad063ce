uniform sampler2D rmEnvironmentMap;

vec3 rmSky(vec3 ray) {
  return rmSkyHorizon + (rmSkyTop - rmSkyHorizon) * max(ray.y, 0.0) - (rmSkyBottom - rmSkyHorizon) * min(ray.y, 0.0);
}

// The share of the sky's colour. It reaches 1 at the far distance, so that the horizon has no hard edge.
float rmHaze(float travelled) {
  float left = 1.0 - clamp((travelled - rmFadeFrom) / (rmFar - rmFadeFrom), 0.0, 1.0);
  return 1.0 - (1.0 - rmFog(travelled, rmFogDensity)) * left * left;
}

void rmLooksEnvironment(inout vec3 light, vec3 ray, float blur);

// What a bounced ray sees when it meets nothing. `blur` is about the angle that it is smeared over.
vec3 rmEnvironment(vec3 ray, float blur) {
  vec3 light = rmSky(ray);
  vec2 place = 0.5 + vec2(0.5 * atan(ray.z, ray.x + 1e-9), asin(clamp(ray.y, -1.0, 1.0))) / 3.14159265;
  if (RM_ENVIRONMENT_MAP) light = textureLod(rmEnvironmentMap, place, log2(1.0 + blur * float(textureSize(rmEnvironmentMap, 0).y)) - 4.0).rgb;
  rmLooksEnvironment(light, ray, blur);
  return light;
}
