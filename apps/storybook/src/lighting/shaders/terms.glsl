uniform vec3 uLight;
uniform vec3 uAlbedo;
uniform float uAmbient;
uniform float uDiffuse;
uniform float uSpecular;
uniform float uShininess;

void main() {
  int column = clamp(int(here().x / 0.78 + 2.0), 0, 3);
  vec2 p = here() - vec2(0.78 * (float(column) - 1.5), 0.05);
  vec3 n = rmImpostorNormal(p, 0.32);
  vec3 l = rmDirection(uLight);
  float lambert = rmLambert(n, l);
  float highlight = rmBlinnPhong(n, l, TO_EYE, uShininess);

  vec3 ambient = uAmbient * uAlbedo;
  vec3 diffuse = uDiffuse * uAlbedo * lambert;
  vec3 specular = vec3(uSpecular * highlight);
  vec3 sum = ambient + diffuse + specular;

  vec3 terms[4] = vec3[4](ambient, diffuse, specular, sum);
  gl_FragColor = sphereOver(wall(), terms[column], p, 0.32);
}
