// The light that leaves a surface by itself, before any ray bounces on.

// The openness to the sky and the first two lights' shadows: what neighbouring pixels can share.
vec3 rmShade = vec3(1.0, 0.0, 0.0);

struct RmPoint {
  vec3 normal;
  vec3 toEye;
  float gain;
  float isProbed; // 0 where there is no occlusion and no shadow
  float isKnown; // 1 if they are in rmShade already
};

struct RmLighting {
  vec3 diffuse; // takes the surface's colour
  vec3 highlights;
  vec3 shade; // as rmShade
};

vec3 rmPaint(RmSurface surface, vec3 p) {
  if (!RM_MOTTLED) return surface.color;
  float share = dot(surface.gradient, p) + surface.gradientOffset;
  if (RM_NOISE) share += sign(surface.noise) * (0.5 + 0.9 * rmNoise(3.14159 * surface.noise * p));
  return mix(surface.color, surface.blendColor, smoothstep(0.0, 1.0, share));
}

float rmHighlight(RmSurface surface, RmPoint point, vec3 toLight) {
  float highlight = rmBlinnPhong(point.normal, toLight, point.toEye, surface.shininess);
  return RM_PHONG ? mix(highlight, rmPhong(point.normal, toLight, point.toEye, surface.shininess), surface.highlight) : highlight;
}

// Light that gets into wax: it wraps past the shadow's edge, and shines through where the shape is thin. The further
// it travels inside, the more of the wax's hue it takes.
vec3 rmScatter(vec3 color, vec3 p, RmPoint point, vec3 toLight) {
  const float DEPTH = 0.4;
  float thinness = smoothstep(-DEPTH, DEPTH, rmGroups(p + DEPTH * (toLight - 0.6 * point.normal), -1, 0.0).x);
  float wrapped = 0.5 + 0.5 * dot(point.normal, toLight), behind = max(dot(-point.toEye, toLight), 0.0);
  vec3 hue = color / max(max(color.r, color.g), max(color.b, 1e-4));
  return mix(hue, vec3(1.0), 0.6 * wrapped) * (0.45 * wrapped + thinness * (0.5 + behind * behind));
}

// What gets through a shadow besides the share that is `lit`: nothing, or light that glass has tinted by its thickness.
vec3 rmStainedLight(vec3 from, RmLight light, float reach, float lit) {
  // Glass also mirrors some light and bends more aside, so even the clearest leaves a shadow.
  const float PASSED = 0.8, SHORTEST_STEP = 0.04, MOST_STEPS = 64.0;
  RmSpan span = rmSpanOf(rmBeam(from, light.toLight, vec2(0.0, 1.0 / light.k), reach));
  vec3 density = vec3(0.0);
  float t = max(span.enter, 10.0 * light.bias + 1e-6), steps = float(rmZero), isGoing = span.leave - t;
  float open = 1.0, glass = 0.0;
  if (isGoing > 0.0) do {
    RmSurface met = rmSurfaceAt(from + t * light.toLight, span.groups);
    float width = t / light.k, run = max(abs(met.gap) * rmSlowestPace, SHORTEST_STEP * met.glass + 0.2 * width);
    // A step across the thinnest solid sheet lands within a tenth of that width.
    open = min(open, mix(clamp((met.gap / width - 0.1) / 0.9, 0.0, 1.0), 1.0, met.glass));
    glass = max(glass, sign(met.glass) * step(met.gap, width + run));
    density -= log(max(met.color, 1e-3)) * (run * met.glass * smoothstep(-width, width, -met.gap));
    t += run;
    isGoing = min(min(open - 0.002, span.leave - t), MOST_STEPS - ++steps);
  } while (isGoing > 0.0);
  return PASSED * glass * step(span.leave, t) * max(open - lit, 0.0) * exp(-density);
}

void rmAddLight(inout RmLighting lighting, int index, RmSurface surface, vec3 p, RmPoint point) {
  RmLight light = rmLightAt(index, p);
  float facing = rmLambert(point.normal, light.toLight);
  vec2 slot = vec2(index == 0, index == 1);
  float isKnown = point.isKnown * (slot.x + slot.y), faces = 1.0 - step(facing, 0.0);
  float casts = point.isProbed * (1.0 - isKnown) * faces * light.casts;
  float widest = rmSpot.width * rmStride + rmUnless(1.0, light.isHard);
  float lit = rmShadow(p + light.bias * point.normal, light.toLight, 10.0 * light.bias, casts * light.reach, light.k, widest);
  lit = mix(faces * lit, dot(slot, rmShade.yz), isKnown);
  if (RM_HARD_SHADOWS) rmDelicacy += light.isHard * lit * (1.0 - lit);
  lighting.shade.yz += slot * lit;

  float direct = facing * lit * mix(1.0, lighting.shade.x, rmOcclusionDirect);
  vec3 soaked = RM_TRANSLUCENCY ? surface.translucency * (rmScatter(surface.color, p, point, light.toLight) - 0.7 * direct) : vec3(0.0);
  lighting.diffuse += light.color * (RM_TRANSLUCENCY ? direct + soaked : vec3(direct));
  if (RM_GLASS && RM_SHADOWS) {
    float reach = point.isProbed * light.casts * faces * step(max(lit, surface.glass), 0.998) * light.reach;
    lighting.diffuse += light.color * facing * rmStainedLight(p + light.bias * point.normal, light, reach, lit);
  }
  lighting.highlights += light.color * (direct * rmHighlight(surface, point, light.toLight));
}

RmLighting rmGather(RmSurface surface, vec3 p, RmPoint point) {
  float openness = rmOpenness(p, point.normal, point.gain, point.isProbed * (1.0 - point.isKnown));
  openness = mix(openness, rmShade.x, point.isKnown);
  RmLighting lighting = RmLighting(rmSkyLight(rmAmbient, point.normal, openness), vec3(0.0), vec3(openness, 0.0, 0.0));
  if (RM_LIGHTS == 1) rmAddLight(lighting, 0, surface, p, point);
  int index = rmZero;
  if (RM_LIGHTS > 1) do rmAddLight(lighting, index, surface, p, point); while (++index < RM_LIGHTS);
  return lighting;
}
