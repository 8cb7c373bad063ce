// An image, projected along each axis of its node. Each layer of the texture is premultiplied, in linear light.
#ifndef RM_IMAGES
#define RM_IMAGES
uniform sampler2DArray rmImages;
#endif

// `toImage` has the directions of the image's right and up, each as long as one over its size.
// A slanted pixel is covered by a row of taps. The driver's anisotropic filter would do the same, but Mesa's may never return.
vec4 rmProjectImage(mat4x3 footprint, mat2x3 toImage, float layer) {
  const float MOST_TAPS = 8.0;
  vec2 across = footprint[0] * toImage, up = footprint[1] * toImage;
  vec2 texels = max(float(textureSize(rmImages, 0).x) * vec2(length(across), length(up)), 1.0);
  float longer = max(texels.x, texels.y), shorter = min(texels.x, texels.y);
  float taps = min(round(longer / shorter), MOST_TAPS), level = log2(max(shorter, longer / taps));
  vec2 stride = mix(across, up, step(texels.x, texels.y)) / taps, first = footprint[3] * toImage + 0.5 - 0.5 * (taps - 1.0) * stride;
  vec4 sum = vec4(0.0);
  float tap = float(rmZero);
  do sum += textureLod(rmImages, vec3(first + tap * stride, layer), level); while (++tap < taps);
  return sum / taps;
}

// `image` is its layer, its width over its height, and 1 once it is loaded.
void rmLayMapOn(inout RmBlend surface, mat4x3 footprint, vec4 image, float width) {
  // A side counts only while the normal's part along it is this share of the greatest, so most pixels need one lookup.
  const float FAINTEST_SIDE = 0.8;
  vec3 normal = rmNormalOf(footprint), facing = abs(normal), sense = sign(normal);
  vec3 weights = max(facing - FAINTEST_SIDE * max(facing.x, max(facing.y, facing.z)), 0.0);
  weights *= weights;
  weights *= image.z / (weights.x + weights.y + weights.z + 1e-12);

  // Seen from outside, the image is never mirrored. It is upright on the four walls, and on top as seen from the front.
  float right = 1.0 / width, up = image.y * right;
  vec4 color = vec4(0.0);
  if (weights.x > 0.0) color += weights.x * rmProjectImage(footprint, mat2x3(0.0, 0.0, -sense.x * right, 0.0, up, 0.0), image.x);
  if (weights.y > 0.0) color += weights.y * rmProjectImage(footprint, mat2x3(right, 0.0, 0.0, 0.0, 0.0, -sense.y * up), image.x);
  if (weights.z > 0.0) color += weights.z * rmProjectImage(footprint, mat2x3(sense.z * right, 0.0, 0.0, 0.0, up, 0.0), image.x);
  surface.color = surface.color * (1.0 - color.a) + color.rgb;
  surface.pattern = RM_FINE_PAINT;
}
