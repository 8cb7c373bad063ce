// The distance to an octahedron with its corners on the axes.
float rmOctahedron(vec3 p, float radius) {
  p = abs(p);
  float largest = max(p.x, max(p.y, p.z));
  float sum = p.x + p.y + p.z;
  float twoLargest = sum - min(p.x, min(p.y, p.z));
  // The nearest point lowers every coordinate by one amount, down to 0: that of a face, an edge or a corner.
  float lowering = max((sum - radius) / 3.0, max((twoLargest - radius) / 2.0, largest - radius));
  return length(min(p, lowering)) * sign(lowering);
}
