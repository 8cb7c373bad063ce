// Anti-aliases silhouettes with no more rays. Rays that pass a shape know how narrowly they missed, and two of them in
// a row point to where the miss would be 0: the edge, to a fraction of a pixel, however the field is scaled.
uniform sampler2D rmFineColor;
uniform sampler2D rmFineShade;
out vec4 rmColor;

// To the left, to the right, below and above. WebGL reads 0 from beyond a texture's edge.
vec4 rmNearnessAround(ivec2 pixel, int reach) {
  return vec4(
    texelFetch(rmFineShade, pixel - ivec2(reach, 0), 0).x, texelFetch(rmFineShade, pixel + ivec2(reach, 0), 0).x,
    texelFetch(rmFineShade, pixel - ivec2(0, reach), 0).x, texelFetch(rmFineShade, pixel + ivec2(0, reach), 0).x);
}

// The share of the pixel that is on the far side of an edge, by each of four directions. `miss` is the pixel's own,
// negative inside the shape, and `rise` is how much it grows with each pixel in that direction.
vec4 rmBeyondEdge(vec4 miss, vec4 rise) {
  const float LEAST_RISE = 0.02, GREATEST_RISE = 1.8;
  return step(max(LEAST_RISE - rise, rise - GREATEST_RISE), vec4(0.0)) * (0.5 - abs(miss) / max(rise, LEAST_RISE));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 nearness = rmNearnessAround(pixel, 1);
  vec4 own = rmMisses(texelFetch(rmFineShade, pixel, 0).xxxx), next = rmMisses(nearness);
  vec4 rise = rmMisses(rmNearnessAround(pixel, 2)) - next;
  // Outside the shape, it lies opposite the direction in which misses grow. Inside, the background lies along it.
  vec4 outside = rmBeyondEdge(own, next - own).yxwz;
  vec4 inside = rmBeyondEdge(min(next - rise, 0.0), rise) * step(max(next - own, next - 1.35 * rise), vec4(0.0));
  // The slight offsets break ties.
  vec4 shares = max(max(outside, inside), 0.0) + vec4(0.0, 1e-5, 2e-5, 3e-5);
  float share = max(max(shares.x, shares.y), max(shares.z, shares.w));
  vec4 chosen = step(share, shares);
  vec2 beside = gl_FragCoord.xy + chosen.yw - chosen.xz;

  vec4 color = texelFetch(rmFineColor, pixel, 0);
  vec4 other = mix(rmInterpolated(beside), texelFetch(rmFineColor, ivec2(beside), 0), step(0.5 / 255.0, dot(chosen, nearness)));
  // Light adds up linearly, and the square of an encoded colour is near enough to that. The page mixes as it is.
  rmColor = mix(mix(color, other, share), sqrt(mix(color * color, other * other, share)), min(color.a, other.a));
}
