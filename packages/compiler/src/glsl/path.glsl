// Follows a pixel's ray from surface to surface.

// What a ray found first, and all the light that comes back from there, before fog.
struct RmSample {
  vec3 light;
  vec3 paint; // the surface's colour
  vec3 onPaint; // the part of the light that is in proportion to that, for each unit of it
  float pattern; // the surface's, if it is left to a later pass
  vec3 normal;
  vec3 shade;
  RmHit hit;
  // Whether a tile's pixels may differ from what its corners show.
  float hasFineShape;
  float hasFineShadow;
  float hasFinePaint;
};

// The fog between two surfaces. That before the first is added after tone mapping.
void rmAddHaze(inout RmPath path) {
  float haze = path.ray.bounced * rmHaze(rmTravelled);
  path.light += path.through * haze * rmSky(path.ray.direction);
  path.through *= 1.0 - haze;
}

// Starts the ray that `finish` asks for, just off the surface.
void rmBounce(inout RmPath path, RmFinish finish, RmPoint point, vec3 p) {
  rmOrigin = p + point.normal * ((1.0 - 2.0 * finish.crosses) * (0.5 * rmSpot.width + 1e-4 * rmUnit));
  rmHeading = path.ray.direction = finish.direction;
  path.through *= finish.onward;
  // A curved mirror or a lens fans a tile's rays out, and its corner must look as far to the sides as they go.
  const float WIDEST_FAN = 0.05;
  path.ray.pixel = vec2(rmSpot.width, path.ray.pixel.y + rmIsCorner(path.ray) * min((2.0 - 1.5 * finish.crosses) * point.turn, WIDEST_FAN));
  path.ray.bounced = 1.0;
  path.ray.inside = abs(path.ray.inside - finish.crosses);
}

// Adds the light of the surface that `found.hit` is on to the path, and sends the path on.
void rmShadeHit(inout RmPath path, inout RmSample found, RmShade known, float leavesPaint) {
  RmRay ray = path.ray;
  vec3 p;
  RmPoint point;
  RmSurface surface = rmFindSurface(ray, found.hit, leavesPaint, p, point);
  if (RM_BOUNCES > 1) rmAddHaze(path);
  rmLooksArrive(path);
  rmLooksPaint(surface, p, point.patchRadius);
  vec3 none = vec3(0.0), mirrorRay = reflect(ray.direction, point.normal);
  RmFinish finish = RmFinish(1.0, surface.specular, surface.emission, vec3(1.0), none, none, none, mirrorRay, 0.0);
  rmLooksFinish(finish, path, surface, point, found.hit, p);

  // Only paint shows shade, and the highlights of a surface that the eye sees directly.
  const bool IS_ALWAYS_PROBED = RM_BOUNCES == 1 || RM_VIEW != RM_VIEW_LIT;
  float isProbed = IS_ALWAYS_PROBED ? 1.0 : sign(finish.matte + (1.0 - ray.bounced) * dot(finish.glint, vec3(1.0)));
  RmLighting lighting = rmGather(surface, p, point, known, isProbed, rmIsCorner(ray) * (found.hit.isShape - found.hit.isExit));
  if (RM_SHEEN) path.room = rmEnvironment(mirrorRay, path.blur);
  rmLooksGather(lighting, finish, path, point);
  vec3 onPaint = finish.matte * (1.0 - finish.coat) * (lighting.ambient + lighting.diffuse);
  path.light += path.through * (onPaint * surface.color + finish.glint * lighting.highlights + finish.emission);
  vec3 sheen = finish.matte * lighting.shade.x * finish.coat + finish.mirrored;
  if (RM_SHEEN) path.light += path.through * sheen * path.room;

  found.paint = surface.color;
  found.onPaint = onPaint;
  // Metal, glass and wax do more with their colour than to scale the light by it.
  float isScaled = step(surface.metalness + surface.glass + surface.translucency, 0.0);
  found.pattern = leavesPaint * isScaled * sign(surface.pattern) * step(0.99, abs(surface.pattern));
  // A map may show anything between two corners.
  float showsMap = RM_ENVIRONMENT_MAP ? dot(sheen + finish.onward, vec3(1.0)) : 0.0;
  found.hasFinePaint = abs(surface.pattern) * (1.0 - abs(found.pattern)) + showsMap + rmHasFineLight;
  found.hasFineShape = lighting.hasFineShape;
  found.hasFineShadow = lighting.hasFineShadow;
  found.shade = lighting.shade;
  found.normal = point.normal;
  if (RM_BOUNCES > 1) rmBounce(path, finish, point, p);
}

// Takes the path to its next surface. Where there is none, it leaves the path as it is.
RmSample rmAdvance(inout RmPath path, float start, RmShade known, float leavesPaint) {
  vec3 none = vec3(0.0);
  RmSample found = RmSample(none, none, none, 0.0, none, vec3(1.0, 1.0, RM_LIGHTS > 1), rmMarch(path.ray, start), 0.0, 0.0, 0.0);
  rmLooksTravel(path, found.hit);
  if (rmTravelled < rmFar) rmShadeHit(path, found, known, leavesPaint);
  found.light = path.light;
  return found;
}

// What a path that has bounced sees when it meets nothing more.
vec3 rmBeyond(RmPath path, vec3 firstDirection) {
  vec3 room = rmEnvironment(path.ray.direction, path.blur);
  // What lies straight behind glass is the backdrop that shows around it, and not the room. These are cosines.
  const float ASIDE = 0.55, STRAIGHT = 0.98;
  return RM_GLASS ? mix(room, rmSky(path.ray.direction), smoothstep(ASIDE, STRAIGHT, dot(path.ray.direction, firstDirection))) : room;
}

// Follows a ray that is known to meet nothing before `start`. rmTravelled is then the distance to its first surface.
RmSample rmTrace(RmRay ray, float start, RmShade known, float leavesPaint) {
  RmPath path = RmPath(ray, vec3(0.0), vec3(1.0), vec3(1.0), 1e-3, 0.0, vec3(0.0));
  if (RM_BOUNCES == 1) return rmAdvance(path, start, known, leavesPaint);

  // A path that carries less light than this ends.
  const float FAINTEST = 0.01;
  // Only one that goes straight on through pane after pane meets more surfaces than this.
  const int MOST_WHEN_REFLECTED = 4;
  float reflections = 0.0;
  RmSample first;
  float firstTravelled = 0.0;
  int bounce = rmZero;
  do {
    float isFirst = float(bounce == 0);
    known.isKnown *= isFirst;
    float inside = path.ray.inside;
    RmSample found = rmAdvance(path, isFirst * start, known, isFirst * leavesPaint);
    if (bounce == 0) first = found;
    firstTravelled += isFirst * rmTravelled;
    // An edge that shows in a mirror is smoothed like any other, and fine detail there is traced in every pixel.
    first.hit.miss = min(first.hit.miss, found.hit.miss);
    first.hasFinePaint += (1.0 - isFirst) * (found.hasFinePaint + found.hasFineShape + found.hasFineShadow);
    if (min(rmFar - rmTravelled, dot(path.through, vec3(1.0)) - FAINTEST) <= 0.0) break;
    if (RM_GLASS) reflections += 1.0 - abs(path.ray.inside - inside);
  } while (++bounce < (reflections > 0.0 ? MOST_WHEN_REFLECTED : RM_BOUNCES));
  float hasFinePaint = first.hasFinePaint;
  rmLooksLeave(path, ray.direction, hasFinePaint);
  first.hasFinePaint = hasFinePaint;
  first.light = path.light + path.through * rmBeyond(path, ray.direction);
  rmTravelled = firstTravelled;
  return first;
}
