// Dots, which stay round on any surface. Lengths are in cells, and `sides` are the pixel's.

const float RM_DOT_RADIUS = 0.29, RM_DOT_AREA = 3.14159 * RM_DOT_RADIUS * RM_DOT_RADIUS;

mat2x3 rmSidesIn(mat4x3 footprint, float cellSize) {
  return mat2x3(footprint[0], footprint[1]) / cellSize;
}

// The share of the pixel that a dot covers, where `offset` leads along the surface from its centre.
float rmDot(vec3 offset, float radius, mat2x3 sides) {
  float away = length(offset) + 1e-9, width = length((offset + 1e-9) * sides) / away + 1e-9;
  // One that is smaller than the pixel fades.
  return clamp(0.5 + (radius - away) / width, 0.0, 1.0) * min(2.0 * radius / width, 1.0);
}

// Once a pixel reaches the next dot, they give way to their mean.
float rmFadeDots(float share, float mean, mat2x3 sides) {
  const float FINE = 0.35, TOO_FINE = 0.8;
  return mix(share, mean, smoothstep(FINE, TOO_FINE, max(length(sides[0]), length(sides[1]))));
}

// One in each square of a box's face.
float rmDotsOnFaces(mat4x3 footprint, float cellSize) {
  vec3 facing = abs(rmNormalOf(footprint)) + vec3(0.0, 1e-4, 2e-4);
  vec3 isAlong = 1.0 - step(max(facing.yzx, facing.zxy), facing);
  mat2x3 sides = rmSidesIn(footprint, cellSize);
  return rmFadeDots(rmDot(isAlong * (fract(footprint[3] / cellSize) - 0.5), RM_DOT_RADIUS, sides), RM_DOT_AREA, sides);
}

// For any other shape: the points of a lattice that lie near the surface are dropped onto it. Those further off make
// smaller dots, so a dot grows and shrinks as the shape changes, and no two touch. The lattice is askew, or a level
// face could lie between two of its layers.
float rmScatteredDots(mat4x3 footprint, float cellSize) {
  const mat3 ASKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
  const float FULL_WITHIN = 0.34, GONE_AT = 0.5, MEAN_AREA = (FULL_WITHIN + GONE_AT) * RM_DOT_AREA;
  vec3 normal = ASKEW * rmNormalOf(footprint), inCell = fract(ASKEW * footprint[3] / cellSize);
  mat2x3 sides = ASKEW * rmSidesIn(footprint, cellSize);
  // Of the cell's eight corners, the one whose dot's rim is nearest, and that dot's radius.
  vec4 nearest = vec4(1.0, 0.0, 0.0, 0.0);
  float nearestRim = 1.0;
  for (int corner = 0; corner < 8; corner++) {
    vec3 offset = inCell - vec3(ivec3(corner) >> ivec3(0, 1, 2) & 1);
    float height = dot(offset, normal), radius = RM_DOT_RADIUS * sqrt(max(1.0 - smoothstep(FULL_WITHIN, GONE_AT, abs(height)), 0.0));
    offset -= height * normal;
    float rim = length(offset) - radius + step(radius, 0.0);
    nearest = mix(nearest, vec4(offset, radius), step(rim, nearestRim));
    nearestRim = min(nearestRim, rim);
  }
  return rmFadeDots(rmDot(nearest.xyz, nearest.w, sides), MEAN_AREA, sides);
}
