// The painters of a `paint` node. Each colours the surface where its own field is negative. A pixel that no edge
// crosses asks them once, in its middle, and any other asks them all over. Lengths are in steps toward the eye.

struct RmCoat {
  RmBlend surface;
  float coverage;
  float nearestEdge;
};

// A surface's `pattern` where more than its colour changes, so that each pixel needs light of its own.
const float RM_FINE_MATERIAL = 0.5;
// A pixel's taps are a lattice with one in each row and each column, whose first is its middle.
const float RM_TAPS = 11.0, RM_TAP_STEP = 3.0;

// The surface that is being painted.
RmBlend rmUndercoat;
// Half the width over which a coat's edge fades.
float rmSoftness;

float rmInSteps(float distance) {
  return distance * inversesqrt(dot(rmFootprint0[2], rmFootprint0[2]) + 1e-30);
}

// Returns how near an edge must be to cross the pixel, and to show within the sample's reach. `lipschitz` is the most
// that a painter's field changes over one unit.
vec2 rmStartPainting(RmBlend base, float blend, float lipschitz) {
  vec3 across = rmFootprint0[0], up = rmFootprint0[1];
  float diagonal = sqrt(dot(across, across) + dot(up, up) + 2.0 * abs(dot(across, up)));
  float radius = 0.5 * rmInSteps(diagonal), reach = rmInSteps(rmReachOf(rmFootprint0));
  rmUndercoat = base;
  // Even a sharp edge fades from one tap to the next, so that it glides.
  rmSoftness = rmInSteps(max(0.5 * blend, sqrt(length(cross(across, up))) / RM_TAPS));
  // The taps are on the surface already.
  rmLeadOfSurface = 0.0;
  // An edge that fades over several pixels is smooth without them.
  float needsTaps = step(rmSoftness, 2.0 * radius);
  return float(rmIsShading) * vec2(needsTaps, 1.0) * (lipschitz * vec2(radius, reach) + rmSoftness);
}

vec3 rmTapPlace(float tap) {
  vec2 offset = fract(vec2(1.0, RM_TAP_STEP) / RM_TAPS * tap + 0.5) - 0.5;
  return rmFootprint0[3] + offset.x * rmFootprint0[0] + offset.y * rmFootprint0[1];
}

RmCoat rmNoCoat() {
  return RmCoat(rmNothing(), 0.0, RM_NOWHERE);
}

RmCoat rmCoatOf(RmBlend paint) {
  float depth = -rmInSteps(paint.gap);
  return RmCoat(paint, smoothstep(-1.0, 1.0, depth / rmSoftness), abs(depth));
}

RmCoat rmOvercoat(RmCoat under, RmCoat over) {
  float coverage = mix(under.coverage, 1.0, over.coverage), share = over.coverage / max(coverage, 1e-4);
  RmBlend paint = rmMix(under.surface, over.surface, min(under.surface.gap, over.surface.gap), share);
  return RmCoat(paint, coverage, min(under.nearestEdge, over.nearestEdge));
}

// Takes one tap's coats into the pixel's mean, and moves on to the next tap or past the last. `nearness` is what
// rmStartPainting returned. Away from the painters, the surface's tiles are interpolated as they would be without them.
void rmAddTap(inout RmBlend painted, inout float tap, RmCoat coats, vec2 nearness) {
  RmBlend base = rmUndercoat, found = rmMix(base, coats.surface, base.gap, float(rmIsShading) * coats.coverage);
  float gap = rmInSteps(coats.surface.gap);
  painted = rmMix(painted, found, base.gap, 1.0 / (tap + 1.0));
  // The painted shape is still the one that is picked.
  painted.id = base.id;
  painted.pattern = mix(base.pattern, RM_PAINTS_MATERIAL ? RM_FINE_MATERIAL : RM_FINE_PAINT, step(gap, nearness.y + tap * RM_NOWHERE));
  tap += 1.0 + RM_TAPS * step(tap, 0.0) * step(nearness.x, min(coats.nearestEdge, abs(gap)));
}
