// What shows through glass besides what a ray can hit: a backdrop, a host's meshes or the page. One ray can't blur, so
// behind frosted glass the other shapes come from a picture too, which is traced first with that glass left out.

// From the camera's film to that picture's pixels, as a centre and a scale; and how many of those a sample spans.
uniform vec4 rmBehindView;
uniform vec2 rmBehindSize;
// How far ahead of the eye the other shapes are.
uniform float rmBehindDepth;
// 1 while that picture is being traced.
uniform float rmPeels;
// 1 if the page lies behind all else, and not the sky. 1 if the result is laid over it in sRGB.
uniform vec2 rmPage;
uniform vec3 rmPageColor;

// In units. A backdrop stands this near to where a ray leaves the glass, so that a ball magnifies it and doesn't focus
// on it. Frost blurs it as if it were further off.
const float RM_BACKDROP_GAP = 0.15, RM_FROST_GAP = 0.8;

// 1 while the last surface that the path met was glass.
float rmIsPastGlass = 0.0;
// Frost scatters the ray: the variance of its angle, and the deviation of its place so far.
float rmFrostVariance = 0.0, rmFrostWidth = 0.0;
// How blue light's direction and place differ from the ray's. Red differs as much the other way.
vec3 rmBlueTurn = vec3(0.0), rmBlueShift = vec3(0.0);
// Where the path meets the picture, with the same two measures there, and the share of that which reaches the eye.
vec3 rmBehindPoint = vec3(0.0), rmBehindShift = vec3(0.0), rmBehindShare = vec3(0.0);
float rmBehindWidth = 0.0;
// What is added after tone mapping, so that it keeps its colours: light, and a share of the page.
vec3 rmSeenLight = vec3(0.0), rmSeenPage = vec3(0.0);
// The haziness of the last glass that the path met; and 1 once it has passed through the glass that is left out.
float rmGlassHaziness = 0.0, rmHasPeeled = 0.0;

void rmBehindArrive(inout RmPath path) {
  if (RM_FROSTS) rmFrostWidth += sqrt(rmFrostVariance) * rmTravelled;
  if (RM_DISPERSES) rmBlueShift += rmBlueTurn * rmTravelled;
}

// The angle by which one rough face scatters a ray in air: the deviation of its facets' slope, times what a prism makes of that.
float rmScatterOf(RmSurface surface) {
  float roughness = RM_FROSTS ? max(surface.roughness, 0.0) : 0.0;
  return sqrt(0.5) * roughness * roughness * (surface.ior - 1.0);
}

// As in three, whose `dispersion` is 20 over the Abbe number.
float rmIorSpreadOf(RmSurface surface) {
  return RM_DISPERSES ? 0.025 * surface.dispersion * (surface.ior - 1.0) : 0.0;
}

// 1 if the glass spreads a pixel's light wider than the pixel, so that a single ray won't do.
float rmHazinessOf(RmSurface surface) {
  float spread = max(rmScatterOf(surface), 0.5 * rmIorSpreadOf(surface)) * rmUnit;
  return smoothstep(0.5, 0.75, spread * rmBehindView.z / (rmBehindView.w * mix(distance(rmEye, rmOrigin + rmTravelled * rmHeading), 1.0, rmIsParallel)));
}

// Lets the ray straight through the first hazy glass that it meets.
void rmPeel(inout RmFinish finish, inout RmPath path, float isHazy, float isExit) {
  float kept = 1.0 - rmPeels * (1.0 - rmHasPeeled) * isHazy;
  rmHasPeeled = max(rmHasPeeled, (1.0 - kept) * isExit);
  finish.matte *= kept;
  finish.glint *= kept;
  finish.emission *= kept;
  finish.mirrored *= kept;
  finish.onward = mix(vec3(1.0), finish.onward, kept);
  finish.direction = mix(path.ray.direction, finish.direction, kept);
  finish.crosses = max(finish.crosses, 1.0 - kept);
  path.tint = mix(vec3(1.0), path.tint, kept);
}

void rmDisperse(RmFinish finish, vec3 direction, RmSurface surface, vec3 normal, float isExit) {
  float ior = surface.ior + rmIorSpreadOf(surface);
  vec3 blue = refract(normalize(direction + rmBlueTurn), normal, mix(1.0 / ior, ior, isExit));
  rmBlueTurn = mix(reflect(rmBlueTurn, normal), blue - finish.direction, finish.crosses * step(0.5, dot(blue, blue)));
}

// How far a ray from p goes among the other shapes. It follows no shape's outline, which would show as a sharp edge.
float rmDistanceToShapes(vec3 p, vec3 direction) {
  const float LEAST_COSINE = 0.3;
  float toShapes = (rmBehindDepth - dot(p - rmEye, rmAhead)) / max(dot(direction, rmAhead), LEAST_COSINE);
  return min(max(toShapes, RM_BACKDROP_GAP * rmUnit), rmFirstPlane(p, direction).w);
}

void rmBehindFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  float isGlass = max(hit.isExit, finish.crosses), wasInside = path.ray.inside;
  rmIsPastGlass = isGlass;
  if (!RM_BEHIND) return;

  float haziness = RM_FROSTS || RM_DISPERSES ? isGlass * rmHazinessOf(surface) : 0.0;
  if (RM_FROSTS_SHAPES) rmPeel(finish, path, sign(haziness), hit.isExit);
  float scatter = finish.crosses * rmScatterOf(surface);
  rmFrostVariance += scatter * scatter;
  if (RM_DISPERSES) rmDisperse(finish, path.ray.direction, surface, point.normal, hit.isExit);

  // The picture takes over where the ray leaves hazy glass, or meets something inside it.
  rmGlassHaziness = mix(rmGlassHaziness, haziness * (1.0 - rmPeels), isGlass);
  float leaves = hit.isExit * finish.crosses * rmGlassHaziness, meets = RM_FROSTS_SHAPES ? wasInside * (1.0 - isGlass) * rmGlassHaziness : 0.0;
  rmBehindShare += path.through * (leaves * finish.onward + meets);
  path.through *= 1.0 - meets;
  finish.onward *= 1.0 - leaves;

  float onward = RM_BACKDROP_GAP * rmUnit, frosted = RM_FROST_GAP * rmUnit;
  if (RM_FROSTS_SHAPES) {
    onward = mix(onward, rmDistanceToShapes(p, finish.direction), leaves);
    frosted = max(onward, min(frosted, rmFirstPlane(p, finish.direction).w));
  }
  float isNewest = max(isGlass, sign(meets));
  rmBehindPoint = mix(rmBehindPoint, p + isGlass * onward * finish.direction, isNewest);
  rmBehindWidth = mix(rmBehindWidth, rmFrostWidth + isGlass * frosted * sqrt(rmFrostVariance), isNewest);
  rmBehindShift = mix(rmBehindShift, rmBlueShift + isGlass * frosted * rmBlueTurn, isNewest);
}

// The picture's pixel at which `point` shows, and how many pixels a unit spans there.
vec3 rmBehindPixelOf(vec3 point) {
  vec3 offset = point - rmEye;
  float scale = rmBehindView.z / mix(max(dot(offset, rmAhead), 1e-3 * rmUnit), 1.0, rmIsParallel);
  return vec3(rmBehindView.xy + scale * vec2(dot(offset, rmAcross), dot(offset, rmUp)), scale);
}

vec4 rmBlurredAt(vec2 pixel, float deviation) {
  float level = min(min(0.25 * deviation * deviation, 1.0) + log2(max(0.5 * deviation, 1.0)), RM_BEHIND_LEVELS - 1e-3);
  pixel = rmMirroredInto(rmBehindSize, pixel);
  return mix(rmLevelAt(pixel, floor(level)), rmLevelAt(pixel, floor(level) + 1.0), fract(level));
}

// A spectrum in five steps from red to blue. Each channel's weights add up to 1.
vec4 rmDispersedAt(vec2 pixel, vec2 toBlue, float deviation) {
  vec4 sum = vec4(0.0);
  deviation = max(deviation, 0.25 * length(toBlue));
  for (int tap = rmZero; tap < 5; tap++) {
    float along = 0.6 * float(tap - 2);
    vec3 weights = max(1.0 - abs(along - vec3(-1.0, 0.0, 1.0)), 0.0) / vec3(1.4, 1.8, 1.4);
    sum += vec4(weights, weights.g) * rmBlurredAt(pixel + along * toBlue, deviation);
  }
  return sum;
}

// What the picture shows at the path's end. `isSmooth` is 1 if that has no detail as small as a tile.
vec4 rmBehindColor(float stride, out float isSmooth) {
  // Glass that shrinks the picture has to blur it too. The limit is for its outline, where neighbours have no place in it.
  const float MOST_SHRINKING = 6.0, SMOOTH_DEVIATION = 0.7 * RM_TILE;
  vec3 pixel = rmBehindPixelOf(rmBehindPoint);
  float span = min(max(length(dFdx(pixel.xy)), length(dFdy(pixel.xy))) / stride, MOST_SHRINKING * rmBehindView.w);
  float frost = rmBehindWidth * pixel.z, deviation = max(frost, 0.5 * (span - 1.0));
  isSmooth = step(SMOOTH_DEVIATION * max(span, rmBehindView.w), frost);
  if (!RM_DISPERSES) return rmBlurredAt(pixel.xy, deviation);
  return rmDispersedAt(pixel.xy, rmBehindPixelOf(rmBehindPoint + rmBehindShift).xy - pixel.xy, deviation);
}

void rmBehindLeave(inout RmPath path, vec3 firstDirection, inout float hasFinePaint) {
  // Between these cosines a ray turns from the room toward what is behind. The room gives glass on a plain page its shape.
  const vec2 TURNED = RM_HAS_UNDER ? vec2(-0.3, 0.2) : vec2(0.55, 0.98);
  float isBehind = rmIsPastGlass * smoothstep(TURNED.x, TURNED.y, dot(path.ray.direction, firstDirection));
  vec3 share = rmBehindShare + isBehind * path.through;
  path.through *= 1.0 - isBehind;

  vec4 behind = vec4(0.0);
  if (RM_BEHIND) {
    float isSmooth, isShown = (1.0 - rmPeels) * step(1e-3, dot(share, vec3(1.0)));
    // A clear ray has seen the other shapes for itself, and has missed them.
    if (!RM_HAS_UNDER) isShown *= sign(dot(rmBehindShare, vec3(1.0)));
    behind = isShown * rmBehindColor(path.ray.stride, isSmooth);
    hasFinePaint += isShown * (1.0 - isSmooth);
  }
  // A host's mesh hides the page at this very pixel, so the page's colour has to stand in for it.
  float isHidden = RM_HOSTED ? (1.0 - rmPeels) * step(0.01, rmLevelAt(gl_FragCoord.xy * path.ray.stride * rmBehindView.w, 0.0).a) : 0.0;
  vec3 beyond = mix(rmSky(path.ray.direction), isHidden * rmPageColor, rmPage.x);
  rmSeenLight = share * (behind.rgb + (1.0 - behind.a) * beyond);
  rmSeenPage = share * ((1.0 - behind.a) * (1.0 - isHidden) * rmPage.x);
}

// One alpha can't tint the page. So it lets through what the glass passes of every colour, and the rest is a wash,
// which is exact over white.
vec4 rmWash(vec3 own, vec3 passed) {
  bool isEncoded = rmPage.y > 0.0;
  vec3 overBlack = isEncoded ? rmToSrgb(min(own, 1.0)) : own, overWhite = isEncoded ? rmToSrgb(min(own + passed, 1.0)) : own + passed;
  vec3 clear = min(overWhite - overBlack, 1.0);
  float alpha = 1.0 - min(clear.r, min(clear.g, clear.b));
  vec3 color = (overWhite - (1.0 - alpha)) / max(alpha, 1e-4);
  // Light above white is kept for a bloom.
  return vec4(isEncoded ? rmDecodeSrgb(color) + max(own - 1.0, 0.0) : color, alpha);
}

void rmBehindDevelop(inout vec3 light, inout float haze, float halo) {
  float solid = 1.0 - haze;
  light += solid * rmSeenLight;
  if (!RM_TRANSPARENT || dot(rmSeenPage, vec3(1.0)) <= 0.0) return;
  vec4 washed = rmWash(light / max(solid, 1e-6), rmSeenPage);
  light = solid * washed.a * washed.rgb;
  haze = 1.0 - solid * washed.a;
}
