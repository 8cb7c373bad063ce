// Finds a silhouette within a pixel. Rays that pass a shape know how narrowly they missed, and two of them in a row
// point to where the miss would be 0: the edge, to a fraction of a pixel, however the field is scaled.
uniform usampler2D rmSamples;

// The misses to the left, to the right, below and above. WebGL reads 0 from beyond a texture's edge.
uvec4 rmWordsAround(ivec2 pixel, int reach) {
  return uvec4(
    texelFetch(rmSamples, pixel - ivec2(reach, 0), 0).w, texelFetch(rmSamples, pixel + ivec2(reach, 0), 0).w,
    texelFetch(rmSamples, pixel - ivec2(0, reach), 0).w, texelFetch(rmSamples, pixel + ivec2(0, reach), 0).w);
}

// The share of the pixel that is on the far side of an edge, by each of four directions. `miss` is the pixel's own,
// negative inside the shape, and `rise` is how much it grows with each pixel in that direction.
vec4 rmBeyondEdge(vec4 miss, vec4 rise) {
  const float LEAST_RISE = 0.02, GREATEST_RISE = 1.8;
  return step(max(LEAST_RISE - rise, rise - GREATEST_RISE), vec4(0.0)) * (0.5 - abs(miss) / max(rise, LEAST_RISE));
}

// The way to the neighbour that shows what else is in this pixel, and the share of the pixel that that has.
vec3 rmOtherSide(ivec2 pixel, uint ownWord) {
  // A pixel is inside a shape only if the miss beside it is no wider than its rise, give or take.
  const float INSIDE_TOLERANCE = 1.35;
  uvec4 words = rmWordsAround(pixel, 1);
  vec4 own = rmMissesOf(uvec4(ownWord)), next = rmMissesOf(words), rise = rmMissesOf(rmWordsAround(pixel, 2)) - next;
  // Outside the shape, it lies opposite the direction in which misses grow. Inside, the background lies along it.
  vec4 outside = rmBeyondEdge(own, next - own).yxwz;
  vec4 inside = rmBeyondEdge(min(next - rise, 0.0), rise) * step(max(next - own, next - INSIDE_TOLERANCE * rise), vec4(0.0));
  // The slight offsets break ties.
  vec4 shares = max(max(outside, inside), 0.0) + vec4(0.0, 1e-5, 2e-5, 3e-5);
  float share = max(max(shares.x, shares.y), max(shares.z, shares.w));
  vec4 chosen = step(share, shares);
  return vec3(chosen.yw - chosen.xz, share);
}
