// Follows a pixel's ray from surface to surface.

// The share of the sky's colour. It reaches 1 at the far distance, so that the horizon has no hard edge.
float rmHaze(float travelled) {
  float left = 1.0 - clamp((travelled - rmFadeFrom) / (rmFar - rmFadeFrom), 0.0, 1.0);
  return 1.0 - (1.0 - rmFog(travelled, rmFogDensity)) * left * left;
}

// Lays the pixel out on the surface. At a glancing angle it stretches, up to a limit.
void rmMeasureSpot(RmRay ray, vec3 normal, float pixel, vec3 shortfall) {
  vec3 slide = ray.direction / min(dot(ray.direction, normal), -0.01);
  mat2x3 sides = pixel * (rmFilmAxes - outerProduct(slide, normal * rmFilmAxes));
  rmSpot = RmSpot(pixel, shortfall, sides[0], sides[1]);
}

// Adds the light of the next surface on the path. Where there is none, it leaves the path as it is.
void rmAdvance(inout RmPath path, float start, float isShadeKnown) {
  RmRay ray = path.ray;
  RmHit hit = path.hit = rmMarch(ray, start);
  if (rmTravelled < rmFar) {
    float pixel = ray.pixel.x + ray.pixel.y * rmTravelled;
    // A shape is probed from just short of the hit, or the samples would reach through a thin wall to its other side.
    vec3 shortfall = hit.isShape * RM_NORMAL_SPREAD * pixel * ray.direction;
    vec3 p = rmOrigin + rmTravelled * rmHeading - shortfall;
    vec4 around = rmSlope(p, hit, pixel);
    vec3 slope = around.xyz;
    float steepness = length(slope);
    // An eye inside a shape sees its colour, evenly lit.
    float isExposed = step(1e-9, min(rmTravelled, steepness));
    vec3 normal = mix(-ray.direction, slope / (steepness + 1e-20), isExposed);
    if (RM_GLASS) normal *= 1.0 - 2.0 * ray.inside;
    rmMeasureSpot(ray, normal, pixel, shortfall);
    RmSurface surface = rmSurfaceAt(p, hit.groups);
    // Shadow rays must start from the surface itself, wherever the march ended.
    float sunk = clamp((surface.gap + dot(slope, shortfall)) / max(steepness, 0.1), -pixel, 0.0);
    p += shortfall - normal * sunk * (1.0 - ray.inside);
    vec3 paint = surface.color = rmPaint(surface, p);
    path.normal = normal;
    path.id = surface.id;
    const bool IS_ROOM = RM_STUDIO || RM_ENVIRONMENT_MAP;
    if (RM_BOUNCES > 1) {
      float haze = ray.bounced * rmHaze(rmTravelled);
      path.light += path.through * haze * rmSky(ray.direction);
      path.through *= 1.0 - haze;
    }
    if (RM_BOUNCES > 1 && IS_ROOM) {
      // One ray can't blur a shape, so in a rough or tightly curved metal it gives way to the room instead.
      float kept = exp(-path.dulling * rmTravelled);
      path.light += (1.0 - kept) * path.through * path.room;
      path.through *= kept;
    }

    float outside = 1.0 - ray.inside;
    float matte = (1.0 - surface.reflection) * (1.0 - surface.metalness) * (1.0 - surface.glass);
    // Across a sharp edge, the mean of the two faces' normals lights the pixel as the two would. It is shorter than 1,
    // by what the field's bend tells; a unit normal would glint. In a crease it also overlooks the walls on each side.
    float bend = (around.w - surface.gap) / (RM_NORMAL_SPREAD * pixel * (steepness + 1e-9));
    float shortening = inversesqrt(1.0 + clamp(4.2 * abs(bend) - 0.2, 0.0, 1.0));
    float gain = clamp(1.0 / (steepness + 1e-9), 1.0, rmSlack) * clamp(1.3 + 5.0 * bend, 0.0, 1.0) / shortening;
    float isProbed = isExposed * outside * max(1.0 - ray.bounced, sign(matte));
    // Pure glass with no highlight has nothing for a shadow to fall on.
    if (RM_GLASS) isProbed *= sign(matte + dot(surface.specular, vec3(1.0)));
    RmLighting lighting = rmGather(surface, p, RmPoint(shortening * normal, -ray.direction, gain, isProbed, isShadeKnown));
    rmShade = mix(lighting.shade, rmShade, ray.bounced);

    float facing = clamp(-dot(normal, ray.direction), 0.0, 1.0);
    // The last pixel of a rim is not all seen edge on, and would sparkle if it mirrored as much.
    if (RM_SHEEN) facing = min(sqrt(facing * facing + min(3.0 * hit.isShape * pixel, 0.04)), 1.0);
    vec3 film = RM_IRIDESCENCE ? mix(vec3(1.0), rmFilm(facing, p), surface.iridescence) : vec3(1.0);
    vec3 glint = film * surface.specular;
    if (RM_BOUNCES > 1) glint *= mix(vec3(1.0), paint, surface.metalness) * (1.0 - surface.reflection);
    // The room shows in any glossy surface, without a ray of its own, and takes that share from the paint.
    vec3 coat = IS_ROOM || RM_IRIDESCENCE ? min(2.0 * surface.specular, 1.0) * rmMirrored(surface, facing, film) : vec3(0.0);
    if (IS_ROOM || RM_IRIDESCENCE) paint *= 1.0 - coat;
    path.light += path.through * outside * (matte * paint * lighting.diffuse + glint * lighting.highlights + surface.emission);

    if (RM_SHEEN) {
      // A curved surface sweeps the room across one pixel, above all near its rim.
      const float SHARPEST_CURVE = 2.5;
      if (IS_ROOM) path.blur = max(path.blur, 1.2 / (0.25 * surface.shininess + 1.0)) + min(SHARPEST_CURVE * hit.isShape * pixel / (facing + 0.15), 0.3);
      if (IS_ROOM) path.dulling = 12.0 * surface.metalness * path.blur;
      vec3 through = path.through, sheen = outside * matte * lighting.shade.x * coat;
      if (RM_BOUNCES > 1) sheen += rmBounce(path, surface, p, facing, film);
      if (IS_ROOM || RM_IRIDESCENCE || RM_GLASS) {
        path.room = rmEnvironment(reflect(ray.direction, normal), path.blur);
        path.light += through * sheen * path.room;
      }
    }
  }
}

// The path as it was at its first surface, with all the light that comes back from there, before fog.
RmPath rmTrace(RmRay ray, float start, float isShadeKnown) {
  RmPath path;
  path.ray = ray;
  path.light = path.normal = path.room = vec3(0.0);
  path.through = path.tint = vec3(1.0);
  path.blur = 1e-3;
  path.id = path.dulling = 0.0;
  if (RM_BOUNCES == 1) {
    rmAdvance(path, start, isShadeKnown);
    return path;
  }
  RmPath first = path;
  float firstTravelled = 0.0;
  int bounce = rmZero;
  do {
    float isFirst = float(bounce == 0);
    rmAdvance(path, isFirst * start, isFirst * isShadeKnown);
    if (bounce == 0) first = path;
    firstTravelled += isFirst * rmTravelled;
    // An edge that shows in a mirror is smoothed like any other.
    first.hit.miss = min(first.hit.miss, path.hit.miss);
    if (min(min(rmFar - rmTravelled, rmTravelled), dot(path.through, vec3(1.0)) - 0.01) <= 0.0) break;
  } while (++bounce < RM_BOUNCES);
  vec3 beyond = rmEnvironment(path.ray.direction, path.blur);
  // What lies straight behind glass is the backdrop that shows around it, and not the room.
  if (RM_GLASS) beyond = mix(beyond, rmSky(path.ray.direction), smoothstep(0.55, 0.98, dot(path.ray.direction, ray.direction)));
  first.light = path.light + path.through * beyond;
  rmTravelled = firstTravelled;
  return first;
}
