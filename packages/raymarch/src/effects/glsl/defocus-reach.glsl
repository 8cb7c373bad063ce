// Sums up the cells whose discs may reach this one, as each of them sums up its pixels.
uniform sampler2D rmCells;
uniform float rmWidest;
out vec4 rmSummary;

void main() {
  ivec2 own = ivec2(gl_FragCoord.xy), last = textureSize(rmCells, 0) - 1;
  int reach = int(ceil((rmWidest + 1.0) / RM_CELL));
  rmSummary = texelFetch(rmCells, own, 0);
  for (int y = -reach; y <= reach; y++) {
    for (int x = -reach; x <= reach; x++) {
      vec4 cell = texelFetch(rmCells, clamp(own + ivec2(x, y), ivec2(0), last), 0);
      float gap = RM_CELL * length(max(abs(vec2(x, y)) - 1.0, 0.0));
      if (gap <= cell.y + 1.0) rmSummary.xyz = vec3(min(rmSummary.x, cell.x), max(rmSummary.yz, cell.yz));
    }
  }
}
