// A crowd has a grid, and each cell lists the leaves that can matter inside it. A list is a bit for each leaf, which
// keeps their order and can't overflow. A cell's head has the field at its centre and a bit for each word in use.
uniform sampler2D rmRecords;
uniform usampler2D rmCellHeads;
uniform usampler2D rmCellWords;
// The cells that each crowd has in those textures, or 0 if there are no lists; and the words in a list.
uniform ivec2 rmGridLayout;

struct RmCrowd {
  int index;
  vec4 corner; // of its grid, and a cell's size
  vec3 cells;
  ivec2 leaves; // the first, and how many
  float blend;
  float slack;
  float steepness;
  bool isGroup;
};

// What is left of a list that is being read: a bit for each word in xyz, and the bits of the current word in w. It is
// no struct, since many Adreno drivers keep a struct's members in 16 bits.
#define RmRoll uvec4
// Its cell, its current word, and the field at the cell's centre.
int rmRollCell, rmRollWord;
float rmRollField;

vec4 rmRecord(int leaf, int texel) {
  ivec2 place = ivec2(leaf & RM_RECORD_LAYOUT.x - 1, uint(leaf) / uint(RM_RECORD_LAYOUT.x));
  return texelFetch(rmRecords, ivec2(place.x * RM_RECORD_LAYOUT.y + texel, place.y), 0);
}

ivec2 rmTexelOf(int index) {
  return ivec2(index & 1023, index >> 10);
}

uint rmLowBits(int count) {
  return (1u << clamp(count, 0, 16) << clamp(count - 16, 0, 16)) - 1u;
}

// WebGL has no findLSB, but a power of two's exponent says the same.
int rmLowestBit(uint bits) {
  return (floatBitsToInt(float(int(bits & 0u - bits))) >> 23 & 255) - 127;
}

RmRoll rmRoll(RmCrowd crowd, vec3 cell, vec3 cells) {
  rmRollCell = crowd.index * rmGridLayout.x + int(cell.x + cells.x * (cell.y + cells.y * cell.z));
  int words = crowd.leaves.y + 31 >> 5;
  uvec3 every = uvec3(rmLowBits(words), rmLowBits(words - 32), rmLowBits(words - 64));
  uvec4 head = RM_LISTED ? texelFetch(rmCellHeads, rmTexelOf(rmRollCell), 0) : uvec4(0u, every);
  rmRollField = uintBitsToFloat(head.x);
  return RmRoll(head.yzw, 0u);
}

// A cell lists the leaves within this of its centre, where the crowd's is `field`. Two cell radii more than that keep
// the field exact everywhere. A crowd that nothing builds on gets by with less: exact near its own surface, and a
// little large in the corners of empty cells. A cell `coarseness` times the finest lists all that those inside it need.
float rmListedWithin(RmCrowd crowd, float field, float coarseness) {
  const float SURFACE_MARGIN = 1.2, OPEN_MARGIN = 0.7;
  float radius = 0.5 * sqrt(3.0) * crowd.corner.w * coarseness * crowd.steepness;
  float margin = 2.0 - float(crowd.isGroup) * (2.0 - OPEN_MARGIN) / coarseness;
  return max(max(SURFACE_MARGIN, margin) * radius, field + margin * radius);
}

// The list of the cell nearest to p. A step from there must stop short of any leaf that it leaves out.
RmRoll rmRollAt(RmCrowd crowd, vec3 p, bool isEmpty) {
  vec3 inGrid = (p - crowd.corner.xyz) / crowd.corner.w, within = clamp(inGrid, vec3(0.0), crowd.cells - 1e-3);
  vec3 cell = floor(within);
  RmRoll roll = rmRoll(crowd, cell, crowd.cells);
  roll.xyz *= uint(!isEmpty);
  float clear = rmListedWithin(crowd, rmRollField, 1.0) / crowd.steepness - crowd.corner.w * distance(within, cell + 0.5);
  if (!RM_PLAIN) rmStepLimit = min(rmStepLimit, length(vec2(clear, crowd.corner.w * distance(inGrid, within))));
  return roll;
}

uint rmWordOf(RmCrowd crowd) {
  if (!RM_LISTED) return rmLowBits(crowd.leaves.y - 32 * rmRollWord);
  return texelFetch(rmCellWords, rmTexelOf(rmRollCell * rmGridLayout.y + rmRollWord), 0).x;
}

bool rmHasMore(RmRoll roll) {
  return (roll.x | roll.y | roll.z | roll.w) != 0u;
}

int rmNextLeaf(inout RmRoll roll, RmCrowd crowd) {
  if (roll.w == 0u) {
    // Which of the three is the first that has any bits left.
    uvec3 empty = 1u - min(roll.xyz, 1u), first = uvec3(1u, empty.x, empty.x & empty.y) & ~empty;
    uvec3 chosen = roll.xyz & 0u - first;
    rmRollWord = rmLowestBit(chosen.x | chosen.y | chosen.z) + int(first.y << 5 | first.z << 6);
    roll.xyz &= roll.xyz - first;
    roll.w = rmWordOf(crowd);
  }
  int bit = rmLowestBit(roll.w);
  roll.w &= roll.w - 1u;
  return crowd.leaves.x + 32 * rmRollWord + bit;
}

// Just outside the grid, the nearest cell's list still serves. Further off, the distance to the grid stands in.
float rmDistant(RmCrowd crowd, vec3 p) {
  vec3 halfSize = 0.5 * crowd.corner.w * crowd.cells;
  float outside = length(max(abs(p - crowd.corner.xyz - halfSize) - halfSize, 0.0));
  float isDistant = float(RM_LISTED) * float(!crowd.isGroup) * step(max(length(halfSize), 2.0), outside);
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
