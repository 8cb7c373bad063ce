// Draws a pixel of a tile that is smooth in all but its paint. Its depth and its light come from the corners, and only
// its colour from the scene, so no pattern is lost and none costs a ray.
flat in vec4 rmCornerNearness;

uniform sampler2D rmCornerColor;
uniform sampler2D rmCornerSecondColor;
uniform vec2 rmPerCornerSpan;
uniform float rmShowsCount;

out vec4 rmColor;

// The normal near p, and p's height, since the corners' depths are too coarse to place a sharp pattern by. Their
// normal will do for a filter.
vec4 rmTangentPlane(vec3 p, float travelled, int groups) {
  vec4 plane = rmFirstPlane(rmOrigin, rmHeading);
  float isShape = step(1.0002 * travelled, plane.w);
  if (!RM_PAINT_NEEDS_NORMALS) return vec4(normalize(cross(rmSpot.across, rmSpot.up)), rmField(p, groups));
  vec4 around = rmGradient(p, RmHit(isShape, 0.0, plane.xyz, groups, 0.0, 0.0, 0.0, 1.0, 0.0), 0.45 * rmSpot.width);
  return vec4(around.xyz, mix(rmPlanes(p), around.w, isShape)) / (length(around.xyz) + 1e-9);
}

void main() {
  rmLoadValues();
  vec2 pixel = gl_FragCoord.xy, place = (pixel + 0.5 * RM_TILE) * rmPerCornerSpan;
  RmRay ray = rmRayThrough(pixel, 1.0, 1.0);
  float travelled = rmDepthInTile(rmCornerNearness, pixel), width = ray.pixel.x + ray.pixel.y * travelled;
  vec3 p = rmOrigin + travelled * rmHeading;
  rmSpot = RmSpot(width, vec3(0.0), dFdx(p), dFdy(p), 0.0);
  // Every shape that is asked looks up its image's colour, however far away it is.
  int groups = RM_COSTLY || RM_MAPS ? rmSpanOf(rmBeam(p, vec3(0.0), vec2(RM_TILE * width, 0.0), 0.0)).groups : -1;
  rmIsShading = true;
  vec4 tangent = RM_PAINTS ? rmTangentPlane(p, travelled, groups) : vec4(0.0);
  RmSurface surface = rmPaintedAt(p, groups, ray.direction, tangent.xyz, tangent.w, 1.0);
  rmLooksPaint(surface, p, 0.0);

  vec3 bare = textureLod(rmCornerColor, place, 0.0).rgb, white = textureLod(rmCornerSecondColor, place, 0.0).rgb;
  const float SCALE = 255.0 * 255.0 / (RM_LIGHT_STEPS * RM_LIGHT_STEPS);
  vec3 light = SCALE * (bare * bare + white * white * surface.color);
  rmColor = rmEncode(rmDevelop(light, rmHaze(travelled), ray.direction, RM_NOWHERE), 1.0);
  if (RM_COUNTS && rmShowsCount > 0.0) rmColor = rmUnpackBytes(rmEvaluations) / 255.0;
}
