// The rays of a camera, which may be perspective or parallel, and off centre.

// The three directions are unit vectors, and a pixel is `rmPixelSize` wide at one unit ahead.
uniform vec3 rmEye;
uniform vec3 rmAhead;
uniform vec3 rmAcross;
uniform vec3 rmUp;
uniform vec2 rmCentre;
uniform float rmPixelSize;
uniform float rmIsParallel;
uniform float rmNear;

// Many Adreno drivers keep a struct's members in 16 bits, whatever their precision, which is too few for a place in
// the world. So the ray that is being followed, and how far it got, stand here, and a point on a surface is always an
// argument of its own. `rmTravelled` is rmFar or more if the ray found nothing.
vec3 rmOrigin, rmHeading;
float rmTravelled;

struct RmRay {
  vec3 direction;
  vec2 pixel; // the sample is `x + y * t` wide
  mat2x3 film; // the picture's axes
  float stride; // pixels between this pass's samples
  float bounced; // 0 or 1
  float inside; // 1 within glass
};

// `footprint` is the share of a pixel's width that the sample stands for.
RmRay rmRayThrough(vec2 pixel, float footprint, float stride) {
  mat2x3 film = mat2x3(rmAcross, rmUp);
  float size = rmPixelSize, isParallel = rmIsParallel;
  vec3 offset = film * (size * (pixel - rmCentre)), shift = isParallel * offset;
  offset -= shift;
  float cosine = inversesqrt(dot(offset, offset) + 1.0);
  rmOrigin = rmEye + shift;
  rmHeading = (rmAhead + offset) * cosine;
  rmHidePlanesAbove(rmOrigin);
  vec2 width = footprint * size * vec2(isParallel + 1e-5, cosine - isParallel);
  return RmRay(rmHeading, width, film, stride, 0.0, 0.0);
}

// 1 for a ray through the corner of a tile, which has to vouch for the pixels around it.
float rmIsCorner(RmRay ray) {
  return step(2.0, ray.stride);
}
