// A surface with `roughness`, in the terms of three's physical material, whose own functions shade it.
#define texture2D texture
#define USE_ANISOTROPY
#ifndef RECIPROCAL_PI
#include <common>
#endif
#include <lights_physical_pars_fragment>

// three's least roughness, below which a lamp's highlight would vanish.
const float RM_SMOOTHEST = 0.045;

struct RmFacets {
  float share; // 1 on a physical surface, and less where it blends into another
  float roughness;
  float curving; // the part of that which stands for the turning of the normal within the pixel
  float sweep; // the angle by which the normal, or a lamp, may turn over a corner's patch
  vec3 paintHeadOn; // what its clear part mirrors head on
  vec3 headOn; // the same with its metal
  float glancing;
  vec2 albedo; // what one bounce mirrors of an even light is `headOn * x + glancing * y`
};
RmFacets rmFacets;

float rmPhysicalShare(RmSurface surface) {
  return RM_ALL_PHYSICAL ? 1.0 : surface.physical.x;
}

// A surface with no `roughness` counts as 0 in a blend.
float rmOwnRoughness(RmSurface surface) {
  return surface.roughness / max(rmPhysicalShare(surface), 1e-4);
}

// The looks that blur by `shininess` get the one that blurs as much.
void rmMicrofacetsPaint(inout RmSurface surface, vec3 p, float patchRadius) {
  float shininess = 2.4 / pow2(clamp(rmOwnRoughness(surface), RM_SMOOTHEST, 0.7)) - 4.0;
  surface.shininess = RM_ALL_PHYSICAL ? shininess : mix(surface.shininess, shininess, step(0.999, surface.physical.x));
}

// As three does, this roughens a surface by how far its normal turns from one pixel to the next, so that a highlight
// on a tight curve doesn't sparkle. Rounding makes even a flat face seem to turn, and a crease is no curve.
float rmCurving(RmRay ray, RmPoint point, vec3 p) {
  const float ROUNDING = 4e-7, SHARPEST_CURVE = 0.2;
  float spread = rmNormalSpread(ray, rmSpot.width);
  float turn = max(point.turn - ROUNDING * (length(p) + rmUnit) / (spread * spread * rmSpot.width), 0.0);
  vec2 onFilm = abs(point.normal * ray.film);
  return min(0.5 * turn * max(point.facing, max(onFilm.x, onFilm.y)), SHARPEST_CURVE);
}

vec2 rmFacetAlbedo(RmPoint point, float roughness) {
  return EnvironmentBRDF(point.normal, point.toEye, vec3(1.0, 0.0, 0.0), 1.0, roughness).rg * mat2(1.0, -1.0, 0.0, 1.0);
}

void rmMicrofacetsFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  // three's index of refraction, the `specular` that stands for its full strength, and a saddle's unseen curvature.
  const float IOR = 1.5, FULL_SPECULAR = 0.4, SADDLE = 3.0;
  float ior = RM_GIVES_IOR ? surface.ior : IOR, curving = rmCurving(path.ray, point, p);
  float roughness = min(max(rmOwnRoughness(surface), RM_SMOOTHEST) + curving, 1.0);
  float sweep = point.patchRadius * ((1.0 + SADDLE * hit.isShape) / rmUnit + 1.0 / (rmTravelled + 1e-9));
  sweep += 0.6 * (point.stride - 1.0) * point.turn;
  vec3 strength = surface.specular / FULL_SPECULAR, paintHeadOn = min(pow2((ior - 1.0) / (ior + 1.0)) * strength, 1.0);
  float glancing = mix(min(max3(strength), 1.0), 1.0, surface.metalness);
  vec3 headOn = mix(paintHeadOn, surface.color, surface.metalness);
  rmMirroredSweep = curving;
  rmFacets = RmFacets(rmPhysicalShare(surface), roughness, curving, sweep, paintHeadOn, headOn, glancing, rmFacetAlbedo(point, roughness));
}

// Notes a highlight that is narrower than a corner's patch, and may lie within it.
void rmMindHighlight(float alpha, float cosine, float share) {
  float reach = 2.0 * (rmFacets.sweep + alpha);
  rmHasFineLight += share * step(alpha, 1.5 * rmFacets.sweep) * step(1.0 - 0.5 * reach * reach, cosine);
}

// Notes a map that is blurred over less than a corner's patch mirrors, and so may show anything between two corners.
void rmMindRoom(float roughness, float share) {
  if (RM_ENVIRONMENT_MAP) rmHasFineLight += share * step(roughness * roughness, 2.0 * rmFacets.sweep);
}

// GGX's distribution of normals, times Smith's share of them that is neither hidden nor in shadow.
float rmRoundLobe(float roughness, RmPoint point, vec3 toLight, vec3 halfway) {
  float alpha = roughness * roughness;
  vec3 cosines = saturate(point.normal * mat3(toLight, point.toEye, halfway));
  return V_GGX_SmithCorrelated(alpha, cosines.x, cosines.y) * D_GGX(alpha, cosines.z);
}
