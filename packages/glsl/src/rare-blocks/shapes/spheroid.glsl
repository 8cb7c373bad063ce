// The distance to a ball that a scale may stretch. It pays for an ellipsoid only while its radii differ.
float rmSpheroid(vec3 p, vec3 radii) {
  if (radii == radii.yzx) return rmSphere(p, radii.x);
  return rmEllipsoid(p, radii);
}
