// From a sample's linear light to what is kept of it: tone mapping, fog and encoding come last.

// A colour in linear light, and the share of the pixel that it covers. `halo` is the ray's nearest miss, in units.
vec4 rmDevelop(vec3 light, float haze, vec3 direction, float halo) {
  // Like three's fog and background colour, the sky is not tone mapped, so it can match the page.
  light = rmToneMap(light * rmExposure) * (1.0 - haze);
  rmLooksDevelop(light, haze, halo);
  return RM_TRANSPARENT ? vec4(light / max(1.0 - haze, 1e-6), 1.0 - haze) : vec4(light + haze * rmSky(direction), 1.0);
}

// For a screen, dithered sRGB. Otherwise the square root of the light, which spends the bits on dark colours.
vec4 rmEncode(vec4 color, float isForScreen) {
  // Directions are shown as they are.
  const bool IS_DIRECTION = RM_VIEW == RM_VIEW_RAYS || RM_VIEW == RM_VIEW_NORMALS;
  vec3 light = clamp(color.rgb, 0.0, mix(RM_BRIGHTEST, 1.0, isForScreen)), root = sqrt(light);
  vec3 forScreen = (IS_DIRECTION ? light : rmEncodeSrgb(light, root)) + rmDither(gl_FragCoord.xy);
  return vec4(mix(root, forScreen, isForScreen), 1.0) * color.a;
}
