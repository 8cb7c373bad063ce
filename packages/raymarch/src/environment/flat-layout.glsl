// What three's own chunk needs to read a flat layout, of which `rmEnvironmentLevels` is the largest face's logarithm.
#define ENVMAP_TYPE_CUBE_UV
#define CUBEUV_MAX_MIP rmEnvironmentLevels
#define CUBEUV_TEXEL_WIDTH (1.0 / (3.0 * max(exp2(rmEnvironmentLevels), 112.0)))
#define CUBEUV_TEXEL_HEIGHT (0.25 / exp2(rmEnvironmentLevels))
#define texture2D texture
#include <cube_uv_reflection_fragment>
