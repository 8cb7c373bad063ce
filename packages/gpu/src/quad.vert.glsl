in vec3 position;
out vec2 vUv;
// 1 if the material has already put its picture where it belongs, so that the quad is to cover nothing.
uniform float rmSkipsQuad;

void main() {
  vUv = 0.5 + 0.5 * position.xy;
  gl_Position = vec4(position.xy * (1.0 - rmSkipsQuad), 0.0, 1.0);
}
