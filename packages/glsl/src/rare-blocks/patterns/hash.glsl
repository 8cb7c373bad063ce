// Four random numbers from 0 to 1 for a cell's index, whole or half. They are the same on every GPU.
vec4 rmHash(vec3 cell, float seed) {
  uvec3 index = uvec3(ivec3(floor(cell + 0.25)));
  uint mixed = index.x * 0x9e3779b1u + index.y * 0x85ebca77u + index.z * 0xc2b2ae3du + uint(seed) * 0x27d4eb2fu;
  mixed = (mixed ^ (mixed >> 15) ^ 0x5bd1e995u) * 0x2c1b3c6du;
  mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
  return vec4(uvec4(mixed ^ (mixed >> 16)) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
}
