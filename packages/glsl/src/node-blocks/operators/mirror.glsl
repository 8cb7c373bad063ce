// Where to ask a shape for it to be reflected along each axis that is 1 in `axes`.
vec3 rmMirror(vec3 p, vec3 axes) {
  return mix(p, abs(p), axes);
}
