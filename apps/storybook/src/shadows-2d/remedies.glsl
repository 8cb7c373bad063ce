uniform float uHardness;
uniform vec2 uLight;
// The usual remedies for bands.
uniform float uStepShare;
uniform bool uClosestApproach;
uniform bool uJitter;

const int MOST_STEPS = 600;

float visibility(vec2 pixel) {
  float L = distance(pixel, uLight), t = 0.0, least = 1.0, before = 1e9;
  float noise = fract(sin(dot(gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.5453);
  for (int count = 0; count < MOST_STEPS; count++) {
    float d = rmFieldDistance(mix(pixel, uLight, t / max(L, 1e-3)));
    if (d < 0.05) return 0.0;
    // Two steps' circles cross nearer to the ray than either step is to a shape.
    float back = uClosestApproach ? d * d / (2.0 * before) : 0.0;
    if (back > min(0.9 * d, t)) back = 0.0;
    float miss = sqrt(d * d - back * back);
    least = min(least, uHardness * miss / max(t - back, 1e-3));
    if (t >= L) break;
    t = min(t + d * (uJitter ? mix(0.3, 1.0, noise) : uStepShare), L);
    before = d;
  }
  return least;
}

void main() {
  gl_FragColor = sRGBTransferOETF(vec4(vec3(visibility(sourcePoint(gl_FragCoord.xy))), 1.0));
}
