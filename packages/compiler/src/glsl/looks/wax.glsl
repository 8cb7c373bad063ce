// Light that gets into wax: it wraps past the shadow's edge, and shines through where the shape is thin. The further
// it travels inside, the more of the wax's hue it takes.
void rmWaxLight(inout vec3 diffuse, RmLight light, RmSurface surface, RmPoint point, vec3 p, float lit) {
  // How deep it looks, how far that leans into the surface, and how much of the direct light gives way.
  const float DEPTH = 0.4, LEAN = 0.6, ABSORBED = 0.7, WRAP = 0.45, PALING = 0.6;
  float depth = DEPTH * rmUnit;
  float thinness = smoothstep(-depth, depth, rmGroups(p + depth * (light.toLight - LEAN * point.meanNormal), -1, 0.0).x);
  float wrapped = 0.5 + 0.5 * dot(point.meanNormal, light.toLight), behind = max(dot(-point.toEye, light.toLight), 0.0);
  vec3 hue = surface.color / max(max(surface.color.r, surface.color.g), max(surface.color.b, 1e-4));
  vec3 scattered = mix(hue, vec3(1.0), PALING * wrapped) * (WRAP * wrapped + thinness * (0.5 + behind * behind));
  diffuse += surface.translucency * (scattered - ABSORBED * diffuse);
}
