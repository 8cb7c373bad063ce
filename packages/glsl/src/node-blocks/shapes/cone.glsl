// The distance to a cone that points up, centred halfway along its height.
float rmCone(vec3 p, float radius, float height) {
  // In the half plane through the axis, from the rim: the cone is a triangle there.
  vec2 fromRim = vec2(length(p.xz) - radius, p.y + 0.5 * height);
  vec2 slant = vec2(-radius, height);
  vec2 fromBase = vec2(max(fromRim.x, 0.0), fromRim.y);
  vec2 fromSide = fromRim - slant * clamp(dot(fromRim, slant) / dot(slant, slant), 0.0, 1.0);
  float side = sign(max(-fromRim.y, dot(fromRim, vec2(height, radius))));
  return sqrt(min(dot(fromBase, fromBase), dot(fromSide, fromSide))) * side;
}
