// The noise at `origin + p`, which stays smooth however large `origin` is.
float rmNoise(vec3 p, vec3 origin) {
  const mat3 ASKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  const float TURN = 6.2831853;
  vec3 sway = 0.85 * sin(0.83 * p.yzx + mod(0.83 * origin.yzx + vec3(1.3, 2.9, 4.7), TURN));
  return dot(sin(ASKEW * p + mod(ASKEW * origin, TURN) + sway), vec3(1.0 / 3.0));
}

// Smooth lumps that never repeat, from -1 to 1, with a slope of at most 1: three waves, each swayed by another.
float rmNoise(vec3 p) {
  return rmNoise(p, vec3(0.0));
}
