// A second colour, laid on by a gradient or by noise.
void rmMottlePaint(inout RmSurface surface, vec3 p, float patchRadius) {
  if (RM_NOISE) surface.pattern = mix(surface.pattern, RM_FINE_PAINT, step(RM_FINEST_MOTTLE, surface.noise * patchRadius));
  float share = rmMottleShare(p, rmWorldOrigin, surface.gradient, surface.gradientOffset, surface.noise, 1.0);
  surface.color = mix(surface.color, surface.blendColor, share);
}
