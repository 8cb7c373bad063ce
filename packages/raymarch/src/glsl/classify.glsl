// Decides what each tile needs, from its four corners and the next corner out along each diagonal. It also unpacks the
// tile's first corner into textures that can be filtered.
uniform usampler2D rmCorners;
uniform float rmPixelAngle;
uniform float rmNeedsDepth;
uniform float rmIsForScreen;
uniform int rmZero;

layout(location = 0) out vec4 rmClass;
layout(location = 1) out vec4 rmColor;
layout(location = 2) out vec4 rmSecondColor;
layout(location = 3) out vec4 rmShade;

// In levels. A bend of this many puts an interpolated pixel out by one or two.
const float RM_BEND = 7.5;
// The corners are, on average, at most 0.85 tiles from anything inside the tile; smoothing an edge needs a little more.
const float RM_NEAR_MISS = 0.85 * RM_TILE + 0.5;
// A surface is smooth if its depth bends by under this many pixels, and this share of its own rise.
const float RM_DEPTH_BEND = 2.0, RM_DEPTH_RISE = 0.04;

float rmGreatest(vec4 values) {
  return max(max(values.x, values.y), max(values.z, values.w));
}

// How far a line of four samples is from straight between its middle two. A step or a kink there shows from both
// sides; one in the next tile shows from only one. So does a step that a sample falls on, but that rises in this tile.
vec4 rmBend(mat4 line) {
  vec4 rise = line[2] - line[1], before = abs(rise - line[1] + line[0]), after = abs(line[3] - line[2] - rise);
  return max(min(before, after), 0.5 * min(max(before, after), abs(rise)));
}

// A corner's colour in levels. On a screen it has two, and bends as the brighter does; or two lights, which add up.
vec4 rmLevelsOf(uvec4 corner, float isForScreen) {
  vec4 first = rmUnpackBytes(corner.x), second = rmUnpackBytes(corner.z);
  vec4 onScreen = max(first, second) + step(255.0, first.a - second.a) * min(first, second);
  return mix((first + 256.0 * second) * (255.0 / RM_WIDE_STEPS), onScreen, isForScreen);
}

// One over the depth, which is straight across a flat surface, and then the shade in levels.
vec4 rmGeometryOf(uvec4 corner) {
  return vec4(1.0 / rmDepthsOf(ivec4(corner.y)).x, rmUnpackBytes(corner.w).yzw);
}

void main() {
  // The greatest bends in colour, shade and depth; what is seen at the corners; and how the two diagonals differ,
  // which is all that shows of a thin line along one of them.
  vec3 bends = vec3(0.0);
  float isForScreen = rmIsForScreen, missSum = 0.0, narrowest = RM_WIDEST_MISS, coverage = 0.0, unpainted = 0.0, depthBend = 1.0;
  int flags = 0;
  vec4 colorSaddle = vec4(0.0), saddle = colorSaddle;
  uvec4 first;
  int diagonal = 1 + rmZero;
  do {
    ivec2 start = ivec2(gl_FragCoord.xy) + ivec2(3 * diagonal, 0), along = ivec2(1 - 2 * diagonal, 1);
    first = texelFetch(rmCorners, start + along, 0);
    uvec4 before = texelFetch(rmCorners, start, 0), second = texelFetch(rmCorners, start + 2 * along, 0);
    uvec4 after = texelFetch(rmCorners, start + 3 * along, 0);
    mat4 colors = mat4(rmLevelsOf(before, isForScreen), rmLevelsOf(first, isForScreen), rmLevelsOf(second, isForScreen), rmLevelsOf(after, isForScreen));
    mat4 geometry = mat4(rmGeometryOf(before), rmGeometryOf(first), rmGeometryOf(second), rmGeometryOf(after));
    depthBend = RM_DEPTH_BEND * rmPixelAngle * geometry[1].x + RM_DEPTH_RISE * abs(geometry[1].x - geometry[2].x);
    vec4 bend = rmBend(geometry);
    bends = max(bends, vec3(rmGreatest(rmBend(colors)) / RM_BEND, rmGreatest(bend.yzww) / RM_BEND, bend.x / depthBend));

    vec4 misses = rmMissesOf(uvec4(first.w, second.w, 0, 0));
    missSum += misses.x + misses.y;
    narrowest = min(narrowest, min(misses.x, misses.y));
    coverage += colors[1].a + colors[2].a;
    unpainted += float(int((first.x & ~first.z) >> 24 == 255u) + int((second.x & ~second.z) >> 24 == 255u));
    flags |= int(first.y | second.y);
    colorSaddle = colors[1] + colors[2] - colorSaddle;
    saddle = geometry[1] + geometry[2] - saddle;
  } while (--diagonal >= 0);
  saddle = abs(saddle);
  bends = max(bends, vec3(rmGreatest(abs(colorSaddle)) / RM_BEND, rmGreatest(saddle.yzww) / RM_BEND, saddle.x / depthBend));
  // A corner may know of detail that shows at none of them.
  bends.xy += float(flags & RM_FINE_SHADOW_BIT);
  bends.x += float(flags & RM_FINE_PAINT_BIT) + rmNeedsDepth * sign(coverage);
  // Lights and colours don't mix, and paint needs a depth. Apart from that, planes' depth needs no smoothness.
  unpainted *= isForScreen;
  bends.x += unpainted * max(4.0 - unpainted, step(1.0, bends.z));
  bends.z *= sign(float(flags & RM_SHAPE_BIT));
  vec3 isRough = step(1.0, bends);

  float need = isRough.x * max(RM_SHADED, max(RM_PLACED * isRough.y, RM_EDGE * isRough.z));
  need = max(need, RM_PAINTED * sign(unpainted));
  need = max(need, RM_EDGE * step(min(0.25 * missSum - RM_NEAR_MISS, narrowest - 1e-5), 0.0));
  rmClass = vec4(need / 255.0);
  rmColor = rmColorOf(first, isForScreen);
  rmSecondColor = rmUnpackBytes(first.z) / 255.0;
  rmShade = rmUnpackBytes(first.w) / 255.0;
}
