// Reads a pyramid. Its first level is on the left, and the others stand on each other to the right of that.
uniform sampler2D rmPyramid;
uniform vec2 rmPyramidSize;

// `pixel` is one of the first level's. Any other level is blurred with a deviation of about one of its own texels.
vec4 rmLevelAt(vec2 pixel, float level) {
  float scale = exp2(-level);
  vec2 size = rmPyramidSize, corner = min(level, 1.0) * size * vec2(1.0, 1.0 - 2.0 * scale);
  return textureLod(rmPyramid, (corner + clamp(pixel * scale, vec2(0.5), size * scale - 0.5)) / (size * vec2(1.5, 1.0)), 0.0);
}

// The place inside a picture that `pixel` is a mirror image of.
vec2 rmMirroredInto(vec2 size, vec2 pixel) {
  return size - abs(size - mod(pixel, 2.0 * size));
}
