// Follows the fragment shader of one of three's materials, whose `main` has been renamed and whose varyings have become
// plain variables. It fills those in as a mesh at the traced surface would, and lets that shader do the rest.
#undef main
uniform highp usampler2D rmSurfaces;
// From the film, which runs from -1 to 1, to the texels of `rmSurfaces`: a scale, and an offset.
uniform vec4 rmToTexels;
uniform mat4 projectionMatrix;
uniform mat4 rmCameraToWorld;
in vec2 rmOnFilm;

void main() {
  highp uvec2 texel = texelFetch(rmSurfaces, ivec2(rmOnFilm * rmToTexels.xy + rmToTexels.zw), 0).xy;
  if (texel.x == 0u) discard;
  vec4 point = vec4(0.0, 0.0, -uintBitsToFloat(texel.x), 1.0), onAxis = projectionMatrix * point;
  vec2 lens = vec2(projectionMatrix[0].x, projectionMatrix[1].y);
  point.xy = (rmOnFilm * onAxis.w - onAxis.xy) / lens;
  vec4 clip = projectionMatrix * point;
#ifdef USE_REVERSED_DEPTH_BUFFER
  float depth = clip.z / clip.w;
#else
  float depth = 0.5 + 0.5 * clip.z / clip.w;
#endif
  if (depth != clamp(depth, 0.0, 1.0)) discard;

#if defined(NORMAL)
  // The tracer's axes follow the picture, which a projection may flip. So does the quad under a mirroring ancestor.
  vNormal = (vec3(uvec3(texel.y) >> uvec3(0, 10, 20) & 1023u) - 511.0) * vec3(sign(lens), 1.0) * (gl_FrontFacing ? 1.0 : -1.0);
#elif defined(DISTANCE)
  vWorldPosition = (rmCameraToWorld * point).xyz;
#else
  vHighPrecisionZW = clip.zw;
#endif
  rmHostMain();
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) && !defined(DISTANCE)
  if (projectionMatrix[3].w == 0.0) depth = 0.5 * logDepthBufFC * log2(1.0 + clip.w);
#endif
  gl_FragDepth = depth;
}
