// A curved mirror or a lens fans a pixel's rays out, so the patterns that it shows need a wider filter.
void rmFanningFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  // A flat mirror seems to turn by the rounding of its field, which a normal's narrow spread magnifies.
  const float ROUNDING = 4e-7, WIDEST_FAN = 0.05;
  float spread = rmNormalSpread(path.ray, rmSpot.width);
  float turn = max(point.turn - ROUNDING * (length(p) + rmUnit) / (spread * spread * rmSpot.width), 0.0);
  rmFanning.x += rmFanning.y * rmTravelled;
  // A corner's ray is widened already.
  rmFanning.y += (1.0 - rmIsCorner(path.ray)) * min((1.0 - 0.75 * finish.crosses) * turn, WIDEST_FAN);
}
