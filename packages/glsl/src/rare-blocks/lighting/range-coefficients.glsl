// Coefficients for `rmAttenuation` that fade a light out by `range`. The rows are the Ogre3D wiki's: range, linear,
// quadratic. Between and beyond them, the nearest rows' curves are stretched to fit.
vec3 rmRangeCoefficients(float range) {
  const vec3 ROWS[8] = vec3[8](
    vec3(7.0, 0.7, 1.8), vec3(13.0, 0.35, 0.44), vec3(20.0, 0.22, 0.2), vec3(32.0, 0.14, 0.07),
    vec3(50.0, 0.09, 0.032), vec3(100.0, 0.045, 0.0075), vec3(200.0, 0.022, 0.0019), vec3(600.0, 0.007, 0.0002));
  vec2 curve = vec2(0.0);
  float below = 0.0;
  for (int index = 0; index < 8; index++) {
    vec3 row = ROWS[index];
    float share = index == 0 ? 1.0 : clamp((range - below) / (row.x - below), 0.0, 1.0);
    curve = mix(curve, row.yz * vec2(row.x, row.x * row.x), share);
    below = row.x;
  }
  return vec3(1.0, curve / vec2(range, range * range));
}
