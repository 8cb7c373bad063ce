// A line around what the mask covers. Beyond the view counts as uncovered, so that an endless floor gets a frame.
uniform sampler2D mask;
uniform vec2 reach; // the line's width, as a share of the view
varying vec2 place;

const vec3 COLOR = vec3(1.0, 0.62, 0.1);

float coverage(vec2 offset) {
  vec2 at = place + offset * reach;
  vec2 isInside = step(abs(at - 0.5), vec2(0.5));
  return texture2D(mask, at).a * isInside.x * isInside.y;
}

void main() {
  vec4 around = vec4(coverage(vec2(1, 0)), coverage(vec2(-1, 0)), coverage(vec2(0, 1)), coverage(vec2(0, -1)));
  float edge = min(1.0, 1.2 * length(around.xz - around.yw));
  gl_FragColor = vec4(COLOR, 1.0) * edge;
}
