// Averages a pixel's further samples in linear light, and at last puts their mean into the picture.
uniform usampler2D rmSamples;
uniform sampler2D rmSum;
uniform float rmIsForScreen;
// The weight of this sample, or 0 to finish.
uniform float rmWeight;
out vec4 rmColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  bool isAdding = rmWeight > 0.0;
  vec4 color = isAdding ? rmColorOf(texelFetch(rmSamples, pixel, 0), rmIsForScreen) : texelFetch(rmSum, pixel, 0);
  vec3 straight = color.rgb / max(color.a, 1e-4);
  vec3 converted = isAdding ? rmWeight * mix(straight * straight, rmDecodeSrgb(straight), rmIsForScreen) : mix(sqrt(straight), rmToSrgb(straight), rmIsForScreen);
  rmColor = color.a * vec4(converted, isAdding ? rmWeight : 1.0);
}
