// Reads the picture that the passes keep.
uniform sampler2D rmPicture;
uniform float rmIsForScreen;
out vec4 rmColor;

vec4 rmPictureAt(vec2 pixel) {
  vec4 color = texelFetch(rmPicture, ivec2(pixel), 0);
  // For a target, the square root of the light was kept.
  float isForScreen = rmIsForScreen;
  return vec4(color.rgb * (isForScreen + color.rgb * ((1.0 - isForScreen) / max(color.a, 1e-4))), color.a);
}
