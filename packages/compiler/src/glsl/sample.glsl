// How a sample is packed into the four words of one texel. A program that holds the scene has a single output, since
// Direct3D compiles one with more a second time, and blocks the page while it does.
//
//   x  its colour, a byte a channel
//   y  its distance as a float, whose lowest nine bits hold flags and the share of that distance that is clear
//   z  for a screen, the colour of the checker's other squares there; otherwise the colour's high bytes
//   w  its nearest miss and its shade, a byte each
//
// A corner on a pattern that is painted later has two lights in place of colours: in x what comes back with no paint,
// and in z what white paint adds. Its alpha is 1 in x and 0 in z, which no colour's is.

const int RM_SHAPE_BIT = 256, RM_FINE_PAINT_BIT = 128, RM_FINE_SHADOW_BIT = 64, RM_CLEAR_BITS = 63;
const int RM_DEPTH_BITS = ~511;

// Off the screen, a colour is the square root of its light in steps of one over this, and so reaches RM_BRIGHTEST.
const float RM_WIDE_STEPS = 1024.0, RM_BRIGHTEST = 4000.0;

// Those lights are square roots in this many steps a unit, and so reach 2.25.
const float RM_LIGHT_STEPS = 170.0;

uint rmPackBytes(ivec4 bytes) {
  return uint(bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24);
}

vec4 rmUnpackBytes(uint word) {
  return vec4(ivec4(word) >> ivec4(0, 8, 16, 24) & 255);
}

vec4 rmColorOf(uvec4 texel, float isForScreen) {
  vec2 weights = mix(vec2(1.0, 256.0) / RM_WIDE_STEPS, vec2(1.0 / 255.0, 0.0), isForScreen);
  return weights.x * rmUnpackBytes(texel.x) + weights.y * rmUnpackBytes(texel.z);
}

vec4 rmDepthsOf(ivec4 words) {
  return intBitsToFloat(words & RM_DEPTH_BITS);
}

// Between a tile's corners, of which `nearness` has one over the depth.
float rmDepthInTile(vec4 nearness, vec2 pixel) {
  vec2 inTile = fract(pixel * (1.0 / RM_TILE));
  vec2 rows = mix(nearness.xy, nearness.zw, inTile.y);
  return 1.0 / mix(rows.x, rows.y, inTile.x);
}

// A miss is kept as a nearness, whose square root spends the byte on narrow ones. It is 0 where nothing was traced.
float rmNearnessOf(float miss) {
  return max(1.0 - sqrt(max(miss, 0.0) / RM_WIDEST_MISS), 1.0 / 255.0);
}

vec4 rmMissesOf(uvec4 words) {
  vec4 root = 1.0 - vec4(ivec4(words) & 255) * (1.0 / 255.0);
  return RM_WIDEST_MISS * root * root;
}

// sRGB by a least-squares fit, to within a twentieth of a level. Three square roots cost a software renderer less than one power.
vec3 rmEncodeSrgb(vec3 light, vec3 root) {
  vec3 fourth = sqrt(root), eighth = sqrt(fourth);
  vec3 curve = -0.020503 * light + 0.654728 * root + 0.687958 * fourth - 0.318175 * eighth - 0.004071;
  return min(12.92 * light, max(curve, 0.04045));
}

vec3 rmDecodeSrgb(vec3 encoded) {
  return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), step(0.04045, encoded));
}
