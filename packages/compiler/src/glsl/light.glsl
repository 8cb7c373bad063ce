// The light that falls on a surface, from the sky and from each lamp.

// What the pixels of a tile can take from its corners: the openness to the sky, and the first two lights' shadows.
struct RmShade {
  vec3 values;
  float isKnown;
};

float rmHighlight(RmSurface surface, RmPoint point, vec3 toLight) {
  float highlight = rmBlinnPhong(point.meanNormal, toLight, point.toEye, surface.shininess);
  return RM_PHONG ? mix(highlight, rmPhong(point.meanNormal, toLight, point.toEye, surface.shininess), surface.highlight) : highlight;
}

void rmAddLight(inout RmLighting lighting, int index, RmSurface surface, vec3 p, RmPoint point, RmShade known, float isProbed) {
  RmLight light = rmLightAt(index, p);
  float cosine = rmLambert(point.meanNormal, light.toLight), faces = 1.0 - step(cosine, 0.0);
  vec2 slot = vec2(index == 0, index == 1);
  float isKnown = known.isKnown * (slot.x + slot.y);
  light.reach *= isProbed * faces * light.casts;
  // A hard shadow's edge is one sample wide. Corners see it wider, so that they notice a thin one between them.
  float widest = rmSpot.width * point.stride + rmUnless(1.0, light.isHard);
  if (RM_HARD_SHADOWS) light.k /= mix(1.0, point.stride * point.stride, light.isHard);
  vec2 shadow = rmShadow(p + light.bias * point.meanNormal, light, (1.0 - isKnown) * light.reach, widest, point.patchRadius);
  float lit = mix(faces * shadow.x, dot(slot, known.values.yz), isKnown);
  lighting.hasFineShadow += RM_HARD_SHADOWS ? shadow.y + light.isHard * lit * (1.0 - lit) : shadow.y;
  lighting.shade.yz += slot * lit;
  lit *= rmMappedShadow(index, p, point.normal);

  float direct = cosine * lit * mix(1.0, lighting.shade.x, rmOcclusionDirect);
  vec3 diffuse = vec3(direct), highlight = vec3(direct * rmHighlight(surface, point, light.toLight));
  rmLooksLight(diffuse, light, surface, point, p, lit);
  rmLooksLamp(light, p);
  rmLooksReflect(diffuse, highlight, light, point, direct);
  lighting.diffuse += light.color * diffuse;
  lighting.highlights += light.color * highlight;
}

// Where `isProbed` is 0, nothing would show an occlusion or a shadow, and none is looked for.
RmLighting rmGather(RmSurface surface, vec3 p, RmPoint point, RmShade known, float isProbed, float rollsBalls) {
  vec2 probed = rmProbeNormal(p, point, isProbed * (1.0 - known.isKnown), rollsBalls);
  float openness = mix(probed.x, known.values.x, known.isKnown);
  vec3 ambient = rmSkyLight(rmAmbient, point.meanNormal, openness);
  RmLighting lighting = RmLighting(ambient, vec3(0.0), vec3(0.0), vec3(openness, 0.0, 0.0), probed.y, 0.0);
  rmPatchRadius = point.patchRadius;
  if (RM_LIGHTS == 1) rmAddLight(lighting, 0, surface, p, point, known, isProbed);
  int index = rmZero;
  if (RM_LIGHTS > 1) do rmAddLight(lighting, index, surface, p, point, known, isProbed); while (++index < RM_LIGHTS);
  rmPatchRadius = 0.0;
  return lighting;
}
