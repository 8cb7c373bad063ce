// A smooth varnish over a physical surface. It mirrors lamps and the room sharply, and dims what is under it by as much.

const vec3 RM_VARNISH_HEAD_ON = vec3(0.04);

float rmVarnish;
vec3 rmVarnishHighlights;

float rmVarnishRoughness() {
  return RM_SMOOTHEST + rmFacets.curving;
}

void rmClearcoatFinish(inout RmFinish finish, inout RmPath path, RmSurface surface, RmPoint point, RmHit hit, vec3 p) {
  rmVarnish = surface.clearcoat * rmFacets.share * (1.0 - hit.isExit);
  rmVarnishHighlights = vec3(0.0);
}

void rmClearcoatReflect(inout vec3 diffuse, inout vec3 highlight, RmLight light, RmPoint point, float direct) {
  vec3 halfway = rmToward(light.toLight + point.toEye);
  vec3 share = F_Schlick(RM_VARNISH_HEAD_ON, 1.0, saturate(dot(point.toEye, halfway)));
  rmVarnishHighlights += light.color * share * (PI * direct * rmRoundLobe(rmVarnishRoughness(), point, light.toLight, halfway));
  rmMindHighlight(pow2(rmVarnishRoughness()), dot(point.normal, halfway), rmVarnish);
}

void rmClearcoatGather(inout RmLighting lighting, inout RmFinish finish, inout RmPath path, RmPoint point) {
  float roughness = rmVarnishRoughness();
  float under = 1.0 - rmVarnish * F_Schlick(RM_VARNISH_HEAD_ON.x, 1.0, saturate(dot(point.normal, point.toEye)));
  vec3 share = EnvironmentBRDF(point.normal, point.toEye, RM_VARNISH_HEAD_ON, 1.0, roughness);
  vec3 room = rmMirroredOpenness(lighting, point, roughness) * share * rmRadiance(point.toEye, point.normal, roughness);
  finish.matte *= under;
  finish.glint *= under;
  finish.mirrored *= under;
  finish.onward *= under;
  finish.emission = under * finish.emission + rmVarnish * (rmVarnishHighlights + room);
  rmMindRoom(roughness, rmVarnish);
}
