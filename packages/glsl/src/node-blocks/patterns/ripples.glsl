// A lattice of bumps, from -1 to 1, with a slope of at most 1.
float rmRipples(vec3 p) {
  return sin(p.x) * sin(p.y) * sin(p.z);
}
