// `slab` is half its depth, and the radius of its edges.
float rmExtrude(vec3 p, vec4 frame, vec4 grid, vec4 place, vec3 slab) {
  vec2 distances = vec2(rmOutline(p.xy, frame, grid, place), abs(p.z) - slab.x) + slab.y;
  return min(max(distances.x, distances.y), 0.0) + length(max(distances, 0.0)) - slab.y;
}
