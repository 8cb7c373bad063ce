// Where to ask a shape for it to twist around y. The field gets steeper, so a march needs a step factor.
vec3 rmTwist(vec3 p, float rate) {
  p.xz = rmTurn(p.xz, rate * p.y);
  return p;
}
