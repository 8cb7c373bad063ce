// One triangle that covers the whole target.
out vec2 vUv;

void main() {
  vUv = vec2(2 * (gl_VertexID & 1), gl_VertexID & 2);
  gl_Position = vec4(2.0 * vUv - 1.0, 0.0, 1.0);
}
