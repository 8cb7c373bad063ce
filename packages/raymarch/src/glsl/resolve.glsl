// Puts traced samples into the picture, and anti-aliases silhouettes with no more rays.
flat in float rmNeed;
uniform float rmIsForScreen;
out vec4 rmColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  uvec4 own = texelFetch(rmSamples, pixel, 0), beside = own;
  vec3 side = vec3(0.0);
  if (rmNeed == RM_EDGE) side = rmOtherSide(pixel, own.w);
  if (side.z > 1e-3) beside = texelFetch(rmSamples, pixel + ivec2(side.xy), 0);
  float isForScreen = rmIsForScreen, share = side.z * sign(float(int(beside.w & 255u)));
  vec4 color = rmColorOf(own, isForScreen), other = rmColorOf(beside, isForScreen);
  // Light adds up linearly, and the square of an encoded colour is near enough to that. The page mixes as it is.
  rmColor = mix(mix(color, other, share), sqrt(mix(color * color, other * other, share)), min(color.a, other.a));
}
