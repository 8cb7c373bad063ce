uniform vec3 uLight;
uniform vec3 uPlasticAlbedo, uPlasticSpecular;
uniform vec3 uWallAlbedo, uWallSpecular;
uniform vec3 uGoldAlbedo, uGoldSpecular;
uniform float uPlasticShininess, uWallShininess, uGoldShininess;

struct Material {
  vec3 albedo;     // the colour of its body
  vec3 specular;   // the colour of its highlight
  float shininess; // how tight the highlight is
};

// What one light, from l, adds.
vec3 shade(Material m, vec3 n, vec3 l) {
  return m.albedo * rmLambert(n, l)
    + m.specular
    * rmBlinnPhong(n, l, TO_EYE, m.shininess);
}

Material materialAt(float column) {
  if (column < 0.0) return Material(uPlasticAlbedo, uPlasticSpecular, uPlasticShininess);
  if (column > 0.0) return Material(uGoldAlbedo, uGoldSpecular, uGoldShininess);
  return Material(uWallAlbedo, uWallSpecular, uWallShininess);
}

void main() {
  float column = clamp(round(here().x), -1.0, 1.0);
  vec2 p = here() - vec2(column, 0.36);
  vec3 normal = rmImpostorNormal(p, 0.43);

  Material material = materialAt(column);
  vec3 color = 0.04 * material.albedo;
  color += shade(material, normal, rmDirection(uLight));
  color += shade(material, normal, normalize(vec3(0.8, -0.5, 0.1))) * vec3(0.12, 0.14, 0.2);
  gl_FragColor = sphereOver(wall(), color, p, 0.43);
}
