// Under an uneven scale a field falls far short of the distance along the longer axes. The distance to its box doesn't.
// `stretch` is the length of a unit along each axis, or 0 while the scale is even.
float rmStretched(float field, vec3 p, vec3 stretch, vec3 centre, vec3 halfSize) {
  if (stretch.x > 0.0) field = max(field, rmBox((p - centre) * stretch, halfSize * stretch));
  return field;
}
