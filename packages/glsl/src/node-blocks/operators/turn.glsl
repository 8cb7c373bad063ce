// Turns a point anticlockwise.
vec2 rmTurn(vec2 p, float angle) {
  return cos(angle) * p + sin(angle) * vec2(-p.y, p.x);
}
