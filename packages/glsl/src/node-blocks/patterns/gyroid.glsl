// Two interlocking labyrinths, from -1 to 1, with a slope of at most 1.2.
float rmGyroid(vec3 p) {
  return dot(sin(p), cos(p.yzx)) / 1.5;
}
