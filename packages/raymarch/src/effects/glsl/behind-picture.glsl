// Draws all that is behind glass, as premultiplied linear light: the other shapes, over a backdrop or a host's meshes.
uniform sampler2D rmUnder;
// The part of that texture to use: a corner and a size.
uniform vec4 rmUnderRegion;
uniform float rmIsUnderEncoded;
uniform sampler2D rmShapes;
uniform float rmIsForScreen;
// The picture's size, and the pixels of `rmShapes` in one of its own.
uniform vec3 rmSize;
out vec4 rmColor;

void main() {
  vec2 pixel = rmMirroredInto(rmSize.xy, gl_FragCoord.xy);
  rmColor = vec4(0.0);
  if (RM_HAS_UNDER) {
    rmColor = textureLod(rmUnder, rmUnderRegion.xy + rmUnderRegion.zw * pixel / rmSize.xy, 0.0);
    if (rmIsUnderEncoded > 0.0) rmColor.rgb = rmColor.a * rmDecodeSrgb(min(rmColor.rgb / max(rmColor.a, 1e-4), 1.0));
  }
  if (RM_FROSTS_SHAPES) {
    vec4 shapes = textureLod(rmShapes, pixel * rmSize.z / vec2(textureSize(rmShapes, 0)), 0.0);
    vec3 kept = shapes.rgb / max(shapes.a, 1e-4);
    rmColor = mix(rmColor, vec4(rmIsForScreen > 0.0 ? rmDecodeSrgb(kept) : kept * kept, 1.0), shapes.a);
  }
}
