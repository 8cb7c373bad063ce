// Brushed surfaces, which are rougher along one direction, and so draw highlights and the room out along it.

// The direction that is rougher, and the one across it.
mat2x3 rmBrushAxes;
float rmAnisotropy;

void rmAnisotropyFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  // The brushing's angle is doubled, as brush.glsl leaves it. Where two directions blend, it is weaker.
  vec2 doubled = surface.physical.yz;
  float strength = length(doubled), angle = 0.5 * atan(doubled.y, doubled.x + 1e-9);
  vec3 along = normalize(cos(angle) * rmFootprint0[0] + sin(angle) * rmFootprint0[1]), across = cross(point.normal, along);
  rmBrushAxes = surface.anisotropy < 0.0 ? mat2x3(across, along) : mat2x3(along, across);
  rmAnisotropy = abs(surface.anisotropy) * min(strength, 1.0);
}

float rmLobe(RmPoint point, vec3 toLight, vec3 halfway) {
  float alpha = pow2(rmFacets.roughness), alphaAlong = mix(alpha, 1.0, pow2(rmAnisotropy));
  vec2 light = toLight * rmBrushAxes, eye = point.toEye * rmBrushAxes, between = halfway * rmBrushAxes;
  vec3 cosines = saturate(point.normal * mat3(toLight, point.toEye, halfway));
  // The highlight is a streak, so only the angle across it counts.
  rmMindHighlight(alpha, mix(cosines.z, 1.0 - 0.5 * pow2(between.y), sign(rmAnisotropy)), rmFacets.share);
  float seen = V_GGX_SmithCorrelated_Anisotropic(alphaAlong, alpha, eye.x, eye.y, light.x, light.y, cosines.y, cosines.x);
  return seen * D_GGX_Anisotropic(alphaAlong, alpha, cosines.z, between.x, between.y);
}

// The surface mirrors the room as a thread across the brushing would, as in Filament and three.
vec3 rmMirroringNormal(RmPoint point) {
  vec3 bent = rmToward(cross(cross(rmBrushAxes[1], point.toEye), rmBrushAxes[1]));
  return normalize(mix(bent, point.normal, pow4(1.0 - rmAnisotropy * (1.0 - rmFacets.roughness))));
}
