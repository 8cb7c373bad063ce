// The outline is baked together with its mirror image, so that the axis is no surface.
float rmLathe(vec3 p, vec4 frame, vec4 grid, vec4 place) {
  return rmOutline(vec2(length(p.xz), p.y), frame, grid, place);
}
