// The colour of a sample whose light is `light`, or the stage of its making that the scene's `view` asks for.
vec4 rmView(RmRay ray, RmSample found, vec3 light, float haze) {
  float isFound = 1.0 - step(rmFar, rmTravelled);
  if (RM_VIEW == RM_VIEW_RAYS) return vec4(0.5 + 0.5 * ray.direction, 1.0);
  if (RM_VIEW == RM_VIEW_SILHOUETTE) return vec4(vec3(isFound), 1.0);
  if (RM_VIEW == RM_VIEW_NORMALS) return vec4(isFound * (0.5 + 0.5 * found.normal), 1.0);
  if (RM_VIEW == RM_VIEW_DEPTH) return vec4(vec3(isFound * exp(-0.25 * rmTravelled / rmUnit)), 1.0);
  if (RM_VIEW == RM_VIEW_OCCLUSION) return vec4(vec3(found.shade.x), 1.0);
  if (RM_VIEW == RM_VIEW_SHADOW) return vec4(vec3(found.shade.y), 1.0);
  if (RM_VIEW == RM_VIEW_STEPS) return vec4(found.hit.steps < 0.0 ? vec3(0.005) : rmHeat(found.hit.steps), 1.0);
  return rmDevelop(light, haze, ray.direction, found.hit.halo);
}
