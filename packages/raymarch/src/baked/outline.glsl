uniform sampler2DArray rmOutlines;

// The signed distance to a baked outline from anywhere in its plane, with y up.
// `frame` takes the point to texels: the offset, the scale, and the scale back.
// `grid` is half the size of the even part in texels, and the size of a texel in the texture.
// `place` is the outline's middle in the texture, and its layer.
float rmOutline(vec2 p, vec4 frame, vec4 grid, vec4 place) {
  const float LAST_TEXEL = 127.0;
  vec2 texel = vec2(p.x, -p.y) * frame.z + frame.xy;
  vec2 inside = clamp(texel, -grid.xy, grid.xy), beyond = abs(texel - inside);
  vec2 margin = sign(texel) * min(rmMarginLinear(beyond.xyy).xy, LAST_TEXEL);
  float stored = textureLod(rmOutlines, vec3(place.xy + (inside + margin) * grid.zw, place.z), 0.0).r;
  // Past the last texel, thousands away, the outline is as far as its box.
  float toBox = length(beyond);
  return max(stored, toBox - 1e6 * step(toBox, 0.0)) * frame.w;
}
