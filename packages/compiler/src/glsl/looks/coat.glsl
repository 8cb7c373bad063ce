// Any glossy surface shows the environment, without a ray of its own, and takes that share from the paint.
void rmCoatFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  finish.coat = min(2.0 * surface.specular, 1.0) * rmMirrored(surface, point.facing, finish.film);
}
