uniform highp sampler2D rmField;
// Source pixels to texels: the offset, the scale, and the scale back.
uniform vec4 rmFieldPlacement;
// Half the size of the field's uniform part in texels, and one over the size of the whole.
uniform vec4 rmFieldSize;

// The signed distance to the shapes from anywhere in the plane. Both are in source pixels, with y down.
float rmFieldDistance(vec2 point) {
  vec2 texel = point * rmFieldPlacement.z + rmFieldPlacement.xy;
  vec2 inside = clamp(texel, -rmFieldSize.xy, rmFieldSize.xy);
  vec2 beyond = texel - inside;
  // The nth texel of the margin lies n + n * n / 4 beyond the uniform part.
  vec2 margin = sign(beyond) * (sqrt(4.0 + 4.0 * abs(beyond)) - 2.0);
  float stored = textureLod(rmField, 0.5 + (inside + margin) * rmFieldSize.zw, 0.0).r;
  // Past the last texel, thousands away, the shapes are as far as their box.
  float toBox = length(beyond);
  return (toBox > 0.0 ? max(stored, toBox) : stored) * rmFieldPlacement.w;
}
