// Draws a point that covers one tile, if that tile's class is wanted. A tile that isn't costs no pixel anything, even
// on a renderer that runs both sides of every branch.
// The columns and rows of tiles, then the lowest class that is drawn and the highest. The coarse pass wants them all,
// and has no classes to go by.
uniform vec4 rmTiling;

// Returns the tile's column, row and class.
vec3 rmPlaceTile() {
  vec4 tiling = rmTiling;
  vec2 count = tiling.xy, wanted = tiling.zw;
  float row = floor((float(gl_VertexID) + 0.5) / count.x);
  vec2 tile = vec2(float(gl_VertexID) - row * count.x, row);
  float need = max(rmClassOf(ivec2(tile)), RM_UNKNOWN * step(wanted.x, RM_SMOOTH));
  float unwanted = abs(need - clamp(need, wanted.x, wanted.y));
  gl_Position = vec4(2.0 * (tile + 0.5) / count - 1.0, 0.0, 1.0) + vec4(vec3(8.0 * unwanted), 0.0);
  gl_PointSize = RM_TILE;
  return vec3(tile, need);
}
