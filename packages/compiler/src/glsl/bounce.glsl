// How a surface sends a ray on: mirrors, metal, glass and thin films.

// A ray's way so far.
struct RmPath {
  RmRay ray;
  vec3 light;
  vec3 through; // the share of what the ray finds next that reaches the eye
  vec3 tint; // of the glass that it is in
  float blur; // the angle that the room is smeared over
  float dulling; // how quickly shapes fade from the metal that it left
  vec3 room; // as the last surface mirrors it
  RmHit hit;
  vec3 normal;
  float id;
};

// Schlick's approximation.
vec3 rmFresnel(vec3 headOn, float facing) {
  float grazing = 1.0 - facing, squared = grazing * grazing;
  return mix(headOn, vec3(1.0), squared * squared * grazing);
}

// A thin film's colours: each wavelength goes in and out of phase as the path through it lengthens.
vec3 rmFilm(float facing, vec3 p) {
  const vec3 WAVES_PER_MICRON = 1.0 / vec3(0.65, 0.54, 0.45);
  float microns = (1.05 + 0.28 * rmNoise(2.4 * p) - 0.05 * sin(p.y)) * sqrt(0.4 + 0.6 * facing * facing);
  return 1.0 - 0.8 * cos(6.28319 * microns * WAVES_PER_MICRON);
}

// The share that a clear coat or a glass mirrors. A film adds to it, most of all toward the rim.
vec3 rmMirrored(RmSurface surface, float facing, vec3 film) {
  float headOn = (surface.ior - 1.0) / (surface.ior + 1.0), grazing = 1.0 - facing;
  vec3 share = rmFresnel(vec3(headOn * headOn), facing);
  return RM_IRIDESCENCE ? min(film * mix(share, vec3(0.6), surface.iridescence * (0.1 + grazing * grazing)), 1.0) : share;
}

// Sends the path on from p: into the glass or out of it, or else along the mirrored ray. It returns the share that
// the glass mirrors, which gets no ray of its own.
vec3 rmBounce(inout RmPath path, RmSurface surface, vec3 p, float facing, vec3 film) {
  RmRay ray = path.ray;
  vec3 normal = path.normal, direction = reflect(ray.direction, normal), mirrored = vec3(0.0);
  vec3 onward = film * mix(surface.metalness * rmFresnel(surface.color, facing), vec3(1.0), surface.reflection);
  if (RM_GLASS) {
    float isGlass = 1.0 - step(ray.inside + surface.glass, min(surface.metalness + surface.reflection, 0.999));
    vec3 bent = refract(ray.direction, normal, mix(1.0 / surface.ior, surface.ior, ray.inside));
    // Past the critical angle `bent` is 0, and it is all reflected back inside.
    float crosses = isGlass * step(0.5, dot(bent, bent));
    vec3 clear = mix(vec3(surface.glass), pow(max(path.tint, 1e-4), vec3(rmTravelled)), ray.inside);
    // Schlick's angle is the one in the air.
    mirrored = crosses * clear * rmMirrored(surface, mix(facing, -dot(bent, normal), ray.inside), film);
    onward = mix(onward, clear - mirrored, isGlass);
    path.tint = mix(surface.color, path.tint, ray.inside);
    direction = mix(direction, bent, crosses);
    normal *= 1.0 - 2.0 * crosses;
    ray.inside = abs(ray.inside - crosses);
  }
  path.through *= onward;
  rmOrigin = p + normal * (0.5 * rmSpot.width + 1e-4);
  rmHeading = direction;
  path.ray = RmRay(direction, vec2(rmSpot.width, ray.pixel.y), 1.0, ray.inside);
  return mirrored;
}
