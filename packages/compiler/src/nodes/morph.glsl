// The field between two others, with this `share` of b. A plain mix loses thin parts wherever the other shape is not,
// so it is lowered by up to `swell.x`, though never below the shapes' union. `swell.y` rounds the creases of that.
float rmMorph(float a, float b, float share, vec2 swell) {
  float mixed = a * (1.0 - share) + b * share;
  return -rmSmin(swell.x - mixed, -rmSmin(a, b, swell.y) - 0.25 * swell.y, swell.y);
}
