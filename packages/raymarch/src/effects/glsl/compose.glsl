// Lays the traced picture over a backdrop or the sky, and adds the lens's effects. The backdrop has a texel for each of the
// target's pixels, however few samples were traced.

// From the viewport's pixels to the picture's: an offset, and a scale.
uniform vec3 rmFromScreen;
// Where the picture lies in the whole one, if it is a tile of that, and the size of the whole.
uniform vec4 rmPart;
uniform float rmIsBlocky;
// 1 if the target takes sRGB.
uniform float rmIsEncoded;
// Of bloom, depth of field, grain and vignette.
uniform vec4 rmStrengths;

uniform sampler2D rmBackdrop;
uniform usampler2D rmSamples;
uniform usampler2D rmCorners;
uniform float rmFogDensity;
// At the top, the horizon and the bottom.
uniform vec3 rmSkyColors[3];
// How far up the camera's three axes point; and its centre and the size of a pixel.
uniform vec3 rmRise;
uniform vec3 rmFilm;

uniform sampler2D rmBlurred;
uniform sampler2D rmSharpShare;
uniform vec2 rmToBlurred;
uniform sampler2D rmGlow;
uniform vec2 rmToGlow;
// A seed, and the grains in a pixel.
uniform vec2 rmGrain;

// Light is mixed as the square of what is kept: exactly linear light, or else near enough to that.
vec4 rmShapesAt(vec2 pixel) {
  vec4 kept = textureLod(rmPicture, mix(pixel, floor(pixel) + 0.5, rmIsBlocky) / vec2(textureSize(rmPicture, 0)), 0.0);
  vec4 light = vec4(kept.rgb * kept.rgb / max(kept.a, 1e-4), kept.a);
  if (RM_DEFOCUSES) {
    vec2 place = pixel * rmToBlurred;
    light = mix(light, textureLod(rmBlurred, place, 0.0), rmStrengths.y * (1.0 - textureLod(rmSharpShare, place, 0.0).r));
  }
  return RM_KEEPS_LIGHT ? vec4(light.a * rmToneMap(light.rgb / max(light.a, 1e-4)), light.a) : light;
}

vec3 rmSkyAt(vec2 pixel) {
  if (RM_FLAT_SKY) return rmSkyColors[1];
  vec3 ray = vec3(rmFilm.z * (pixel - rmFilm.xy), 1.0);
  float height = dot(ray, rmRise) / length(ray);
  return mix(rmSkyColors[1], height > 0.0 ? rmSkyColors[0] : rmSkyColors[2], abs(height));
}

// The backdrop and the sky, in the same terms as the shapes. Text is laid over the sky in sRGB, as a browser does it.
vec4 rmUnderAt(vec2 pixel, vec2 screenPixel) {
  vec4 sky = RM_ADDS_SKY ? vec4(rmSkyAt(pixel), 1.0) : vec4(0.0);
  if (!RM_BACKDROP) return sky;
  vec4 under = texelFetch(rmBackdrop, ivec2(screenPixel), 0);
  if (RM_ADDS_SKY) under += (1.0 - under.a) * vec4(rmEncodeSrgb(sky.rgb, sqrt(sky.rgb)), 1.0);
  vec3 encoded = under.rgb / max(under.a, 1e-4), light = encoded * encoded;
  if (RM_KEEPS_LIGHT || rmIsForScreen == 0.0) light = rmDecodeSrgb(encoded);
  return vec4(under.a * light, under.a);
}

// Glass lets the page through but not the backdrop, which it has bent. So the share of a pixel that hides the backdrop is
// its alpha over that of the shape around it, less the fog.
float rmCoverageAt(vec2 pixel, float alpha) {
  float coverage = alpha;
  for (int index = 0; index < 9; index++) {
    ivec2 near = ivec2(pixel) + ivec2(index % 3, index / 3) - 1;
    uvec4 texel = texelFetch(rmSamples, near, 0);
    // A sample that was not traced is all zeros, and is much like its tile's corner.
    if (texel.w == 0u) texel = texelFetch(rmCorners, near / int(RM_TILE) + 1, 0);
    float isShape = float(sign(int(texel.y) & RM_SHAPE_BIT)), clear = 1.0 - rmFog(rmDepthsOf(ivec4(texel.y)).x, rmFogDensity);
    coverage = max(coverage, isShape * clear * min(alpha / max(rmColorOf(texel, rmIsForScreen).a, 1e-3), 1.0));
  }
  return coverage;
}

// What is shown for a light: sRGB, or for a linear target its square root.
vec3 rmShown(vec3 light) {
  vec3 root = sqrt(light);
  return RM_KEEPS_LIGHT ? mix(root, min(rmEncodeSrgb(light, root), 1.0), rmIsEncoded) : root;
}

// Over the page, a glow covers as much of it as it is bright.
vec4 rmBloomed(vec4 light, vec2 place) {
  vec3 glow = RM_BLOOM ? rmStrengths.x * textureLod(rmGlow, place * rmToGlow, 0.0).rgb : vec3(0.0);
  // A strong glow keeps its hue, and doesn't clip to a flat ring.
  glow /= 1.0 + max(glow.r, max(glow.g, glow.b));
  vec4 color = light.a * vec4(rmShown(light.rgb / max(light.a, 1e-4) + glow), 1.0);
  if (!RM_BLOOM || !RM_TRANSPARENT) return color;
  glow = rmShown(glow);
  return color + (1.0 - light.a) * vec4(glow, max(glow.r, max(glow.g, glow.b)));
}

// How much of a veil of black lies over a place, which runs from 0 to 1 across the picture.
float rmVignetteAt(vec2 place) {
  // In distances from the middle to a corner.
  const float CLEAR = 0.3, DARKEST = 1.1;
  return min(rmStrengths.w * smoothstep(CLEAR, DARKEST, sqrt(2.0) * length(place - 0.5)), 1.0);
}

// As on film, grain is strongest in the middle tones. Its mean is 0.
float rmGrainOf(vec4 color, vec2 screenPixel) {
  const float DEPTH = 0.22, AT_ENDS = 0.3;
  vec4 random = rmHash(vec3(floor(screenPixel * rmGrain.y), 0.0), rmGrain.x);
  float tone = min(dot(color.rgb, vec3(0.3, 0.6, 0.1)) / max(color.a, 1e-4), 1.0);
  return rmStrengths.z * DEPTH * (random.x - random.y) * mix(AT_ENDS, 1.0, 4.0 * tone * (1.0 - tone));
}

void main() {
  vec3 fromScreen = rmFromScreen;
  vec2 screenPixel = gl_FragCoord.xy - fromScreen.xy, pixel = screenPixel * fromScreen.z, place = (pixel + rmPart.xy) / rmPart.zw;
  vec4 shapes = rmShapesAt(pixel);
  vec4 under = rmUnderAt(pixel, screenPixel);
  float coverage = shapes.a;
  if (RM_BACKDROP && RM_TRANSPARENT && RM_GLASS) if (under.a * coverage * (1.0 - coverage) > 0.0) coverage = rmCoverageAt(pixel, coverage);
  vec4 color = rmBloomed(shapes + (1.0 - coverage) * under, place);
  if (RM_VIGNETTE) color = mix(color, vec4(0.0, 0.0, 0.0, 1.0), rmVignetteAt(place));
  float noise = RM_KEEPS_LIGHT || RM_VIGNETTE || RM_ADDS_SKY && !RM_FLAT_SKY ? rmIsEncoded * rmDither(screenPixel + rmPart.xy) : 0.0;
  if (RM_GRAIN) noise += rmGrainOf(color, screenPixel + rmPart.xy);
  vec3 shown = max(color.rgb + noise * color.a, 0.0);
  rmColor = vec4(mix(shown * shown / max(color.a, 1e-4), min(shown, color.a), rmIsEncoded), color.a);
}
