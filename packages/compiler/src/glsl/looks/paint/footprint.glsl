// A footprint is the patch of surface that a sample stands for, in some node's space. Its columns are its two sides,
// a step of one pixel toward the eye, and its middle. Any transform carries all four, so a pattern can be filtered
// wherever it is given. It is a matrix and no struct, since many Adreno drivers keep a struct's members in 16 bits.

// How many steps toward the eye the surface lies from the point that is asked about.
float rmLeadOfSurface;
// The pixels between this pass's samples.
float rmFootprintStride;
// What curved mirrors and lenses have added to the sample's width, and add with each further unit.
vec2 rmFanning = vec2(0.0);

mat4x3 rmFootprintAround(vec3 p, vec3 across, vec3 up, vec3 toEye) {
  return mat4x3(across, up, toEye, p + rmLeadOfSurface * toEye);
}

// Lays the pixel on the surface, which stretches it along the line of sight. `height` is p's above the surface, and
// `right` is the picture's. A ray that has bounced keeps as near to that as it can.
vec3 rmLayFootprint(vec3 p, vec3 direction, vec3 normal, float height, float stride, float travelled, vec3 right) {
  // Past these cosines a curved surface has left its tangent plane.
  const float MOST_GLANCING = 0.02, MOST_GLANCING_LEAD = 0.1, LONGEST_LEAD = 2.0;
  const vec3 ANY_SIDE = vec3(3e-5, 7e-5, 1e-4);
  float facing = -dot(direction, normal), width = rmSpot.width + rmFanning.x + rmFanning.y * travelled;
  vec3 up = width * normalize(cross(right + ANY_SIDE, direction)), across = cross(direction, up);
  vec3 slide = direction / max(facing, MOST_GLANCING);
  rmLeadOfSurface = clamp(-height / (width * max(facing, MOST_GLANCING_LEAD)), -LONGEST_LEAD, LONGEST_LEAD);
  rmFootprintStride = stride;
  across += slide * dot(across, normal);
  up += slide * dot(up, normal);
  // A side whose stretch was cut short still has to lie in the surface.
  rmFootprint0 = rmFootprintAround(p, across - normal * dot(across, normal), up - normal * dot(up, normal), -width * direction);
  return p;
}

#define rmPaintedAt(p, groups, direction, normal, height, stride) rmSurfaceAt(rmLayFootprint(p, direction, normal, height, stride, rmTravelled, rmAcross), groups)

// The surface's outward normal.
vec3 rmNormalOf(mat4x3 footprint) {
  vec3 normal = cross(footprint[0], footprint[1]);
  return normal * (sign(dot(normal, footprint[2])) * inversesqrt(dot(normal, normal) + 1e-36));
}

// The radius within which a sample has to notice detail: its own pixel, or for a corner the four tiles around it.
float rmReachOf(mat4x3 footprint) {
  return 0.8 * rmFootprintStride * (length(footprint[0]) + length(footprint[1])) + abs(rmLeadOfSurface) * length(footprint[2]);
}

// Covers a share of a surface with a pattern that each pixel has to ask for.
void rmLayOn(inout RmBlend surface, vec3 color, float share) {
  surface.color = mix(surface.color, color, share);
  surface.pattern = RM_FINE_PAINT;
}
