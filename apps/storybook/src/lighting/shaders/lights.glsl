uniform vec2 uResolution;
uniform vec2 uLamp;
uniform float uTime;
uniform int uCount;
uniform bool uFollow;
uniform float uDepth;
uniform float uRange;
uniform float uIntensity;

const RmMaterial BALL = RmMaterial(vec3(0.6, 0.033, 0.073), vec3(0.5), 64.0);
const RmMaterial WALL = RmMaterial(vec3(0.12, 0.12, 0.14), vec3(0.1), 8.0);
const vec3 COLORS[2] = vec3[2](vec3(1.0, 0.89, 0.69), vec3(0.07, 0.21, 1.0));

vec3 lamp(int index) {
  if (index == 0 && uFollow) return vec3(uLamp, uDepth);
  float angle = index == 0 ? 0.7 + 1.25 * uTime : 3.6 - 1.25 * uTime;
  return vec3(0.9 * cos(angle), 0.6 * sin(angle), uDepth);
}

vec3 shade(RmMaterial m, vec3 p, vec3 n) {
  vec3 v = vec3(0.0, 0.0, 1.0);
  vec3 k = rmRangeCoefficients(uRange);

  vec3 color = 0.02 * m.albedo;
  for (int i = 0; i < uCount; i++) {
    vec3 toLamp = lamp(i) - p;
    float d = length(toLamp);
    vec3 l = toLamp / d;
    vec3 light = uIntensity * COLORS[i];
    light *= rmAttenuation(d, k);
    color += rmShade(m, n, l, v, light);
  }
  return color;
}

void main() {
  vec2 p = rmScreen(gl_FragCoord.xy, uResolution);
  float pixel = 2.0 / uResolution.y;
  vec3 wall = shade(WALL, vec3(p, -0.6), vec3(0.0, 0.0, 1.0));
  vec3 ball = shade(BALL, rmImpostor(p, 0.6), rmImpostorNormal(p, 0.6));
  vec3 color = mix(wall, ball, rmCoverage(length(p) - 0.6, pixel));
  for (int index = 0; index < uCount; index++) {
    bool isHidden = length(p) < 0.6 && lamp(index).z < rmImpostor(p, 0.6).z;
    float toLamp = distance(p, lamp(index).xy);
    if (!isHidden) color += rmCoverage(toLamp - 0.03, pixel) + COLORS[index] * exp(-18.0 * toLamp);
  }
  gl_FragColor = vec4(rmToSrgb(color) + rmDither(gl_FragCoord.xy), 1.0);
}
