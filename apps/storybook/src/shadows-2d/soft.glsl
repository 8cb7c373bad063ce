// 0: the nearest miss. 1: divided by the distance travelled. 2: with the fade.
uniform int uPart;
uniform float uHardness;
uniform float uRadius;
uniform vec2 uLight;

// In part 0, a miss by this many pixels counts as full light.
const float WIDE_MISS = 40.0;
const vec3 NIGHT = vec3(0.006, 0.006, 0.02);
const vec3 LAMP = vec3(1.0, 0.72, 0.42);
const vec3 LETTERS = vec3(1.0, 0.478, 0.576);

float visibility(vec2 pixel) {
  float L = distance(pixel, uLight), least = 1.0;
  for (float t = 0.01; t < L; ) {
    float d = rmFieldDistance(mix(pixel, uLight, t / L));
    if (d <= 0.0) return 0.0;
    float fullLight = uPart == 0 ? WIDE_MISS : t;
    least = min(least, uHardness * d / fullLight);
    t += max(0.5 * d, 1.0);
  }
  return least;
}

void main() {
  vec2 pixel = sourcePoint(gl_FragCoord.xy);
  float fade = uPart < 2 ? 1.0 : max(1.0 - distance(pixel, uLight) / uRadius, 0.0);
  vec3 color = sRGBTransferOETF(vec4(NIGHT + LAMP * visibility(pixel) * fade * fade, 1.0)).rgb;
  color = mix(color, LETTERS, line(rmFieldDistance(pixel)));
  gl_FragColor = vec4(mix(color, vec3(1.0), line(distance(pixel, uLight) - 9.0)), 1.0);
}
