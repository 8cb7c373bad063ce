// A thin film: each wavelength goes in and out of phase as the path through the film lengthens.
void rmFilmFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  const vec3 WAVES_PER_MICRON = 1.0 / vec3(0.65, 0.54, 0.45);
  // Its thickness swirls, and it drains downward.
  const float MICRONS = 1.05, SWIRL = 0.28, SWIRL_FREQUENCY = 2.4, DRAIN = 0.05, CONTRAST = 0.8;
  // Snell's law, for an index of about 1.3: the cosine inside the film.
  float slant = sqrt(0.4 + 0.6 * point.facing * point.facing);
  vec3 place = p / rmUnit, origin = rmWorldOrigin / rmUnit;
  float swirl = rmNoise(SWIRL_FREQUENCY * place, SWIRL_FREQUENCY * origin);
  float microns = (MICRONS + SWIRL * swirl - DRAIN * sin(place.y + mod(origin.y, 6.28319))) * slant;
  finish.film = mix(vec3(1.0), 1.0 - CONTRAST * cos(6.28319 * microns * WAVES_PER_MICRON), surface.iridescence);
  finish.glint *= finish.film;
}
