// Less than 1 while a cloud is blurred, which leaves its smaller puffs out.
float rmPuffDetail = 1.0;

// From 0 at a point of the lattice to 1 where it is furthest from one, given the sines of its coordinates.
float rmPuffHollow(vec3 sines) {
  return (1.0 - dot(sqrt(1.02 - sines * sines), vec3(0.33))) / 0.86;
}

// Round puffs with smaller ones on them, from -1 to 1. Each part of `phase` repeats after a whole turn.
float rmBillows(vec3 p, vec3 phase) {
  const mat3 ASKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  // Each size of puff is this many times as fine as the last, and this share as high.
  const float FINER = 2.17, LOWER = 0.5;
  vec3 coarse = ASKEW * p, middle = FINER * (ASKEW * coarse), fine = FINER * (ASKEW * middle);
  coarse = sin(coarse + phase + 0.9 * sin(0.71 * p.yzx + 1.3));
  middle = sin(middle + phase.yzx + 0.6 * coarse.zxy);
  fine = sin(fine + 2.0 * phase.zxy + 0.55 * middle.yzx);
  // Each puff is a dome around a point of a warped lattice, and meets the next in a crease.
  vec3 hollows = vec3(rmPuffHollow(coarse), rmPuffHollow(middle), rmPuffHollow(fine));
  vec3 heights = vec3(1.0, LOWER, LOWER * LOWER) * smoothstep(vec3(0.0, 0.1, 0.3), vec3(0.1, 0.4, 0.9), vec3(rmPuffDetail));
  return dot(1.0 - 2.0 * hollows, heights) / (1.0 + LOWER + LOWER * LOWER);
}
