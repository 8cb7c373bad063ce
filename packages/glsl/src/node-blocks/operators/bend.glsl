// Where to ask a shape for its x axis to curl toward y. The field gets steeper, so a march needs a step factor.
vec3 rmBend(vec3 p, float rate) {
  p.xy = rmTurn(p.xy, -rate * p.x);
  return p;
}
