// A crowd has a grid, and each cell lists the leaves that can matter inside it, in their order. The coarser levels of
// the grid keep a list as a mask, with a bit for each leaf, which can't overflow. The finest keeps the leaves' numbers,
// which are smaller and quicker to read, and a cell that has too many for that uses its parent's mask.
//
// A page is a texel of eight 16-bit slots, each a leaf's number plus 1, or 0: the low halves first, then the high ones.
// A finest cell's head is its first page, less the last slot, which holds the field at the cell's centre. Two spare
// bits count the further pages. If it overflows, x is 0, y is its parent's place, and z is a range of 32-bit words.
uniform sampler2D rmRecords;
uniform usampler2D rmCellHeads, rmCellPages, rmParentMasks;
// The places that all crowds have at the parents' level, or 0 if there is none, and at the cells' level. Then those of one.
uniform ivec4 rmGridLayout;

struct RmCrowd {
  int index;
  vec4 corner; // of its grid, and a cell's size
  vec3 cells;
  ivec2 leaves; // the first, and how many
  float blend;
  float slack;
  float steepness;
  float profile; // of its blend, as rmJoint takes it
  bool isGroup;
};

// A head keeps the field in 16 bits, as this many steps to a cell.
const float RM_FIELD_STEPS = 64.0;

// The list that is being read. It is no struct, since many Adreno drivers keep a struct's members in 16 bits.
uvec4 rmPage;
int rmListPlace, rmListNext, rmListEnd;
bool rmListIsMask;
uint rmListWord;

vec4 rmRecord(int leaf, int texel) {
  ivec2 place = ivec2(leaf & (1 << RM_RECORD_ROW_BITS) - 1, leaf >> RM_RECORD_ROW_BITS);
  return texelFetch(rmRecords, ivec2(place.x * RM_RECORD_STRIDE + texel, place.y), 0);
}

// Places fill two rows at a time, so that the 2 × 2 fragments that run together are cells with the same parent.
int rmPlaceOf(ivec3 cell, ivec3 cells) {
  return 2 * (cell.x + cells.x * ((cell.y >> 1) + (cells.y + 1 >> 1) * cell.z)) + (cell.y & 1);
}

ivec2 rmTexelOf(int place) {
  return ivec2(place >> 1 & 1023, place >> 11 << 1 | place & 1);
}

uint rmLowBits(int count) {
  return (1u << clamp(count, 0, 16) << clamp(count - 16, 0, 16)) - 1u;
}

// WebGL has no findLSB, but a power of two's exponent says the same.
int rmLowestBit(uint bits) {
  return (floatBitsToInt(float(int(bits & 0u - bits))) >> 23 & 255) - 127;
}

// The most that the field differs within a cell of the finest level from that at its centre.
float rmCellRadius(RmCrowd crowd) {
  return 0.5 * sqrt(3.0) * crowd.corner.w * crowd.steepness;
}

// A cell lists the leaves within this of its centre, where the crowd's is `field`. Two cell radii more than that keep
// the field exact everywhere. A crowd that nothing builds on gets by with less: exact near its own surface, and a
// little large in the corners of empty cells. A cell `coarseness` times the finest lists all that those inside it need.
float rmListedWithin(RmCrowd crowd, float field, float coarseness) {
  const float SURFACE_MARGIN = 1.2, OPEN_MARGIN = 0.7;
  float radius = coarseness * rmCellRadius(crowd);
  float margin = 2.0 - float(crowd.isGroup) * (2.0 - OPEN_MARGIN) / coarseness;
  return max(max(SURFACE_MARGIN, margin) * radius, field + margin * radius);
}

float rmFieldOfHead(RmCrowd crowd, uvec4 head) {
  return float(int(head.w) >> 16) * (crowd.corner.w * crowd.steepness / RM_FIELD_STEPS);
}

// Starts on the list of the cell nearest to p. A step from there must stop short of any leaf that it leaves out.
void rmOpenList(RmCrowd crowd, vec3 p, bool isEmpty) {
  vec3 inGrid = (p - crowd.corner.xyz) / crowd.corner.w, within = clamp(inGrid, vec3(0.0), crowd.cells - 0.01);
  ivec3 cell = ivec3(within);
  int place = crowd.index * rmGridLayout.w + rmPlaceOf(cell, ivec3(crowd.cells));
  uvec4 head = RM_LISTED ? texelFetch(rmCellHeads, rmTexelOf(place), 0) : uvec4(0, 0, crowd.leaves.y + 31 >> 5 << 16, 0);
  float clear = rmListedWithin(crowd, rmFieldOfHead(crowd, head), 1.0) / crowd.steepness - crowd.corner.w * distance(within, vec3(cell) + 0.5);
  if (!RM_PLAIN) rmStepLimit = min(rmStepLimit, length(vec2(clear, crowd.corner.w * distance(inGrid, within))));

  head *= uint(!isEmpty);
  rmListIsMask = head.x == 0u;
  int isMask = int(rmListIsMask);
  rmPage = uvec4(head.xyz, head.w & 16383u) * uint(1 - isMask);
  rmListPlace = place + isMask * (int(head.y) - place);
  rmListNext = isMask * int(head.z & 65535u);
  rmListEnd = isMask * int(head.z >> 16) + int(head.w >> 14 & 3u);
  rmListWord = 0u;
}

bool rmHasLeaf() {
  return rmPage.x != 0u;
}

int rmNextLeaf() {
  int leaf = int(rmPage.x & 65535u) - 1;
  rmPage = uvec4(rmPage.yzw, rmPage.x >> 16);
  return leaf;
}

bool rmHasPage() {
  return (uint(rmListEnd - rmListNext) | rmListWord) != 0u;
}

// A mask is read as pages of one leaf.
void rmTurnPage(RmCrowd crowd) {
  if (rmListWord == 0u) {
    if (rmListIsMask) {
      ivec2 texel = rmTexelOf(rmListPlace + (rmListNext >> 2) * rmGridLayout.x);
      rmListWord = RM_LISTED ? texelFetch(rmParentMasks, texel, 0)[rmListNext & 3] : rmLowBits(crowd.leaves.y - 32 * rmListNext);
    } else rmPage = RM_LISTED ? texelFetch(rmCellPages, rmTexelOf(rmListPlace + rmListNext * rmGridLayout.y), 0) : uvec4(0u);
    rmListNext++;
  }
  rmPage.x |= min(rmListWord, 1u) * uint(crowd.leaves.x + 32 * rmListNext - 31 + rmLowestBit(rmListWord));
  rmListWord &= rmListWord - 1u;
}

// How the pruning passes read a parent's mask: the texels of it that are left to read, and the bits left in this one.
uvec4 rmTexelsLeft, rmBitsLeft;
int rmFirstOfTexel;

// Clears the lowest of 128 bits, and says which it was.
int rmTakeLowest(inout uvec4 bits) {
  uvec3 empty = 1u - min(bits.xyz, 1u);
  uvec4 isReached = uvec4(1u, empty.x, empty.x & empty.y, empty.x & empty.y & empty.z), chosen = bits & 0u - isReached;
  bits &= bits - isReached;
  return rmLowestBit(chosen.x | chosen.y | chosen.z | chosen.w) + 32 * int(isReached.y + isReached.z + isReached.w);
}

bool rmHasAny(uvec4 bits) {
  return (bits.x | bits.y | bits.z | bits.w) != 0u;
}

uvec4 rmFirstBits(int count) {
  return uvec4(rmLowBits(count), rmLowBits(count - 32), rmLowBits(count - 64), rmLowBits(count - 96));
}

void rmNextTexel(RmCrowd crowd) {
  int texel = rmTakeLowest(rmTexelsLeft);
  rmFirstOfTexel = crowd.leaves.x + 128 * texel;
  rmBitsLeft = RM_LISTED ? texelFetch(rmParentMasks, rmTexelOf(rmListPlace + texel * rmGridLayout.x), 0) : rmFirstBits(crowd.leaves.y - 128 * texel);
}

// Just outside the grid, the nearest cell's list still serves. Further off, the distance to the grid stands in.
float rmDistant(RmCrowd crowd, vec3 p) {
  vec3 halfSize = 0.5 * crowd.corner.w * crowd.cells;
  float outside = length(max(abs(p - crowd.corner.xyz - halfSize) - halfSize, 0.0));
  float isDistant = float(RM_LISTED) * step(max(length(halfSize), 2.0), outside);
  return outside / crowd.slack + rmUnless(1.0, isDistant);
}

// An edge is k for a branch that is added, and -1 - k for one that is carved out.
vec2 rmFollow(vec2 path, float edge) {
  float adds = step(0.0, edge);
  return vec2(path.x * (2.0 * adds - 1.0), path.y + abs(edge) + adds - 1.0);
}

float rmFold(float folded, float branch, float edge) {
  vec2 path = rmFollow(vec2(1.0, 0.0), edge);
  return path.x * rmSmin(path.x * folded, branch, path.y);
}

RmBlend rmFold(RmBlend folded, RmBlend branch, float edge) {
  vec2 path = rmFollow(vec2(1.0, 0.0), edge);
  folded.gap *= path.x;
  folded = rmJoin(folded, branch, path.y);
  folded.gap *= path.x;
  return folded;
}
