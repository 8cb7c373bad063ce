// Sums up a cell of the half-size picture: the least radius of its shapes' discs, the widest, and whether it has any shape.
uniform sampler2D rmLight;
uniform sampler2D rmRadius;
out vec4 rmSummary;

void main() {
  const float NONE = 1e3;
  const int SIDE = int(RM_CELL);
  rmSummary = vec4(NONE, 0.0, 0.0, 0.0);
  for (int index = 0; index < SIDE * SIDE; index++) {
    ivec2 pixel = SIDE * ivec2(gl_FragCoord.xy) + ivec2(index % SIDE, index / SIDE);
    float radius = texelFetch(rmRadius, pixel, 0).r, isShape = sign(texelFetch(rmLight, pixel, 0).a);
    rmSummary.xyz = vec3(min(rmSummary.x, mix(NONE, radius, isShape)), max(rmSummary.yz, isShape * vec2(abs(radius), 1.0)));
  }
}
