uniform vec2 uResolution;
uniform vec2 uLamp;
uniform bool uPerspective;
uniform float uEyeDistance;
uniform float uShininess;

vec3 shade(RmMaterial material, vec3 p, vec3 normal) {
  vec3 eye = vec3(0.0, 0.0, uEyeDistance);
  vec3 toEye = uPerspective
    ? normalize(eye - p)
    : vec3(0.0, 0.0, 1.0);
  vec3 direct = rmPointLight(material, p, normal, toEye, vec3(uLamp, 0.7), 3.0 * vec3(1.0, 0.89, 0.69), 7.0);
  return 0.02 * material.albedo + direct;
}

void main() {
  vec2 p = rmScreen(gl_FragCoord.xy, uResolution);
  float pixel = 2.0 / uResolution.y;
  vec3 wall = shade(RmMaterial(vec3(0.06, 0.07, 0.12), vec3(0.5), uShininess), vec3(p, -0.6), vec3(0.0, 0.0, 1.0));
  vec3 ball = shade(RmMaterial(vec3(0.6, 0.033, 0.073), vec3(0.5), 64.0), rmImpostor(p, 0.6), rmImpostorNormal(p, 0.6));
  vec3 color = mix(wall, ball, rmCoverage(length(p) - 0.6, pixel));
  color += rmCoverage(distance(p, uLamp) - 0.03, pixel);
  gl_FragColor = vec4(rmToSrgb(color) + rmDither(gl_FragCoord.xy), 1.0);
}
