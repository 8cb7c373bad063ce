// Mirrors, which are white, and metal, which tints what it shows.
void rmMirrorFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  finish.matte *= (1.0 - surface.reflection) * (1.0 - surface.metalness);
  finish.glint *= mix(vec3(1.0), surface.color, surface.metalness) * (1.0 - surface.reflection);
  finish.onward = finish.film * mix(surface.metalness * rmFresnel(surface.color, point.facing), vec3(1.0), surface.reflection);
}
