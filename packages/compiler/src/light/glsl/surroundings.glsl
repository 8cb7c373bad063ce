// The light that comes from all around: the room's, and that of a host's ambient and hemisphere lights.

#ifndef rmHostRadiance
#define rmHostRadiance(ray, roughness, sweep) 0.0
#define rmHostIrradiance(normal) 0.0
#endif

// Half of the angle by which a mirrored ray turns across the pixel.
float rmMirroredSweep = 0.0;

// What a white, matte surface that faces `normal` sends back.
vec3 rmIrradiance(vec3 normal) {
  return rmRoomIrradiance(normal) + rmHostIrradiance(normal);
}

// What a surface of this roughness mirrors. The rougher it is, the more that comes from straight above it.
vec3 rmRadiance(vec3 toEye, vec3 normal, float roughness) {
  float alpha = roughness * roughness;
  vec3 ray = normalize(mix(reflect(-toEye, normal), normal, alpha * alpha));
  return rmRoomRadiance(ray, roughness) + rmHostRadiance(ray, roughness, rmMirroredSweep);
}
