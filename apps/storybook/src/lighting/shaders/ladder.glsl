uniform vec3 uLight;
uniform float uSpecular;

const vec2 SPACING = vec2(0.72, 0.8);

void main() {
  // Columns −1.5 to 1.5, in rows −0.5 and 0.5.
  vec2 cell = clamp(floor(here() / SPACING) + 0.5, vec2(-1.5, -0.5), vec2(1.5, 0.5));
  vec2 p = here() - cell * SPACING;
  vec3 n = rmImpostorNormal(p, 0.3);
  vec3 l = rmDirection(uLight);
  float diffuse = rmLambert(n, l);

  float cosine = cell.y > 0.0
    ? dot(reflect(-l, n), TO_EYE)
    : dot(n, normalize(l + TO_EYE));
  // 4, 16, 64 and 256.
  float s = pow(4.0, cell.x + 2.5);
  float highlight = pow(max(cosine, 0.0), s);

  vec3 color = RED * (0.04 + diffuse) + (diffuse > 0.0 ? uSpecular * highlight : 0.0);
  gl_FragColor = sphereOver(wall(), color, p, 0.3);
}
