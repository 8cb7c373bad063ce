#ifndef RM_IMAGES
#define RM_IMAGES
uniform sampler2DArray rmImages;
#endif

// The colour of an extrusion's source over a pixel. Its image, in the layer `slab.z`, covers the outline's even part.
vec3 rmExtrudeColor(vec3 p, vec3 across, vec3 up, vec4 frame, vec4 grid, vec4 place, vec3 slab) {
  vec2 toImage = vec2(frame.z, -frame.z) / (2.0 * grid.xy + 1.0);
  // The image repeats, and a blend may carry the colour far from the ink.
  vec2 rim = 0.5 - 4.0 / (2.0 * grid.xy + 8.0);
  vec2 uv = 0.5 + clamp(p.xy * toImage, -rim, rim);
  return textureGrad(rmImages, vec3(uv, slab.z), across.xy * toImage, up.xy * toImage).rgb;
}
