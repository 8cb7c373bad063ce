uniform sampler3D rmVolumes;

// A quadratic B-spline through 27 texels, from eight linear lookups. Unlike a linear filter, it has no creases.
float rmSmoothVolume(vec3 texel, vec3 centre, vec3 size, int zero) {
  // Each side has an even number of texels, so the middle of the field lies between two.
  vec3 nearest = floor(texel) + 0.5, offset = texel - nearest;
  // Along each axis, two lookups share the nearest texel.
  vec3 upperShare = 0.5 + offset;
  vec3 lower = centre + (nearest - 0.25 + 0.5 * offset) * size, upper = lower + 0.5 * size;
  float sum = 0.0;
  int index = zero;
  do {
    vec3 isUpper = vec3(ivec3(index, index >> 1, index >> 2) & 1);
    vec3 shares = mix(1.0 - upperShare, upperShare, isUpper);
    sum += shares.x * shares.y * shares.z * textureLod(rmVolumes, mix(lower, upper, isUpper), 0.0).r;
  } while (++index < 8);
  return sum;
}

// `grid` is half the size of the even part in texels, and the texels in a unit. `place` is the field's middle in the
// texture. `size` is that of a texel there, and a distance that is added while the model loads.
float rmModel(vec3 p, vec4 grid, vec4 place, vec4 size, bool isShading, int zero) {
  // How far beyond the even part the texels reach, leaving out the last, which only the spline reads.
  const float REACH = 109.25;
  vec3 texel = p * grid.w, inside = clamp(texel, -grid.xyz, grid.xyz);
  vec3 beyond = min(abs(texel - inside), REACH), past = abs(texel - inside) - beyond;
  float stored;
  if (isShading) stored = rmSmoothVolume(inside + sign(p) * rmMarginSmooth(beyond), place.xyz, size.xyz, zero);
  else stored = textureLod(rmVolumes, place.xyz + (inside + sign(p) * rmMarginLinear(beyond)) * size.xyz, 0.0).r;
  // Past the texels, every part of the model is at least this much further away, since all of it is within the even part.
  float further = sqrt(stored * stored + dot(past, past + 2.0 * REACH)) - abs(stored);
  return (stored + further + size.w) / grid.w;
}

// A march reads one lookup, and only a normal needs the spline. The tracer declares these two after the blocks.
#define rmModel(p, grid, place, size) rmModel(p, grid, place, size, rmIsShading, rmZero)
