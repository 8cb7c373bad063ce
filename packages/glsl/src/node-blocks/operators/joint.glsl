// Joins two shapes where they are within k of each other. `profile` 0 is the smooth minimum, 1 a chamfer and 2 stairs.
float rmJoint(float a, float b, float k, float profile) {
  const float STEPS = 4.0;
  float overlap = max(k - abs(a - b), 0.0), perK = 1.0 / max(k, 1e-12);
  // Stairs are a chamfer with a zigzag cut out of it.
  float zigzag = k * (2.0 / STEPS) * abs(fract(0.5 * STEPS * overlap * perK + 0.5) - 0.5);
  float straight = 0.5 * (overlap - max(profile - 1.0, 0.0) * zigzag);
  return min(a, b) - mix(0.25 * overlap * overlap * perK, straight, min(profile, 1.0));
}
