// The camera. The three directions are unit vectors, and a pixel is `rmPixelSize` wide at one unit ahead.
uniform vec3 rmEye;
uniform vec3 rmAhead;
uniform vec3 rmAcross;
uniform vec3 rmUp;
uniform vec2 rmCentre;
uniform float rmPixelSize;
uniform bool rmIsParallel;
uniform float rmNear;

// Pixels between this pass's samples.
uniform float rmSampleStride;
// That, and `rmAcross` and `rmUp`. Like the scene's values, they are read once.
float rmStride;
mat2x3 rmFilmAxes;
// How near a miss it must notice, in pixels: past a tile's diagonal, or past what smoothing an edge reads.
#define rmLookout (5.0 / 3.0 + 4.0 / 3.0 * rmStride)

// The ray that is being followed, and how far it got: rmFar or more if it found nothing. These stand outside RmRay
// and RmHit, since many Adreno drivers keep a struct's members in 16 bits.
vec3 rmOrigin, rmHeading;
float rmTravelled;

struct RmRay {
  vec3 direction;
  vec2 pixel; // a pixel is `x + y * t` wide
  float bounced; // 0 or 1
  float inside; // 1 within glass
};

RmRay rmRayThrough(vec2 pixel) {
  rmStride = rmSampleStride;
  rmFilmAxes = mat2x3(rmAcross, rmUp);
  float size = rmPixelSize;
  vec2 film = size * (pixel - rmCentre);
  vec3 offset = rmFilmAxes * film;
  float shortening = inversesqrt(dot(film, film) + 1.0);
  vec2 width = vec2(1e-7, size * shortening);
  rmOrigin = rmEye;
  rmHeading = (rmAhead + offset) * shortening;
  if (RM_HOSTED) {
    if (rmIsParallel) {
      rmOrigin += offset;
      rmHeading = rmAhead;
      width = vec2(size, 0.0);
    }
  }
  return RmRay(rmHeading, width, 0.0, 0.0);
}
