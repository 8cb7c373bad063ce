// A studio or a map as the environment. It has detail, which a rough or a curved surface blurs.

// One ray can't blur a shape, so in a rough or tightly curved metal it gives way to the room instead.
void rmRoomArrive(inout RmPath path) {
  float kept = RM_BOUNCES > 1 ? exp(-path.dulling * rmTravelled / rmUnit) : 1.0;
  path.light += (1.0 - kept) * path.through * path.room;
  path.through *= kept;
}

void rmRoomFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  // A curved surface sweeps the room across one pixel, above all near its rim.
  const float SHARPEST_CURVE = 2.5, RIM = 0.15, WIDEST_SWEEP = 0.3, DULLING = 12.0;
  float roughness = 1.2 / (0.25 * surface.shininess + 1.0);
  float sweep = min(SHARPEST_CURVE * hit.isShape * rmSpot.width / (rmUnit * (point.facing + RIM)), WIDEST_SWEEP);
  path.blur = max(path.blur, roughness) + sweep;
  path.dulling = DULLING * surface.metalness * path.blur;
}
