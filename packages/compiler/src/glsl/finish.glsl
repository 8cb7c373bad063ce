// What the looks work on. Each is a file in looks/, and generate/looks.ts lists them and their hooks.

// A ray's way so far.
struct RmPath {
  RmRay ray;
  vec3 light; // that has reached the eye
  vec3 through; // the share of what the ray finds next that will
  vec3 tint; // of the glass that it is in
  float blur; // the angle that the environment is smeared over
  float dulling; // how quickly shapes fade from the metal that it left
  vec3 room; // the environment, as the last surface mirrors it
};

// What a surface does with light. It starts out as matte paint with a highlight, and each look changes that.
struct RmFinish {
  float matte; // the share that is paint
  vec3 glint; // takes the highlights
  vec3 emission;
  vec3 film; // tints all that it mirrors
  vec3 coat; // the share that a clear coat over the paint mirrors, which gets no ray
  vec3 mirrored; // the same for a glass
  vec3 onward; // the share that a new ray brings
  vec3 direction; // that ray's
  float crosses; // 1 if it goes through the surface
};

// Schlick's approximation.
vec3 rmFresnel(vec3 headOn, float facing) {
  float grazing = 1.0 - facing, squared = grazing * grazing;
  return mix(headOn, vec3(1.0), squared * squared * grazing);
}

// The share that a clear coat or a glass mirrors. A film adds to it, most of all toward the rim.
vec3 rmMirrored(RmSurface surface, float facing, vec3 film) {
  const float FILM_SHARE = 0.6, FILM_HEAD_ON = 0.1;
  float headOn = (surface.ior - 1.0) / (surface.ior + 1.0), grazing = 1.0 - facing;
  vec3 share = rmFresnel(vec3(headOn * headOn), facing);
  return min(film * mix(share, vec3(FILM_SHARE), surface.iridescence * (FILM_HEAD_ON + grazing * grazing)), 1.0);
}
