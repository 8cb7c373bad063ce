// Stripes, grids and checkers. Each takes `cells`, whose columns hold, for each of three coordinates: the pixel's place
// in cells, its width in cells, and how many cells the coordinate crosses over one cell's length of the surface.

// The share of a pixel that lies on pulses, which last for `duty` from each whole number.
vec3 rmPulses(vec3 place, vec3 width, vec3 duty) {
  // Pulses closer together than about two pixels would beat against them, so they give way to their mean.
  const float FINE = 0.4, TOO_FINE = 0.9;
  width += 1e-5;
  vec3 before = fract(place) - 0.5 * width, after = before + width;
  vec3 covered = (floor(after) - floor(before)) * duty + min(fract(after), duty) - min(fract(before), duty);
  return mix(clamp(covered / width, 0.0, 1.0), duty, smoothstep(FINE, TOO_FINE, width));
}

// Cells that fill the node's space, so that any surface cuts through them without a seam.
mat3 rmSolidCells(mat4x3 footprint, float cellSize) {
  // A face that lies between two layers of cells shows the inner one.
  const float INSET = 0.01;
  vec3 normal = rmNormalOf(footprint), width = sqrt(footprint[0] * footprint[0] + footprint[1] * footprint[1]);
  return mat3(footprint[3] / cellSize - INSET * normal, width / cellSize, sqrt(max(1.0 - normal * normal, 0.0)));
}

// The stripes across each of the coordinates.
vec3 rmStripesOf(mat3 cells) {
  return rmPulses(0.5 * cells[0], 0.5 * cells[1], vec3(0.5));
}

float rmCheckerOf(mat3 cells) {
  vec3 signs = 1.0 - 2.0 * rmStripesOf(cells);
  return 0.5 - 0.5 * signs.x * signs.y * signs.z;
}

// Its lines are equally wide on the surface, however that slopes.
float rmGridOf(mat3 cells) {
  const float LINE_WIDTH = 0.1;
  vec3 duty = min(LINE_WIDTH * cells[2], 1.0), bare = 1.0 - rmPulses(cells[0] + 0.5 * duty, cells[1], duty);
  return 1.0 - bare.x * bare.y * bare.z;
}
