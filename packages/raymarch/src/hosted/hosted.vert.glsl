// The quads of layers.ts. Those for edges cover only `rmShapesRect`.
in vec3 position;
uniform vec4 rmShapesRect;
out vec2 vUv;
flat out float rmLayer;
flat out vec4 rmEdgesRect;

void main() {
  vec2 within = mix(rmShapesRect.xy, rmShapesRect.zw, 0.5 + 0.5 * position.xy), corner = mix(position.xy, within, sign(position.z));
  rmLayer = position.z;
  rmEdgesRect = 0.5 + 0.5 * rmShapesRect;
  vUv = 0.5 + 0.5 * corner;
  gl_Position = vec4(corner, 0.0, 1.0);
}
