uniform float uTime;
uniform vec2 uResolution;
uniform vec2 uBlob;
uniform float uBlend;
uniform float uRings;
uniform vec3 uInside;
uniform vec3 uOutside;

void main() {
  vec2 p = rmScreen(gl_FragCoord.xy, uResolution);
  float d = length(p - uBlob) - 0.28;
  for (float ball = 1.0; ball <= 4.0; ball++) {
    vec2 centre = vec2(1.1, 0.55) * sin(uTime * vec2(0.13, 0.21) * (ball + 1.0) + ball * vec2(2.1, 4.3));
    d = rmSmin(d, length(p - centre) - 0.06 * (ball + 1.0), uBlend);
  }
  float pixel = 2.0 / uResolution.y;
  float toRing = abs(fract(d * uRings + 0.5) - 0.5) / uRings;
  float ring = 1.0 - smoothstep(0.0, 1.5 * pixel, toRing);
  vec3 outside = uOutside * exp(-3.0 * d) * (0.25 + 0.75 * ring);
  vec3 inside = uInside * exp(2.0 * d) * (1.0 - 0.5 * ring);
  gl_FragColor = vec4(rmToSrgb(mix(inside, outside, smoothstep(-pixel, pixel, d))), 1.0);
}
