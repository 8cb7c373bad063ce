// What a ray has hit: where exactly, which way it faces there, and what it is made of.

// How far apart a normal's samples lie, in pixels. A wide spread turns a sharp edge's normals over one pixel, which
// smooths it. But a ray that bounced off such a normal would show what neither face does. So the spread is narrow for
// what is seen in a mirror or through glass, and where those may stand on a floor.
float rmNormalSpread(RmRay ray, float pixel) {
  const float WIDE = 0.45, NARROW = 0.1;
  if (RM_BOUNCES == 1 || RM_PLAIN) return RM_PLAIN ? NARROW : WIDE;
  return mix(WIDE, NARROW, max(ray.bounced, step(rmPlanes(rmOrigin + rmTravelled * rmHeading), pixel)));
}

struct RmPoint {
  vec3 normal; // a unit vector, on the ray's side
  vec3 meanNormal; // over the pixel, and so shorter across a sharp edge
  vec3 toEye;
  float facing; // the cosine between the two
  float slope; // the length of the field's gradient
  float gain; // makes a field's value into a height above the surface
  float patchRadius; // how far along the surface a tile's corner answers for; 0 for a pixel
  float stride; // as the ray's
  float turn; // the angle by which the normal turns across the pixel
};

float rmField(vec3 p, int groups) {
  return min(rmPlanes(p), rmGroups(p, groups, 0.0).x);
}

// The field's gradient, and the mean of the samples that it comes from.
vec4 rmGradient(vec3 p, RmHit hit, float spread) {
  // Less than this would be lost in the rounding of p.
  spread = max(spread, 2e-5 * length(p) + 1e-6 * rmUnit);
  float isOpenPlane = (1.0 - hit.isShape) * step(1.0, hit.last);
  vec4 sum = vec4(isOpenPlane * 2.0 * spread * hit.normal, 0.0);
  vec3 axis = vec3(1.0, 0.0, 0.0);
  // Six samples, since a tetrahedron's four tilt the normal along a crease, where it then glints.
  int index = rmZero;
  if (isOpenPlane == 0.0) do {
    sum += vec4(axis, spread / 3.0) * rmField(p + spread * axis, hit.groups);
    axis = -axis.zxy;
  } while (++index < 6);
  return sum * (0.5 / spread);
}

// Lays the pixel out on the surface. At a glancing angle it stretches, up to a hundred times.
RmSpot rmSpotOn(RmRay ray, vec3 normal, float pixel, vec3 centre, float leavesPaint) {
  vec3 slide = ray.direction / min(dot(ray.direction, normal), -0.01);
  mat2x3 sides = pixel * (ray.film - outerProduct(slide, normal * ray.film));
  return RmSpot(pixel, centre, sides[0], sides[1], leavesPaint);
}

// `bend` is how far the gradient's samples lie, on average, from the field at their middle, as a share of their spread.
// It is 0 on a smooth surface, and about 0.29 where two faces meet at a right angle. There the mean of their normals,
// which lights the pixel as the two would, is 1 / sqrt(2) long. A unit normal would glint.
float rmMeanNormalLength(float bend) {
  const float SMOOTH = 0.048, RIGHT_ANGLE = 0.286;
  return inversesqrt(1.0 + clamp((abs(bend) - SMOOTH) / (RIGHT_ANGLE - SMOOTH), 0.0, 1.0));
}

// In a crease `bend` is negative, and the mean normal leads away from both walls, which would overlook them.
float rmCreaseOpenness(float bend) {
  const float SHALLOW = -0.06, RIGHT_ANGLE = -0.26;
  return clamp((bend - RIGHT_ANGLE) / (SHALLOW - RIGHT_ANGLE), 0.0, 1.0);
}

// Describes the hit that rmMarch has just found. It sets rmSpot too.
RmSurface rmFindSurface(RmRay ray, RmHit hit, float leavesPaint, out vec3 p, out RmPoint point) {
  if (RM_GLASS_HOLDS_SHAPES) rmGlassOffset = (ray.inside - hit.isExit) * RM_NOWHERE;
  float pixel = ray.pixel.x + ray.pixel.y * rmTravelled, spread = rmNormalSpread(ray, pixel);
  // A shape is probed from just short of the hit, or the samples would reach through a thin wall to its other side.
  vec3 shortfall = hit.isShape * spread * pixel * ray.direction;
  p = rmOrigin + rmTravelled * rmHeading - shortfall;
  rmIsShading = true;
  vec4 around = rmGradient(p, hit, spread * pixel);
  float slope = length(around.xyz);
  // Where the field is flat, as at the very middle of a shape, the surface is taken to face the eye.
  vec3 normal = mix(-ray.direction, around.xyz / (slope + 1e-20), step(1e-9, slope));
  if (RM_GLASS) normal *= 1.0 - 2.0 * hit.isExit;
  rmSpot = rmSpotOn(ray, normal, pixel, shortfall, leavesPaint);
  RmSurface surface = rmPaintedAt(p, hit.groups, ray.direction, normal, dot(around.xyz, normal) * around.w / (slope * slope + 1e-9), ray.stride);
  rmIsShading = false;

  // Shadow rays must start from the surface itself, wherever the march ended.
  float sunk = clamp((surface.gap + dot(around.xyz, shortfall)) / max(slope, 0.1), -pixel, 0.0);
  p += shortfall - normal * sunk * (1.0 - hit.isExit);

  float bend = (around.w - surface.gap) / (spread * pixel * (slope + 1e-9));
  float meanLength = rmMeanNormalLength(bend);
  float gain = rmCreaseOpenness(bend) / meanLength;
  float facing = clamp(-dot(normal, ray.direction), 0.0, 1.0);
  // The furthest that a pixel lies from its tile's nearest corner.
  float patchRadius = sqrt(0.5) * (ray.stride - 1.0) * pixel / max(facing, 0.01);
  // The last pixel of a rim is not all seen edge on, and would sparkle if it mirrored as much.
  const float RIM_TURN = 3.0, MOST_RIM_TURN = 0.04;
  facing = min(sqrt(facing * facing + min(RIM_TURN * hit.isShape * pixel / rmUnit, MOST_RIM_TURN)), 1.0);
  // The samples' mean exceeds the field by a sixth of their spread squared, times the sum of the two curvatures.
  float turn = hit.isShape * abs(bend) * (6.0 / spread) / max(facing, 0.1);
  point = RmPoint(normal, meanLength * normal, -ray.direction, facing, slope, gain, patchRadius, ray.stride, turn);
  return surface;
}
