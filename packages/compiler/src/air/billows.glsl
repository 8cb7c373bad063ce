// Round puffs with smaller ones on them, from -1 to 1. Each part of `phase` repeats after a whole turn.
float rmBillows(vec3 p, vec3 phase) {
  const mat3 ASKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  // Each size of puff is this many times as fine as the last, and this share as high.
  const float FINER = 2.17, LOWER = 0.46;
  vec3 coarse = ASKEW * p, middle = FINER * (ASKEW * coarse), fine = FINER * (ASKEW * middle);
  coarse = sin(coarse + phase + 0.8 * sin(0.71 * p.yzx + 1.3));
  middle = sin(middle + phase.yzx + 0.9 * coarse.zxy);
  fine = sin(fine + 2.0 * phase.zxy + 0.9 * middle.yzx);
  // The distance to the nearest point of a warped lattice is low in the middle of a puff, and creased between two.
  vec3 hollows = sqrt(vec3(dot(coarse, coarse), dot(middle, middle), dot(fine, fine)) / 3.0 + 0.02);
  return dot(1.0 - 1.6 * hollows, vec3(1.0, LOWER, LOWER * LOWER)) / (1.0 + LOWER + LOWER * LOWER) + 0.12;
}
