RmBlend rmFlip(RmBlend blend) {
  blend.gap = -blend.gap;
  return blend;
}

RmBlend rmLift(RmBlend blend, float offset) {
  blend.gap += offset;
  return blend;
}

// Even a hard edge mixes its surfaces across the pixel, which keeps the seam smooth.
RmBlend rmJoin(RmBlend a, RmBlend b, float k) {
  return rmMix(a, b, rmSmin(a.gap, b.gap, k), rmSminShare(a.gap, b.gap, max(k, RM_PLAIN ? 0.0 : 0.5 * rmSpot.width)));
}

RmBlend rmJoin(RmBlend a, RmBlend b) {
  return rmMix(a, b, min(a.gap, b.gap), rmSminShare(a.gap, b.gap, RM_PLAIN ? 0.0 : 0.5 * rmSpot.width));
}
