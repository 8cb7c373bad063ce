uniform float uSpacing;
uniform vec2 uProbe;

void main() {
  float toShape = rmFieldDistance(sourcePoint(gl_FragCoord.xy));
  vec3 color = toShape < 0.0 ? vec3(1.0, 0.48, 0.58) : vec3(0.31, 0.49, 1.0) * exp(-toShape / 160.0);
  float toContour = abs(fract(toShape / uSpacing + 0.5) - 0.5) * uSpacing;
  color *= 1.0 - 0.45 * line(toContour);

  // The circle round the probe touches the nearest shape, so a ray can go that far in any direction.
  float radius = abs(rmFieldDistance(uProbe));
  float toProbe = distance(sourcePoint(gl_FragCoord.xy), uProbe);
  float toCircle = toProbe - radius;
  gl_FragColor = vec4(mix(color + 0.12 * step(toCircle, 0.0), vec3(1.0), line(min(abs(toCircle), toProbe - 5.0))), 1.0);
}
