// Physical surfaces that are equally rough in every direction.

float rmLobe(RmPoint point, vec3 toLight, vec3 halfway) {
  rmMindHighlight(pow2(rmFacets.roughness), dot(point.normal, halfway), rmFacets.share);
  return rmRoundLobe(rmFacets.roughness, point, toLight, halfway);
}

vec3 rmMirroringNormal(RmPoint point) {
  return point.normal;
}
