// Pulls a point to within `reach` of the axis that is 1 in `axis`. A warp gets ever steeper away from its axis, so
// it is only asked inside a cylinder around the shape.
vec3 rmWithin(vec3 p, vec3 axis, float reach) {
  vec3 outward = p - axis * p;
  return axis * p + outward * (reach / max(length(outward), reach));
}

// Carries a distance that was measured at `rmWithin` back out to p.
float rmBeyond(float gap, vec3 p, vec3 axis, float reach) {
  float beyond = length(p - axis * p) - reach;
  return mix(length(vec2(gap, beyond)), gap, step(beyond, 0.0));
}
