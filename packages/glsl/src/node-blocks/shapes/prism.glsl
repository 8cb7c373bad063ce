// The distance to a prism or a star along y, with a corner every `sector` radians, the first at `radius` along -z. From
// a corner each side runs `sideLength` in the unit direction `side`, given as outward and across. `rounding` is added.
float rmPrism(vec3 p, float sector, float radius, vec2 side, float sideLength, float halfHeight, float rounding) {
  float turn = sector * floor(atan(p.x, 1e-20 - p.z) / sector + 0.5), sine = sin(turn), cosine = cos(turn);
  vec2 fromCorner = vec2(sine * p.x - cosine * p.z - radius, abs(cosine * p.x + sine * p.z));
  float toSide = length(fromCorner - side * clamp(dot(fromCorner, side), 0.0, sideLength));
  float isOutside = step(fromCorner.y * side.x, fromCorner.x * side.y);
  vec2 beyond = vec2((2.0 * isOutside - 1.0) * toSide, abs(p.y) - halfHeight);
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
}
