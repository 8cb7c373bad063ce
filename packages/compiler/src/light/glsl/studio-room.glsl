// The studio as the room. The rougher a surface, the more it sees each softbox as one wide lamp.

vec3 rmRoomIrradiance(vec3 normal) {
  // Each softbox's brightness times its solid angle, over pi. Being wide, it reaches a little around the back.
  const float KEY = 0.4, STRIP = 0.12, WRAP = 0.15;
  vec2 boxes = max(vec2(dot(normal, RM_KEY_BOX), dot(normal, RM_STRIP_BOX)) + WRAP, 0.0) / (1.0 + WRAP);
  vec3 walls = 0.3 * rmSky(0.5 * normal) + 0.2 * rmAmbient;
  return walls * (0.85 + 0.15 * normal.y) + dot(boxes, vec2(KEY, STRIP));
}

vec3 rmRoomRadiance(vec3 ray, float roughness) {
  // Past this blur the studio's own formulas lose light.
  const float WIDEST_BLUR = 0.45;
  float alpha = roughness * roughness;
  return mix(rmStudio(ray, min(2.0 * alpha, WIDEST_BLUR)), rmRoomIrradiance(ray), smoothstep(0.35, 0.9, roughness));
}
