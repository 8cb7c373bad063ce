// A wall centred on a shape's surface.
float rmShell(float gap, float thickness) {
  return abs(gap) - 0.5 * thickness;
}
