// Half its depth, and the radius of its edges.
uniform vec2 slab;

float map(vec3 p) {
  vec2 distances = vec2(rmFieldDistance(vec2(p.x, -p.y)), abs(p.z) - slab.x) + slab.y;
  return min(max(distances.x, distances.y), 0.0) + length(max(distances, 0.0)) - slab.y;
}
