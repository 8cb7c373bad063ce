// What the tile passes share. The classes of tile are declared in tile-passes.ts.
uniform sampler2D rmTiles;
uniform sampler2D rmCoarseColor;
uniform vec2 rmCoarseSize;

float rmClassOf(ivec2 tile) {
  return floor(255.0 * texelFetch(rmTiles, tile, 0).r + 0.5);
}

// A sample stores its nearest miss as a nearness. That is 0 where nothing was traced.
vec4 rmMisses(vec4 nearness) {
  return RM_WIDEST_MISS * (1.0 - nearness) * (1.0 - nearness);
}

vec4 rmInterpolated(vec2 pixel) {
  return texture(rmCoarseColor, (pixel * (1.0 / RM_TILE) + 1.5) / rmCoarseSize);
}
