// A host's lights, as the tracer takes them. Their shadows come from its maps, and no ray is cast for them.
#ifndef RECIPROCAL_PI
#include <common>
#endif

RmLight rmHostSun(vec3 toLight, vec3 color) {
  return RmLight(toLight, RM_NOWHERE, color, 0.0, 0.0, 1.0, 0.0);
}

// `fading` is its `distance`, where 0 is endless, and its `decay`. The falloff is three's, after Frostbite.
RmLight rmHostLamp(vec3 p, vec3 place, vec3 color, vec2 fading) {
  float away = distance(place, p), window = 1.0 - sign(fading.x) * min(pow4(away / max(fading.x, 1e-6)), 1.0);
  float falloff = window * window / max(pow(away, fading.y), 0.01);
  return RmLight(rmToward(place - p), away, color * falloff, 0.0, 0.0, 1.0, 0.0);
}

// `cone` is the cosines at which it starts to shine, and shines fully.
RmLight rmHostSpot(RmLight lamp, vec3 backward, vec2 cone) {
  lamp.color *= smoothstep(0.0, 1.0, (dot(lamp.toLight, backward) - cone.x) / max(cone.y - cone.x, 1e-7));
  return lamp;
}

vec3 rmHemisphereIrradiance(vec3 normal, vec3 up, vec3 sky, vec3 ground) {
  return mix(ground, sky, 0.5 + 0.5 * dot(normal, up));
}

// three mirrors a hemisphere light as a sky over a ground. The horizon is blurred by the roughness, and by `sweep`,
// half of the angle that the mirrored ray turns by across the pixel.
vec3 rmHemisphereRadiance(vec3 ray, float roughness, float sweep, vec3 up, vec3 sky, vec3 ground) {
  float alpha = roughness * roughness, height = dot(ray, up);
  float level = sqrt(max(1.0 - height * height, 0.0)), blur = 2.0 * alpha / (1.0 + alpha) * level;
  float span = length(vec2(height + sweep * level, blur)) + length(vec2(height - sweep * level, blur));
  return mix(ground, sky, clamp(0.5 + height / max(span, 2e-4), 0.0, 1.0));
}
