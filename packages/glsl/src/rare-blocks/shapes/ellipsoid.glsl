// One step of Newton's method for `rmEllipsoid`.
float rmEllipsoidStep(float shifted, vec3 reach, vec3 excess) {
  vec3 inverse = 1.0 / (shifted + excess), scaled = reach * inverse;
  float squared = dot(scaled, scaled);
  return shifted + (sqrt(squared) - 1.0) * squared / dot(scaled, scaled * inverse);
}

// The distance to an ellipsoid. The nearest point is p r² / (r² + t) for the t that puts it on the surface, and
// Newton's method finds that from below. The usual one-line estimate is not safe to march.
float rmEllipsoid(vec3 p, vec3 radii) {
  float least = min(radii.x, min(radii.y, radii.z));
  radii /= least;
  p = abs(p) / least + 1e-5;
  vec3 excess = radii * radii - 1.0;
  vec3 starts = radii * p - excess;
  vec3 reach = radii * p;
  // This is t + 1, which stays above 0. A first step from t = 0 makes it exact on the surface, however flat that is.
  float shifted = max(max(starts.x, starts.y), max(starts.z, rmEllipsoidStep(1.0, reach, excess)));
  // Written out, since a loop is slow on a software renderer.
  shifted = rmEllipsoidStep(rmEllipsoidStep(shifted, reach, excess), reach, excess);
  // Measured to the tangent plane there, which forgives a t that is slightly off.
  vec3 normal = p / (shifted + excess);
  return least * (dot(p, normal) - length(radii * normal)) / length(normal);
}
