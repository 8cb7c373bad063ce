// A light, as it is seen from one point.
struct RmLight {
  vec3 toLight;
  float reach; // of its shadow rays
  vec3 color;
  float casts; // 1 if it casts a shadow
  float isHard;
  float k;
  float bias;
};

// All the light that falls on a surface.
struct RmLighting {
  vec3 ambient; // from all around
  vec3 diffuse; // from the lamps. Both take the surface's colour
  vec3 highlights;
  vec3 shade; // the openness to the sky, and the first two lights' shadows
  float hasFineShape; // 1 if the surface may have detail between a tile's corners
  float hasFineShadow; // the same of a shadow
};

// While a tile's corner is lit, how far along the surface it answers for.
float rmPatchRadius = 0.0;
// Above 0 once a light, or its reflection, may have detail between a tile's corners.
float rmHasFineLight = 0.0;

vec3 rmToward(vec3 offset) {
  return offset * inversesqrt(max(dot(offset, offset), 1e-20));
}
