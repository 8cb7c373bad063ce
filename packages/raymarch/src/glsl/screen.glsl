// From the viewport's pixels to the picture's: an offset, and a scale.
uniform vec3 rmFromScreen;

void main() {
  vec3 fromScreen = rmFromScreen;
  rmColor = rmPictureAt((gl_FragCoord.xy - fromScreen.xy) * fromScreen.z);
}
