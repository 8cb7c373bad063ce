// Decides what each tile needs, from its four corners and the next sample out along each diagonal.
uniform sampler2D rmCoarseShade;
uniform usampler2D rmCoarseDepth;
uniform float rmPixelAngle;
uniform float rmNeedsDepth;
uniform float rmLeastNeed;
uniform int rmZero;
out vec4 rmClass;

// A bend of this many levels puts an interpolated pixel out by one or two.
const float RM_BEND = 7.5 / 255.0;
// The corners are, on average, at most 3.4 px from anything inside the tile; smoothing an edge needs a little more.
const float RM_NEAR_MISS = 3.9;

float rmGreatest(vec4 values) {
  return max(max(values.x, values.y), max(values.z, values.w));
}

// How far a line of four samples is from straight between its middle two. A step or a kink there shows from both
// sides; one in the next tile shows from only one. So does a step that a sample falls on, but that rises in this tile.
vec4 rmBend(mat4 line) {
  vec4 rise = line[2] - line[1], before = abs(rise - line[1] + line[0]), after = abs(line[3] - line[2] - rise);
  return max(min(before, after), 0.5 * min(max(before, after), abs(rise)));
}

mat4 rmLine(sampler2D samples, ivec2 start, ivec2 along) {
  return mat4(texelFetch(samples, start, 0), texelFetch(samples, start + along, 0), texelFetch(samples, start + 2 * along, 0), texelFetch(samples, start + 3 * along, 0));
}

void main() {
  // The greatest bends in colour, shade and depth; what is seen at the corners; and how the two diagonals differ,
  // which is all that shows of a thin line along one of them.
  vec3 bends = vec3(0.0);
  float missSum = 0.0, coverage = 0.0, depthBend = 1.0;
  int flags = 0;
  vec4 saddle = vec4(0.0), otherSaddle = saddle;
  int diagonal = rmZero;
  do {
    ivec2 start = ivec2(gl_FragCoord.xy) + ivec2(3 * diagonal, 0), along = ivec2(1 - 2 * diagonal, 1);
    mat4 colors = rmLine(rmCoarseColor, start, along), shades = rmLine(rmCoarseShade, start, along);
    ivec4 bits = ivec4(
      texelFetch(rmCoarseDepth, start, 0).x, texelFetch(rmCoarseDepth, start + along, 0).x,
      texelFetch(rmCoarseDepth, start + 2 * along, 0).x, texelFetch(rmCoarseDepth, start + 3 * along, 0).x);
    // One over the depth is straight across a flat surface.
    vec4 nearness = 1.0 / intBitsToFloat(bits & RM_DEPTH_BITS);
    depthBend = 2.0 * rmPixelAngle * nearness.y + 0.04 * abs(nearness.y - nearness.z);
    bends = max(bends, vec3(rmGreatest(rmBend(colors)) / RM_BEND, rmGreatest(rmBend(shades).yzww) / RM_BEND, rmBend(outerProduct(vec4(1.0), nearness)).x / depthBend));

    vec4 misses = rmMisses(vec4(shades[1].x, shades[2].x, 0.0, 0.0));
    missSum += misses.x + misses.y;
    coverage += colors[1].a + colors[2].a;
    flags |= bits.y | bits.z;
    saddle = colors[1] + colors[2] - saddle;
    otherSaddle = vec4(nearness.y + nearness.z, shades[1].yzw + shades[2].yzw) - otherSaddle;
  } while (++diagonal < 2);
  otherSaddle = abs(otherSaddle);
  bends = max(bends, vec3(rmGreatest(abs(saddle)) / RM_BEND, rmGreatest(otherSaddle.yzww) / RM_BEND, otherSaddle.x / depthBend));
  // A corner may know of detail that shows at none of them.
  bends.xy += float(flags & RM_DELICATE_BIT);
  bends.x += float(flags & RM_INTRICATE_BIT) + rmNeedsDepth * sign(coverage);
  // Planes are hit in closed form, so their depth needs no smoothness.
  bends.z *= sign(float(flags & RM_SHAPE_BIT));
  vec3 isRough = step(1.0, bends);

  float need = isRough.x * max(RM_SHADED, max(RM_PLACED * isRough.y, RM_EDGE * isRough.z));
  need = max(need, RM_EDGE * step(0.25 * missSum, RM_NEAR_MISS));
  rmClass = vec4(max(need, rmLeastNeed) / 255.0);
}
