uniform vec3 uLight;
uniform float uShininess;
uniform bool uFourTimes;

float phong(vec3 n, vec3 l, vec3 v, float s) {
  vec3 r = reflect(-l, n);
  return pow(max(dot(r, v), 0.0), s);
}

float blinn(vec3 n, vec3 l, vec3 v, float s) {
  vec3 h = normalize(l + v);
  return pow(max(dot(n, h), 0.0), s);
}

void main() {
  bool isLeft = here().x < 0.0;
  vec2 p = here() - vec2(isLeft ? -0.76 : 0.76, 0.1);
  vec3 normal = rmImpostorNormal(p, 0.64);
  vec3 toLight = rmDirection(uLight);
  float diffuse = rmLambert(normal, toLight);

  float highlight = isLeft
    ? phong(normal, toLight, TO_EYE, uShininess)
    : blinn(normal, toLight, TO_EYE, uFourTimes ? 4.0 * uShininess : uShininess);

  vec3 color = RED * (0.04 + diffuse) + (diffuse > 0.0 ? 0.5 * highlight : 0.0);
  gl_FragColor = sphereOver(wall(), color, p, 0.64);
}
