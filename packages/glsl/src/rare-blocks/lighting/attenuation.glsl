// The share of a point light that is left after `gap`, by constant, linear and quadratic coefficients.
float rmAttenuation(float gap, vec3 coefficients) {
  return 1.0 / max(dot(coefficients, vec3(1.0, gap, gap * gap)), 1e-6);
}
