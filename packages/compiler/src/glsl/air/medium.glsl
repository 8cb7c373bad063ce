// What a cloud is at a point, and how much light a stretch of it takes away.

struct RmMedium {
  float depth; // 0 where the cloud starts, and 1 where it has its full density
  float softness; // the distance between those two
  float density;
  float stride; // how far it is from here to either of them, at the least
};

const RmMedium RM_CLEAR_AIR = RmMedium(-1e4, 1.0, 0.0, 1e4);

// Less light than exp(-this) is none.
const float RM_OPAQUE = 6.0;

// `given` is a cloud's softness, its density, and how far its puffs stand out. A `detail` below 1 blurs it over that many
// times its softness, which lets steps be as much longer.
RmMedium rmMedium(float field, vec3 given, float stepFactor, float detail) {
  // Among the puffs, the field changes up to this many times as fast as a distance.
  const float PUFF_SLOPE = 1.6;
  float softness = given.x / detail, beyond = abs(field) - 0.5 * softness;
  float stride = stepFactor * max(beyond / PUFF_SLOPE, beyond - 1.5 * given.z);
  return RmMedium(clamp(0.5 - field / softness, -1e4, 1e3), softness, given.y * sqrt(detail), stride);
}

// Where two clouds overlap, the one that a point is deeper in decides, and takes over gradually.
RmMedium rmMerge(RmMedium a, RmMedium b) {
  float share = smoothstep(-1.0, 1.0, b.depth - a.depth);
  return RmMedium(max(a.depth, b.depth), mix(a.softness, b.softness, share), mix(a.density, b.density, share), min(a.stride, b.stride));
}

// The integral of the share of the full density, which rises as the square of the depth.
float rmThickened(float depth) {
  float rising = clamp(depth, 0.0, 1.0);
  return rising * rising * rising / 3.0 + max(depth - 1.0, 0.0);
}

// The optical depth of a stretch, across which the depth is taken to change evenly. Being an integral, it doesn't
// band with where the steps happen to fall.
float rmOpticalDepth(RmMedium from, RmMedium to, float run) {
  const float SPREAD = 0.01;
  float low = min(from.depth, to.depth) - SPREAD, high = max(from.depth, to.depth) + SPREAD;
  float density = mix(from.density, to.density, step(from.depth, to.depth));
  return density * run * (rmThickened(high) - rmThickened(low)) / (high - low);
}

// Henyey and Greenstein's phase function, scaled so that scattering evenly all round gives 1.
float rmPhase(float cosine, float anisotropy) {
  float base = 1.0 + anisotropy * (anisotropy - 2.0 * cosine);
  return (1.0 - anisotropy * anisotropy) * inversesqrt(base) / base;
}
