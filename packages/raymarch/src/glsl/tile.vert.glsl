// Draws a point that covers one tile, if that tile's need is wanted. One that isn't costs no pixel anything.
//
// A depth or stencil mask would suit Direct3D better, but SwiftShader shades a pixel before it tests it, so there a mask
// saves nothing. Two triangles shade the pixels along their diagonal twice, which is what Direct3D makes of a point anyway.
uniform sampler2D rmClasses;
// The first tile's column and row, the columns that are drawn, and the least need that any tile is taken to have.
uniform vec4 rmTiling;
// The target's columns and rows of tiles.
uniform vec2 rmTileCount;
// The lowest need that is drawn, and the highest.
uniform vec2 rmWanted;

// Returns the tile's column and row, and its need or else 0 if it isn't drawn.
vec3 rmPlaceTile() {
  vec4 tiling = rmTiling;
  float row = floor((float(gl_VertexID) + 0.5) / tiling.z);
  vec2 tile = tiling.xy + vec2(float(gl_VertexID) - row * tiling.z, row);
  float need = max(floor(255.0 * texelFetch(rmClasses, ivec2(tile), 0).r + 0.5), tiling.w);
  vec2 wanted = rmWanted;
  need *= step(wanted.x, need) * step(need, wanted.y);
  // Far outside the view.
  float away = 8.0 * step(need, RM_SMOOTH);
  gl_Position = vec4(vec3(2.0 * (tile + 0.5) / rmTileCount - 1.0, 0.0) + away, 1.0);
  gl_PointSize = RM_TILE;
  return vec3(tile, need);
}
