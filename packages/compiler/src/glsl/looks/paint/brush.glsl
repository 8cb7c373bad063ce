// Brushing runs around the y axis of a footprint's space. Only the footprint leads from there back to the world, so
// the direction is kept as a mix of its two sides. Its angle is doubled, so that opposite directions blend as equals.
vec2 rmBrushingOf(mat4x3 footprint) {
  vec3 around = vec3(footprint[3].z, 0.0, -footprint[3].x), normal = rmNormalOf(footprint);
  vec2 sides = vec2(dot(around, cross(footprint[1], normal)), dot(around, cross(normal, footprint[0])));
  return vec2(sides.x * sides.x - sides.y * sides.y, 2.0 * sides.x * sides.y) / (dot(sides, sides) + 1e-30);
}
