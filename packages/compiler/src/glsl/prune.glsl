// Makes one level of the crowds' lists from those of the level above. A field changes no faster than its steepness,
// so a leaf that is much further from a cell's centre than the crowd is can't matter anywhere in the cell (Barbier et
// al. 2025, "Lipschitz Pruning"). One pass writes the cells' heads, and another their masks or pages. A coarse cell's
// head is a bit for each texel of its mask that may be in use, its leaves' count in the high half of z, and in w the
// field at its centre.
uniform usampler2D rmParentHeads;
uniform bool rmWritesHeads;
// How many cells of the finest level each of this level's is across.
uniform int rmCoarseness;
out uvec4 rmResult;

// A leaf a little over k away can still lower another that is within k.
const float RM_BLEND_MARGIN = 1.1;
// The finest cells of a parent with more leaves than this would overflow, so they take its mask without a scan.
const uint RM_MOST_SCANNED = 1000u;
const int RM_HEAD_SLOTS = 7, RM_PAGE_SLOTS = 8;

// 128 bits, with `value` at `position`.
uvec4 rmAtBit(int value, int position) {
  return uvec4(equal(ivec4(0, 1, 2, 3), ivec4(position >> 5))) * uint(value << (position & 31));
}

void main() {
  rmLoadValues();
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int place = 2048 * (texel.y >> 1) + 2 * texel.x + (texel.y & 1);
  // Which of its cell's pages, or of the texels of its mask, this fragment is.
  int part = place / rmGridLayout.y;
  place -= part * rmGridLayout.y;
  RmCrowd crowd = rmCrowd(place / rmGridLayout.w);
  ivec3 cells = ivec3(crowd.cells) / rmCoarseness;
  int pair = place % rmGridLayout.w >> 1, row = pair / cells.x, rows = cells.y + 1 >> 1;
  ivec3 cell = ivec3(pair - row * cells.x, 2 * (row % rows) + (place & 1), row / rows);
  vec3 centre = crowd.corner.xyz + crowd.corner.w * float(rmCoarseness) * (vec3(cell) + 0.5);
  bool isFinest = rmCoarseness == 1;

  rmListPlace = crowd.index * rmGridLayout.z + rmPlaceOf(cell >> 1, cells >> 1);
  uvec4 parent = RM_LISTED ? texelFetch(rmParentHeads, rmTexelOf(rmListPlace), 0) : rmFirstBits(crowd.leaves.y + 127 >> 7);
  bool isPacked = isFinest && parent.z >> 16 > RM_MOST_SCANNED;
  bool isScanned = !isPacked && all(lessThan(cell, cells)) && (part == 0 || !rmWritesHeads);
  uvec4 used = uvec4(parent.xy, parent.z & 65535u, 0u) * uint(isScanned);
  rmTexelsLeft = used * uint(rmWritesHeads);
  float field = rmFoldParent(crowd, centre, RM_NOWHERE);
  if (isPacked) field = uintBitsToFloat(parent.w) - rmCellRadius(crowd);

  // Both passes take the field from the head, so that they list the same leaves.
  float steps = clamp(ceil(field * RM_FIELD_STEPS / (crowd.corner.w * crowd.steepness)), -32767.0, 32767.0);
  uvec4 head = uvec4(0u, 0u, 0u, isFinest ? uint(int(steps) << 16) : floatBitsToUint(field));
  if (!rmWritesHeads) head = texelFetch(rmCellHeads, rmTexelOf(place), 0);
  field = isFinest ? rmFieldOfHead(crowd, head) : uintBitsToFloat(head.w);

  // Finding the texels in use takes a scan, which only pays for the sparse masks that the finest level reads.
  bool inheritsUse = rmWritesHeads && rmCoarseness > 2;
  rmTexelsLeft = used * uint(!inheritsUse);
  // Pages carry on after the last leaf in the head.
  int start = isFinest ? int(head.z >> 16) : 0;
  uvec4 forPage = ~rmFirstBits(start - crowd.leaves.x >> 7) * uint(part < int(head.w >> 14 & 3u));
  if (!rmWritesHeads) rmTexelsLeft &= isFinest ? forPage : head & rmAtBit(1, part);

  float addedWithin = rmListedWithin(crowd, field, float(rmCoarseness));
  float carvedWithin = rmListedWithin(crowd, -field, float(rmCoarseness));
  // A chamfer sinks as far as a smooth blend of twice its k.
  float blendReach = crowd.blend * (1.0 + sign(crowd.profile));
  int skipped = RM_PAGE_SLOTS * part;
  int slots = rmWritesHeads ? RM_HEAD_SLOTS : RM_PAGE_SLOTS;
  // A coarse head has a bit for each texel of 128 leaves, and a mask one for each leaf.
  int bitShift = rmWritesHeads ? 7 : 0;
  uvec4 result = uvec4(0u);
  int count = 0, first = crowd.leaves.y, last = 0;
  if (rmHasAny(rmTexelsLeft)) do {
    rmNextTexel(crowd);
    if (rmHasAny(rmBitsLeft)) do {
      int leaf = rmFirstOfTexel + rmTakeLowest(rmBitsLeft);
      vec2 path = rmPathOf(leaf);
      float reach = (path.x > 0.0 ? addedWithin : carvedWithin) + RM_BLEND_MARGIN * (blendReach + path.y);
      int isListed = int(rmLeafGap(leaf, centre) <= reach) & int(leaf >= start), member = leaf - crowd.leaves.x, slot = count - skipped;
      int bit = member >> bitShift & 127;
      int value = isFinest ? (leaf + 1) * int(uint(slot) < uint(slots)) : 1;
      result |= rmAtBit(isListed * value, isFinest ? 32 * (slot & 3) + 4 * (slot & 4) : bit);
      count += isListed;
      first = min(first, member | isListed - 1 & 16383);
      last = max(last, member & -isListed);
    } while (rmHasAny(rmBitsLeft));
  } while (rmHasAny(rmTexelsLeft));

  if (rmWritesHeads && isFinest) {
    int pages = count / RM_PAGE_SLOTS;
    ivec2 words = (isPacked ? ivec2(0, crowd.leaves.y - 1) : ivec2(first, last)) >> 5;
    if (isPacked || pages > RM_PAGES) result = uvec4(0, rmListPlace, words.x | words.y + 1 << 16, 0);
    else result.w |= uint(pages << 14);
  } else if (rmWritesHeads) result.z |= uint(count << 16);
  rmResult = rmWritesHeads ? (inheritsUse ? used : result) | head : result;
}
