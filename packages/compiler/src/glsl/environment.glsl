uniform sampler2D rmEnvironmentMap;

vec3 rmSky(vec3 ray) {
  return rmSkyHorizon + (rmSkyTop - rmSkyHorizon) * max(ray.y, 0.0) - (rmSkyBottom - rmSkyHorizon) * min(ray.y, 0.0);
}

// The share of the sky's colour. It reaches 1 at the far distance, so that the horizon has no hard edge.
float rmHaze(float travelled) {
  float left = 1.0 - clamp((travelled - rmFadeFrom) / (rmFar - rmFadeFrom), 0.0, 1.0);
  return 1.0 - (1.0 - rmFog(travelled, rmFogDensity)) * left * left;
}

// A panel of light, `size` across as seen from a unit away, and brighter toward its top.
float rmPanel(vec3 ray, vec3 toward, vec2 size, float blur) {
  vec3 across = normalize(vec3(toward.z, 0.0, -toward.x));
  vec2 onPanel = vec2(dot(ray, across), dot(ray, cross(toward, across))) / max(dot(ray, toward), 1e-3);
  float outside = length(max(abs(onPanel) - 0.35 * size, 0.0)) - 0.15 * min(size.x, size.y);
  // It is far brighter than white, so only a squared ramp leaves its edge smooth on a screen.
  float within = smoothstep(-2.0 * blur, 2.0 * blur, -outside);
  return within * within * (0.3 + 0.7 * smoothstep(-0.6, 0.5, onPanel.y / size.y)) / (1.0 + 2.0 * blur);
}

// A room in the sky's colours. Its dark horizon draws a metal's outline on a light page, and the washes of ambient
// and of each lamp fill it in on a dark one.
vec3 rmRoom(vec3 ray, float blur) {
  float height = ray.y + 0.2 * ray.x + 0.12;
  float wall = smoothstep(-blur, blur, height), floorLit = smoothstep(0.05, 0.8, -height);
  float lowOnWall = 1.0 - smoothstep(0.0, 0.9, height);
  vec3 room = rmSky(ray) * (0.12 + 0.7 * lowOnWall) + rmAmbient * (0.06 + 0.6 * lowOnWall * lowOnWall);
  for (int index = 0; index < RM_LIGHTS; index++) {
    RmLight lamp = rmLightAt(index, -rmWorldOrigin);
    float wash = smoothstep(0.2, 1.0, dot(ray, lamp.toLight));
    room += 0.6 * wash * wash * lamp.color;
  }
  room *= mix(0.04 + 0.96 * floorLit, 1.0, wall);
  float key = rmPanel(ray, normalize(vec3(-0.7, 0.6, 0.55)), vec2(0.8, 0.7), blur);
  float strip = rmPanel(ray, normalize(vec3(0.9, 0.25, -0.2)), vec2(0.25, 1.4), blur);
  return room + key * vec3(5.0, 4.9, 4.7) + strip * vec3(2.6, 2.8, 3.2);
}

// What a bounced ray sees when it meets nothing. `blur` is about the angle that it is smeared over.
vec3 rmEnvironment(vec3 ray, float blur) {
  if (RM_STUDIO) return rmRoom(ray, blur);
  if (!RM_ENVIRONMENT_MAP) return rmSky(ray);
  vec2 place = 0.5 + vec2(0.5 * atan(ray.z, ray.x + 1e-9), asin(clamp(ray.y, -1.0, 1.0))) / 3.14159265;
  return textureLod(rmEnvironmentMap, place, log2(1.0 + blur * float(textureSize(rmEnvironmentMap, 0).y)) - 4.0).rgb;
}
