// Two layers: the whole picture, and then the near side of its smoothed edges, which lie within `rmShapesRect`.
in vec3 position;
uniform vec4 rmShapesRect;
out vec2 vUv;
flat out float rmIsNearLayer;

void main() {
  vec2 within = mix(rmShapesRect.xy, rmShapesRect.zw, 0.5 + 0.5 * position.xy), corner = mix(position.xy, within, position.z);
  rmIsNearLayer = position.z;
  vUv = 0.5 + 0.5 * corner;
  gl_Position = vec4(corner, 0.0, 1.0);
}
