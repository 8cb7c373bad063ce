// Stripes, grids and checkers. Each takes `cells`, whose columns hold, for each of three coordinates: the pixel's place
// in cells, its width in cells, and how many cells the coordinate crosses over one cell's length of the surface.

// A pattern that repeats within about two pixels would beat against them, so it gives way to its mean. This is the
// share of its contrast that is left, for a pixel that is `width` periods wide.
vec3 rmContrastAt(vec3 width) {
  const float FINE = 0.4, TOO_FINE = 0.9;
  return clamp((TOO_FINE - width) * (1.0 / (TOO_FINE - FINE)), 0.0, 1.0);
}

// Cells that fill the node's space, so that any surface cuts through them without a seam.
mat3 rmSolidCells(mat4x3 footprint, float cellSize) {
  // A face that lies between two layers of cells shows the inner one.
  const float INSET = 0.01;
  vec3 normal = rmNormalOf(footprint), width = sqrt(footprint[0] * footprint[0] + footprint[1] * footprint[1]);
  return mat3(footprint[3] / cellSize - INSET * normal, width / cellSize, sqrt(max(1.0 - normal * normal, 0.0)));
}

// The pixel's mean of a wave along each coordinate, which is 1 in even cells and -1 in odd ones.
vec3 rmSquareWaves(mat3 cells) {
  vec3 place = 0.5 * cells[0], width = 0.5 * cells[1] + 1e-5;
  // The wave changes sign where this is 0. A pixel that spans two changes has the narrow cell between them.
  vec3 depth = 0.25 - abs(fract(place + 0.25) - 0.5);
  vec3 mean = (clamp(depth, -0.5 * width, 0.5 * width) - sign(depth) * max(abs(depth) + 0.5 * width - 0.5, 0.0)) * 2.0 / width;
  return mean * rmContrastAt(width);
}

vec3 rmStripesOf(mat3 cells) {
  return 0.5 + 0.5 * rmSquareWaves(cells);
}

float rmCheckerOf(mat3 cells) {
  vec3 waves = rmSquareWaves(cells);
  return 0.5 + 0.5 * waves.x * waves.y * waves.z;
}

// Its lines are equally wide on the surface, however that slopes.
float rmGridOf(mat3 cells) {
  const float LINE_WIDTH = 0.1;
  vec3 line = min(LINE_WIDTH * cells[2], 1.0), width = cells[1] + 1e-5;
  // The pixel's two ends, from where a line starts, and the length of the lines between them.
  vec3 before = fract(cells[0] + 0.5 * line) - 0.5 * width, after = before + width;
  vec3 covered = (floor(after) - floor(before)) * line + min(fract(after), line) - min(fract(before), line);
  vec3 bare = 1.0 - mix(line, clamp(covered / width, 0.0, 1.0), rmContrastAt(width));
  return 1.0 - bare.x * bare.y * bare.z;
}
