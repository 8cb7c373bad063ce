// Takes each pixel from the pass that its tile's class went through.
uniform sampler2D rmFineColor;
uniform sampler2D rmSmoothed;
uniform float rmEncodes;
out vec4 rmColor;

vec4 rmCompose(vec2 pixel) {
  float need = rmClassOf(ivec2(pixel * (1.0 / RM_TILE)));
  vec4 color;
  if (need == RM_SMOOTH) color = rmInterpolated(pixel);
  else if (need == RM_EDGE) color = texelFetch(rmSmoothed, ivec2(pixel), 0);
  else color = texelFetch(rmFineColor, ivec2(pixel), 0);
  // For a target, the square root of the light was stored.
  float encodes = rmEncodes;
  vec3 gain = encodes + color.rgb * ((1.0 - encodes) / max(color.a, 1e-4));
  return vec4(color.rgb * gain, color.a);
}
