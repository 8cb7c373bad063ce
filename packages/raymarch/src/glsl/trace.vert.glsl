uniform usampler2D rmCoarseDepth;
flat out vec4 rmCornerNearness;
flat out vec3 rmShortcuts;

void main() {
  vec3 tile = rmPlaceTile();
  ivec2 corner = ivec2(tile.xy) + 1;
  ivec4 bits = ivec4(
    texelFetch(rmCoarseDepth, corner, 0).x, texelFetch(rmCoarseDepth, corner + ivec2(1, 0), 0).x,
    texelFetch(rmCoarseDepth, corner + ivec2(0, 1), 0).x, texelFetch(rmCoarseDepth, corner + 1, 0).x);
  vec4 depths = max(intBitsToFloat(bits & RM_DEPTH_BITS), 1e-6);
  vec4 clear = depths * vec4(bits & RM_CLEAR_BITS) / float(RM_CLEAR_BITS);
  rmCornerNearness = 1.0 / depths;
  rmShortcuts = step(vec3(tile.z), vec3(RM_EDGE, RM_PLACED, RM_SHADED));
  rmShortcuts.x *= min(min(clear.x, clear.y), min(clear.z, clear.w));
}
