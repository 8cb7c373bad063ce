// The field at a point, and how far from there it surely keeps its sign. Both are in cells.
void main() {
  rmLoadValues();
  rmIsShading = true;
  vec3 p = rmProbePoint();
  vec2 least = min(rmGroups(p, -1, 0.0), rmPlanes(p));
  float clearance = min(abs(least.y), rmStepLimit);
  rmAnswer = floatBitsToUint(vec4(least.x, clearance, 0.0, 0.0) / rmLattice.w);
}
