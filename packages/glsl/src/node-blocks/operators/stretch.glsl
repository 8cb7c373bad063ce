// Where to ask a shape for it to be lengthened in the middle, by twice `halfLength` along each axis.
vec3 rmStretch(vec3 p, vec3 halfLength) {
  return p - clamp(p, -halfLength, halfLength);
}
