// A halo around the shapes. Over a transparent sky it covers as much of the page as it is bright.
void rmGlowDevelop(inout vec3 light, inout float haze, float halo) {
  float nearness = max(1.0 - halo / rmGlowRadius, 0.0);
  vec3 glow = rmGlowColor * nearness * nearness * nearness;
  light += glow;
  if (RM_TRANSPARENT) haze = max(haze - max(glow.r, max(glow.g, glow.b)), 0.0);
}
