// A texel for each mark: its place, then 1 for a drop or -1 for a dent.
uniform sampler2D marks;
uniform vec3 clayColor;
uniform vec3 cursor;
uniform bool addsDrops;

const float RADIUS = 0.24;
const float BLEND = 0.14;
const vec3 DROP_COLOR = vec3(0.05, 0.275, 0.33);
const vec3 DENT_COLOR = vec3(1.0, 0.69, 0.35);

// The colour and the distance. Marks apply in the order that they were made, so each acts on all that came before.
vec4 clay(vec3 p) {
  vec3 color = clayColor;
  float d = rmBox(p - vec3(0.0, 0.5, 0.0), vec3(0.7), 0.22);
  for (int index = 0; index < textureSize(marks, 0).x; index++) {
    vec4 mark = texelFetch(marks, ivec2(index, 0), 0);
    float ball = distance(p, mark.xyz) - RADIUS;
    color = mix(color, mark.w > 0.0 ? DROP_COLOR : DENT_COLOR, rmSminShare(mark.w * d, ball, BLEND));
    // A dent is a drop added to the space around the clay.
    d = mark.w * rmSmin(mark.w * d, ball, BLEND);
  }
  return vec4(color, d);
}

float map(vec3 p) {
  return clay(p).w;
}

vec3 albedo(float id, vec3 p) {
  float toRing = abs(distance(p, cursor) - 0.8 * RADIUS);
  return mix(addsDrops ? DROP_COLOR : vec3(1.0), clay(p).rgb, smoothstep(0.012, 0.025, toRing));
}
