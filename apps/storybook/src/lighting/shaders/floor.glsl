uniform vec2 uResolution;
uniform float uShininess;
uniform float uLightHeight;
uniform float uLightDistance;
uniform float uEyeHeight;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 LIGHT = vec3(1.0, 0.42, 0.13);
const vec3 NIGHT = vec3(0.005, 0.008, 0.022);

float highlight(vec3 l, vec3 v, bool isPhong) {
  float cosine = isPhong
    ? dot(reflect(-l, UP), v)
    : dot(UP, normalize(l + v));
  float s = (isPhong ? 1.0 : 4.0) * uShininess;
  return pow(max(cosine, 0.0), s);
}

// 0 in the joints between the floor's tiles, and 1 on them. Joints thinner than a pixel fade away.
float tiles(vec2 p) {
  vec2 blur = fwidth(p);
  vec2 joints = (1.0 - smoothstep(vec2(0.0), 0.012 + blur, abs(fract(p) - 0.5))) * 0.024 / (0.024 + blur);
  return 1.0 - max(joints.x, joints.y);
}

void main() {
  // The same view twice: Phong on the left, Blinn-Phong on the right.
  vec2 screen = rmScreen(gl_FragCoord.xy, uResolution);
  vec3 eye = vec3(0.0, uEyeHeight, 0.0);
  vec3 ray = rmCameraRay(screen - vec2(screen.x < 0.0 ? -0.8 : 0.8, 0.0), eye, vec3(0.0, 0.0, -2.5), 70.0);
  vec3 lamp = vec3(0.0, uLightHeight, -uLightDistance);

  vec3 p = eye + ray * eye.y / max(-ray.y, 1e-4);
  vec3 toLight = normalize(lamp - p);
  vec3 ground = NIGHT + LIGHT * (0.02 * toLight.y + 0.6 * highlight(toLight, -ray, screen.x < 0.0));
  ground *= tiles(2.0 * p.xz);
  vec3 color = ray.y < 0.0 ? ground : NIGHT * (1.0 + 4.0 * exp(-6.0 * ray.y));

  float pixel = 2.0 / uResolution.y;
  float toLamp = distance(ray, normalize(lamp - eye));
  color += rmCoverage(toLamp - 0.015, pixel) + LIGHT * exp(-30.0 * toLamp);
  color *= 1.0 - rmCoverage(abs(screen.x) - 0.008, pixel);
  gl_FragColor = vec4(rmToSrgb(color) + rmDither(gl_FragCoord.xy), 1.0);
}
