// What the picture needs to know about the shapes, whatever the lights do: how much of the pixel they cover, and how
// far to move its lookups. Beside a shape, the samples round a point would include some that are inside it.

in vec2 vUv;
out vec4 edge;

// The view's bottom left corner and its size, in source pixels with y down.
uniform vec4 rmView;
uniform float rmPixel;
uniform float rmCell;

void main() {
  vec2 point = rmView.xy + vUv * rmView.zw;
  float toShape = rmFieldDistance(point);
  vec2 nudge = vec2(0.25 * rmPixel, 0.0);
  vec2 outward = (vec2(rmFieldDistance(point + nudge), rmFieldDistance(point + nudge.yx)) - toShape) / nudge.x;
  vec2 shift = clamp(outward * clamp(1.0 - toShape / rmCell, 0.0, RM_LONGEST_SHIFT) / RM_LONGEST_SHIFT, -1.0, 1.0);
  edge = vec4((shift + 1.0) * (127.0 / 255.0), clamp(0.5 - toShape / rmPixel, 0.0, 1.0), 1.0);
}
