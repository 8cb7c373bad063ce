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
  rmLooksEnvironment(light, ray, blur);
  return light;
}
