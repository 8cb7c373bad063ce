// Pasted code doesn't say whether a channel was flat, a cube map or a volume, so these take either kind of place.
vec2 rmToyFlat(vec2 place) {
  return place;
}

vec2 rmToyFlat(vec3 place) {
  return 0.25 * (place.xy + place.z * vec2(0.6, 0.3));
}

// A sampler1D, which WebGL lacks, is the bottom row of a flat texture.
vec2 rmToyFlat(float place) {
  return vec2(place, 0.0);
}
