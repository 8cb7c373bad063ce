// Finds the surface that each texel of a host's pass sees: how far ahead of its camera, and which way it faces.

// From a texel of this pass to the lens's pixels, which are square: an offset, and a scale.
uniform vec4 rmToLens;
// How far the rays' eye is ahead of the camera.
uniform float rmEyeOffset;
// What is wanted: 1 for planes too; 1 for normals; and the share of the way through a solid at which its depth is taken.
uniform vec3 rmWanted;

// Its depth as a float, or 0 for nothing, and its normal in the camera's space in ten bits an axis.
out uvec2 rmTexel;

// How far a ray that has just hit a solid can go on inside it. It may fall short, and never goes past.
float rmThickness(RmRay ray, int groups) {
  const int MOST_STEPS = 10;
  float pixel = ray.pixel.x + ray.pixel.y * rmTravelled, inside = 0.0, run = pixel;
  int steps = rmZero;
  do {
    float field = rmGroups(rmOrigin + (rmTravelled + inside + run) * rmHeading, groups, 0.0).x;
    if (field > rmHitThreshold * pixel) break;
    inside += run;
    run = max(-field * rmSlowestPace, pixel);
  } while (++steps < MOST_STEPS);
  return inside;
}

void main() {
  rmLoadValues();
  RmRay ray = rmRayThrough((gl_FragCoord.xy + rmToLens.xy) * rmToLens.zw, 1.0, 1.0);
  float ahead = dot(ray.direction, rmAhead);
  RmHit hit = rmMarch(ray, rmNear / ahead);
  rmTexel = uvec2(0u);
  if (rmTravelled >= rmFar || hit.isShape + rmWanted.x == 0.0) return;

  if (rmWanted.y > 0.0) {
    float spread = 0.25 * (ray.pixel.x + ray.pixel.y * rmTravelled);
    vec3 normal = rmGradient(rmOrigin + (rmTravelled - hit.isShape * spread) * rmHeading, hit, spread).xyz;
    uvec3 steps = uvec3(511.5 + 511.0 * normalize(normal * mat3(rmAcross, rmUp, -rmAhead) + 1e-12));
    rmTexel.y = steps.x | steps.y << 10 | steps.z << 20;
  }
  float travelled = rmTravelled;
  if (rmWanted.z > 0.0) travelled += rmWanted.z * rmThickness(ray, hit.groups);
  rmTexel.x = floatBitsToUint(travelled * ahead + rmEyeOffset) | 1u;
}
