uniform int rmToyFace;

// The direction that reads this pixel back from a cube map: OpenGL ES 3.0, table 3.21, inverted.
vec3 rmToyCubeRay() {
  vec2 st = 2.0 * gl_FragCoord.xy / rmToyResolution - 1.0;
  float side = rmToyFace % 2 == 0 ? 1.0 : -1.0;
  if (rmToyFace < 2) return normalize(vec3(side, -st.y, -side * st.x));
  if (rmToyFace < 4) return normalize(vec3(st.x, side, side * st.y));
  return normalize(vec3(side * st.x, -st.y, side));
}
