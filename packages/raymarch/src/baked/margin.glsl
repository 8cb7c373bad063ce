// A baked field's texels are evenly spaced around its shape. Further out, the nth lies n + n * n / 4 beyond those.

// The place among those texels, for a filter that is smooth.
vec3 rmMarginSmooth(vec3 beyond) {
  return sqrt(4.0 + 4.0 * beyond) - 2.0;
}

// The same for a linear filter, which keeps the field's slope only if the place is linear between two texels.
vec3 rmMarginLinear(vec3 beyond) {
  vec3 whole = floor(rmMarginSmooth(beyond));
  return (beyond + 0.25 * whole * (whole + 1.0)) / (1.25 + 0.5 * whole);
}
