// A range of cells, and a distance that no copy outside it comes within.
struct RmCells {
  vec3 first;
  vec3 last;
  float beyond;
};

// The cells whose copy may be the nearest to p, for a shape that lies between `low` and `high` around its cell's
// centre. Where copies vary, a distant one may be nearer still, so the result must also be held to `beyond`.
RmCells rmCellsNear(vec3 p, vec3 spacing, vec3 count, vec3 low, vec3 high, bool varies) {
  vec3 extra = float(varies) * max(0.5 * (spacing - (high - low)), 0.0);
  vec3 clear = 0.5 * spacing + extra + 1e9 * step(spacing, vec3(0.0));
  vec3 reach = spacing * (0.5 * count - 0.5 + 1e9 * step(count, vec3(0.0)));
  float outside = length(max(max(low - reach - p, p - high - reach), 0.0));
  float beyond = length(vec2(min(clear.x, min(clear.y, clear.z)), outside));
  return RmCells(rmCell(p - high - extra, spacing, count), rmCell(p - low + extra, spacing, count), beyond);
}

// The cell after this one, row by row. Past the last, its z is beyond the range.
vec3 rmNextCell(vec3 cell, RmCells cells) {
  vec2 wraps = step(cells.last.xy, cell.xy);
  wraps.y *= wraps.x;
  // Far from the origin, adding 1 to a float may change nothing.
  vec3 next = cell + vec3(1.0, wraps) * max(vec3(1.0), 2e-7 * abs(cell));
  return vec3(next.xy * (1.0 - wraps) + cells.first.xy * wraps, next.z);
}
