// Glass: it bends a ray, tints it by how far it goes inside, and stains the light that falls through it.

// Beer and Lambert's law.
void rmGlassArrive(inout RmPath path) {
  path.through *= pow(max(path.tint, 1e-4), vec3(path.ray.inside * rmTravelled / rmUnit));
}

// The ray goes through if the surface is more glass than mirror. What the glass mirrors gets no ray of its own.
void rmGlassFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  float isExit = hit.isExit, isSolid = 1.0 - isExit;
  finish.matte *= isSolid * (1.0 - surface.glass);
  finish.glint *= isSolid;
  finish.emission *= isSolid;

  float isGlass = 1.0 - step(isExit + (1.0 - path.ray.inside) * surface.glass, min(surface.metalness + surface.reflection, 0.999));
  vec3 bent = refract(path.ray.direction, point.normal, mix(1.0 / surface.ior, surface.ior, isExit));
  // Past the critical angle `bent` is 0, and it is all reflected back inside.
  finish.crosses = isGlass * step(0.5, dot(bent, bent));
  float clear = max(surface.glass, isExit);
  // Schlick's angle is the one in the air.
  finish.mirrored = finish.crosses * clear * rmMirrored(surface, mix(point.facing, -dot(bent, point.normal), isExit), finish.film);
  finish.onward = mix(finish.onward, clear - finish.mirrored, isGlass);
  finish.direction = mix(finish.direction, bent, finish.crosses);
  path.tint = mix(surface.color, path.tint, path.ray.inside);
}

// What gets through a shadow besides the share that is `lit`: nothing, or light that glass has tinted by its thickness.
void rmGlassLight(inout vec3 diffuse, RmLight light, RmSurface surface, RmPoint point, vec3 p, float lit) {
  if (!RM_SHADOWS) return;
  // Glass also mirrors some light and bends more aside, so even the clearest leaves a shadow.
  const float PASSED = 0.8, SHORTEST_STEP = 0.04, MOST_STEPS = 64.0;
  vec3 from = p + light.bias * point.meanNormal;
  float reach = step(max(lit, surface.glass), 1.0 - RM_DARK) * light.reach;
  RmSpan span = rmSpanOf(rmBeam(from, light.toLight, vec2(0.0, 1.0 / light.k), reach));
  vec3 density = vec3(0.0);
  float t = max(span.enter, 10.0 * light.bias + 1e-6), steps = float(rmZero), isGoing = span.leave - t;
  float open = 1.0, glass = 0.0;
  if (isGoing > 0.0) do {
    RmSurface met = rmSurfaceAt(from + t * light.toLight, span.groups);
    float width = t / light.k, run = max(abs(met.gap) * rmSlowestPace, SHORTEST_STEP * rmUnit * met.glass + 0.2 * width);
    // A step across the thinnest solid sheet lands within a tenth of that width.
    open = min(open, mix(clamp((met.gap / width - 0.1) / 0.9, 0.0, 1.0), 1.0, met.glass));
    glass = max(glass, sign(met.glass) * step(met.gap, width + run));
    density -= log(max(met.color, 1e-3)) * (run * met.glass * smoothstep(-width, width, -met.gap));
    t += run;
    isGoing = min(min(open - RM_DARK, span.leave - t), MOST_STEPS - ++steps);
  } while (isGoing > 0.0);
  float passed = PASSED * glass * step(span.leave, t) * max(open - lit, 0.0);
  diffuse += rmLambert(point.meanNormal, light.toLight) * passed * exp(-density / rmUnit);
}
