// Physical surfaces: paint takes the light that its facets don't mirror, so the two never add up to more than fell on it.

// The share of an even light that the surface mirrors with no ray, and the share that reaches its paint.
vec3 rmMirroredShare, rmPaintedShare;
// For the ray that left the last surface: 1 if that mirrored it physically, and how quickly shapes fade from it.
vec2 rmBlurredRay = vec2(0.0);

// What facets mirror of an even light, with the light that bounces among them, after Fdez-Agüera.
vec3 rmScattered(vec3 headOn) {
  vec3 once = headOn * rmFacets.albedo.x + rmFacets.glancing * rmFacets.albedo.y, mean = headOn + (1.0 - headOn) / 21.0;
  return once / (1.0 - (1.0 - rmFacets.albedo.x - rmFacets.albedo.y) * mean);
}

// One ray can't blur a shape, so the further off it is, the more it gives way to the blurred room.
void rmPhysicalArrive(inout RmPath path) {
  if (RM_BOUNCES == 1) return;
  float kept = exp(-rmBlurredRay.y * rmTravelled / rmUnit);
  path.light += (1.0 - kept) * path.through * path.room;
  path.through *= kept;
}

void rmPhysicalFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  // Metal between these roughnesses shows less and less of other shapes.
  const float SHARP = 0.15, DULL = 0.45, DULLING = 24.0;
  float share = rmFacets.share, isOutside = 1.0 - hit.isExit, isMirrored = share * (1.0 - finish.crosses) * (1.0 - path.ray.inside);
  vec3 clear = rmScattered(rmFacets.paintHeadOn), tint = finish.film * (isOutside * (1.0 - surface.reflection));
  rmPaintedShare = 1.0 - clear;
  rmMirroredShare = tint * clear * ((1.0 - surface.metalness) * (1.0 - surface.glass));
  finish.glint = mix(finish.glint, tint, share);
  finish.coat *= 1.0 - share;
  if (!RM_MIRRORS) return;

  float traced = (1.0 - finish.crosses) * (1.0 - smoothstep(SHARP, DULL, rmFacets.roughness));
  vec3 metal = tint * surface.metalness * rmScattered(surface.color) + finish.film * (isOutside * surface.reflection);
  rmMirroredShare += (1.0 - traced) * metal;
  finish.onward = mix(finish.onward, traced * metal, isMirrored);
  rmBlurredRay = isMirrored * vec2(1.0, DULLING * pow2(rmFacets.roughness));
  path.dulling *= 1.0 - share;
}

void rmPhysicalReflect(inout vec3 diffuse, inout vec3 highlight, RmLight light, RmPoint point, float direct) {
  vec3 halfway = rmToward(light.toLight + point.toEye);
  float glance = F_Schlick(0.0, 1.0, saturate(dot(point.toEye, halfway)));
  // Light that bounces among the facets comes out around the highlight too, after Turquin.
  vec3 bounced = 1.0 + rmFacets.headOn * (1.0 / (rmFacets.albedo.x + rmFacets.albedo.y) - 1.0);
  // The tracer's lights have the pi of Lambert's law taken out already.
  vec3 mirrored = mix(rmFacets.headOn, vec3(rmFacets.glancing), glance) * bounced * (PI * direct * rmLobe(point, light.toLight, halfway));
  highlight = RM_ALL_PHYSICAL ? mirrored : mix(highlight, mirrored, rmFacets.share);
  diffuse *= 1.0 - rmFacets.share * mix(rmFacets.paintHeadOn, vec3(rmFacets.glancing), glance);
}

// The share of the room's reflection that nearby shapes leave.
float rmMirroredOpenness(RmLighting lighting, RmPoint point, float roughness) {
  return RM_OCCLUSION ? computeSpecularOcclusion(point.facing, lighting.shade.x, roughness) : 1.0;
}

void rmPhysicalGather(inout RmLighting lighting, inout RmFinish finish, inout RmPath path, RmPoint point) {
  float share = rmFacets.share;
  vec3 ambient = rmIrradiance(point.normal) * rmPaintedShare * lighting.shade.x;
  vec3 room = rmRadiance(point.toEye, rmMirroringNormal(point), rmFacets.roughness);
  lighting.ambient = RM_ALL_PHYSICAL ? ambient : mix(lighting.ambient, ambient, share);
  path.room = RM_ALL_PHYSICAL ? room : mix(path.room, room, share);
  finish.emission += share * rmMirroredOpenness(lighting, point, rmFacets.roughness) * rmMirroredShare * room;
  rmMindRoom(rmFacets.roughness, share * max3(rmMirroredShare));
}

// A ray that a physical surface mirrored, and that met nothing, sees the room as blurred as that surface does.
void rmPhysicalLeave(inout RmPath path, vec3 firstDirection, inout float hasFinePaint) {
  path.light += rmBlurredRay.x * path.through * path.room;
  path.through *= 1.0 - rmBlurredRay.x;
}
