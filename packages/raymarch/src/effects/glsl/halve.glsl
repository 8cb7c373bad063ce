// Blurs a region of a texture along one axis, and may shrink it.
uniform sampler2D rmSource;
// The region's corner and size, in texels.
uniform vec4 rmRegion;
// Where the result's corner is in the target.
uniform vec2 rmCorner;
// Along the axis, the source's texels in one of the result's.
uniform vec2 rmStep;
out vec4 rmColor;

void main() {
  vec4 region = rmRegion;
  vec2 along = rmStep, perTexel = 1.0 / vec2(textureSize(rmSource, 0));
  vec2 middle = (gl_FragCoord.xy - rmCorner) * (along.x + along.y);
  rmColor = vec4(0.0);
  for (float tap = -1.0; tap <= 1.0; tap++) {
    vec2 texel = region.xy + clamp(middle + tap * along, vec2(0.5), region.zw - 0.5);
    rmColor += (0.5 - 0.25 * abs(tap)) * textureLod(rmSource, texel * perTexel, 0.0);
  }
}
