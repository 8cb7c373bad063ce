// A second colour, laid on by a gradient or by noise.
void rmMottlePaint(inout RmSurface surface, vec3 p, float patchRadius) {
  // The noise reaches about 0.55 either way. A patch of more than this share of a spot may hold a whole peak of it.
  const float CONTRAST = 0.9, FINEST = 0.12;
  float share = dot(surface.gradient, p) + (dot(surface.gradient, rmWorldOrigin) + surface.gradientOffset);
  if (RM_NOISE) {
    float frequency = 3.14159 * surface.noise;
    share += sign(surface.noise) * (0.5 + CONTRAST * rmNoise(frequency * p, frequency * rmWorldOrigin));
    surface.pattern = mix(surface.pattern, RM_FINE_PAINT, step(FINEST, surface.noise * patchRadius));
  }
  surface.color = mix(surface.color, surface.blendColor, smoothstep(0.0, 1.0, share));
}
