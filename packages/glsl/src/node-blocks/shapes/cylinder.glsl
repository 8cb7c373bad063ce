// The distance to a cylinder along y, with its rims rounded off.
float rmCylinder(vec3 p, float radius, float halfHeight, float rounding) {
  vec2 beyond = vec2(length(p.xz) - radius, abs(p.y) - halfHeight) + rounding;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
}
