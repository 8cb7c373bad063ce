// A shape's gradient and noise. `origin` is where the footprint's space has its own.
void rmLayMottleOn(inout RmBlend surface, mat4x3 footprint, vec3 origin, vec3 color, vec3 gradient, float offset, float noise) {
  // Spots fade once a pixel is this share of one.
  const float FINE = 0.5, TOO_FINE = 1.5;
  float contrast = 1.0 - smoothstep(FINE, TOO_FINE, noise * max(length(footprint[0]), length(footprint[1])));
  surface.color = mix(surface.color, color, rmMottleShare(footprint[3], origin, gradient, offset, noise, contrast));
  surface.pattern = mix(surface.pattern, RM_FINE_PAINT, step(RM_FINEST_MOTTLE, 0.5 * noise * rmReachOf(footprint)));
}
