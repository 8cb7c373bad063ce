// Finds the copies of a `radial` that can be nearest to a point. Points are given with the axis as z.
//
// `ring`: the count, the angle at which the first copy stands, the most that it turns away from that, and its bound error.
// `strip`: seen along the axis and from that angle, the first copy lies in a strip whose far corners are (x, ±y) and whose
// end is round. What lies behind the axis is within z of it.
// `slab`: the middle and the half height of the copies along the axis.
//
// Copies are visited by rank: 0 is the one that faces the point, and the others follow on alternate sides of it.

// The number of the copy that faces p, and how many copies' worth p is turned past it, from -0.5 to 0.5.
vec2 rmRadialFacing(vec3 p, vec4 ring) {
  float copies = (atan(p.y, p.x + 1e-20) - ring.y) * ring.x / radians(360.0), nearest = floor(copies + 0.5);
  return vec2(nearest, copies - nearest);
}

// How many copies on from the facing one that of this rank is.
float rmRadialOffset(vec2 facing, float rank) {
  float pair = floor(0.5 * rank + 0.5);
  return pair * (2.0 * step(0.0, facing.y) - 1.0) * (4.0 * pair - 2.0 * rank - 1.0);
}

// Takes a point into the space of the copy of this rank.
mat2 rmRadialTurn(vec2 facing, float rank, vec4 ring) {
  float angle = (facing.x + rmRadialOffset(facing, rank)) * radians(360.0) / ring.x, sine = sin(angle), cosine = cos(angle);
  return mat2(cosine, -sine, sine, cosine);
}

// The next rank whose copy may be nearer than `nearest`, or else at least the count.
float rmRadialNext(float rank, float nearest, vec3 p, vec2 facing, vec4 ring, vec3 strip, vec2 slab) {
  float next = rank + 1.0, sector = radians(360.0) / ring.x, radius = length(p.xy);
  float angle = abs(facing.y - rmRadialOffset(facing, next)) * sector;
  // Strips that are turned further away are no nearer, up to a right angle.
  float capped = min(angle, radians(90.0));
  vec2 seen = radius * vec2(cos(capped), sin(capped));
  vec2 aside = max(seen - strip.xy, 0.0) * step(seen.x * strip.y, seen.y * strip.x);
  float above = max(abs(p.z - slab.x) - slab.y, 0.0), within = ring.w * max(nearest, 0.0);
  float isOutOfReach = 1.0 - step(length(vec3(aside, above)), within);
  // A copy that crosses the axis comes near again from the far side.
  float behindMatters = sign(strip.z) * step(length(vec2(max(radius - strip.z, 0.0), above)), within);
  next = max(next, isOutOfReach * (ring.x - behindMatters * (next + 1.0)));
  // Each point of a copy is nearest in the copy that turns it to within half a sector of p.
  return next + ring.x * step(ring.z + 0.501 * sector, angle);
}
