// Makes one level of the crowds' lists from those of the level above. A field changes no faster than its steepness,
// so a leaf that is much further from a cell's centre than the crowd is can't matter anywhere in the cell (Barbier et
// al. 2025, "Lipschitz Pruning"). One pass writes the cells' heads, and another their words.
uniform usampler2D rmOwnHeads;
uniform bool rmWritesWords;
// The cells that each crowd has at this level, and how many of the finest level's each is across.
uniform ivec2 rmLevel;
out uvec4 rmResult;

// A leaf a little over k away can still lower another that is within k.
const float RM_BLEND_MARGIN = 1.1;

void main() {
  rmLoadValues();
  int texel = int(gl_FragCoord.x) + 1024 * int(gl_FragCoord.y);
  int index = rmWritesWords ? texel / rmGridLayout.y : texel;
  RmCrowd crowd = rmCrowd(index / rmLevel.x);
  ivec3 cells = ivec3(crowd.cells) / rmLevel.y;
  int within = index % rmLevel.x;
  ivec3 cell = ivec3(within % cells.x, within / cells.x % cells.y, within / (cells.x * cells.y));
  float size = crowd.corner.w * float(rmLevel.y);
  vec3 centre = crowd.corner.xyz + size * (vec3(cell) + 0.5);

  RmRoll roll = rmRoll(crowd, vec3(cell / 2), vec3(cells / 2));
  if (cell.z >= cells.z) roll.xyz = uvec3(0u);
  uvec4 head = texelFetch(rmOwnHeads, rmTexelOf(index), 0);
  RmRoll everything = roll;
  if (rmWritesWords) {
    rmRollWord = texel % rmGridLayout.y;
    bool isUsed = (head[1 + (rmRollWord >> 5)] >> (rmRollWord & 31) & 1u) != 0u;
    roll.w = isUsed ? rmWordOf(crowd) : 0u;
    roll.xyz = everything.xyz = uvec3(0u);
  }
  float field = rmFoldGaps(crowd, everything, centre, RM_NOWHERE);
  if (rmWritesWords) field = uintBitsToFloat(head.x);

  uvec3 words = uvec3(0u);
  uint bits = 0u;
  if (rmHasMore(roll)) do {
    int leaf = rmNextLeaf(roll, crowd);
    vec2 path = rmPathOf(leaf);
    if (rmLeafGap(leaf, centre) > rmListedWithin(crowd, path.x * field, float(rmLevel.y)) + RM_BLEND_MARGIN * (crowd.blend + path.y)) continue;
    bits |= 1u << (leaf - crowd.leaves.x & 31);
    words |= uvec3(equal(ivec3(0, 1, 2), ivec3(rmRollWord >> 5))) << (rmRollWord & 31);
  } while (rmHasMore(roll));
  rmResult = rmWritesWords ? uvec4(bits) : uvec4(floatBitsToUint(field), words);
}
