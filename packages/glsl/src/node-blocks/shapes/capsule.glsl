// The distance to a rod with round ends.
float rmCapsule(vec3 p, vec3 from, vec3 to, float radius) {
  vec3 axis = to - from;
  float along = clamp(dot(p - from, axis) / max(dot(axis, axis), 1e-20), 0.0, 1.0);
  return length(p - from - along * axis) - radius;
}
