// Half its depth, and the radius of its edges.
uniform vec2 slab;

float map(vec3 p) {
  vec2 gaps = vec2(rmFieldDistance(vec2(p.x, -p.y)), abs(p.z) - slab.x) + slab.y;
  return min(max(gaps.x, gaps.y), 0.0) + length(max(gaps, 0.0)) - slab.y;
}
