// Hands a tile's pixels what its corners know.
uniform usampler2D rmCorners;
uniform vec4 rmSampling;
flat out vec4 rmCornerNearness;
flat out vec3 rmShortcuts;

void main() {
  vec3 tile = rmPlaceTile();
  ivec2 corner = ivec2(tile.xy) + 1;
  ivec4 words = ivec4(0);
  if (tile.z > RM_SMOOTH) words = ivec4(
    texelFetch(rmCorners, corner, 0).y, texelFetch(rmCorners, corner + ivec2(1, 0), 0).y,
    texelFetch(rmCorners, corner + ivec2(0, 1), 0).y, texelFetch(rmCorners, corner + 1, 0).y);
  vec4 depths = max(rmDepthsOf(words), 1e-6);
  vec4 clear = depths * vec4(words & RM_CLEAR_BITS) / float(RM_CLEAR_BITS);
  // A sample for part of a pixel is there to refine it, and so takes nothing that is interpolated.
  float need = max(tile.z, RM_EDGE * step(rmSampling.z, 0.99));
  rmCornerNearness = 1.0 / depths;
  rmShortcuts = step(vec3(need), vec3(RM_EDGE, RM_PLACED, RM_SHADED));
  rmShortcuts.x *= min(min(clear.x, clear.y), min(clear.z, clear.w));
}
