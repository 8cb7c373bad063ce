// The directions of the studio's two softboxes.
const vec3 RM_KEY_BOX = normalize(vec3(-0.7, 0.6, 0.55)), RM_STRIP_BOX = normalize(vec3(0.9, 0.25, -0.2));

// A panel of light, `size` across as seen from a unit away, and brighter toward its top.
float rmSoftbox(vec3 ray, vec3 toward, vec2 size, float blur) {
  vec3 across = normalize(vec3(toward.z, 0.0, -toward.x));
  vec2 onPanel = vec2(dot(ray, across), dot(ray, cross(toward, across))) / max(dot(ray, toward), 1e-3);
  float outside = length(max(abs(onPanel) - 0.35 * size, 0.0)) - 0.15 * min(size.x, size.y);
  // It is far brighter than white, so only a squared ramp leaves its edge smooth on a screen.
  float within = smoothstep(-2.0 * blur, 2.0 * blur, -outside);
  return within * within * (0.3 + 0.7 * smoothstep(-0.6, 0.5, onPanel.y / size.y)) / (1.0 + 2.0 * blur);
}

// A room in the sky's colours. Its dark horizon draws a metal's outline on a light page, and the washes of ambient
// and of each lamp fill it in on a dark one.
vec3 rmStudio(vec3 ray, float blur) {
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
  float key = rmSoftbox(ray, RM_KEY_BOX, vec2(0.8, 0.7), blur);
  float strip = rmSoftbox(ray, RM_STRIP_BOX, vec2(0.25, 1.4), blur);
  return room + key * vec3(5.0, 4.9, 4.7) + strip * vec3(2.6, 2.8, 3.2);
}

void rmStudioEnvironment(inout vec3 light, vec3 ray, float blur) {
  light = rmStudio(ray, blur);
}
