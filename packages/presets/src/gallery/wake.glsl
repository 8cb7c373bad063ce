uniform vec3 centre;
uniform float pitch, flow;

const float CLEARING = 0.62, DEPTH = 0.2, THICKNESS = 0.3;

// Which of the undisturbed lines a point is on. They run uphill in a slow wave.
float line(vec2 p) {
  return p.y - 0.35 * p.x + 0.3 * sin(0.7 * p.x + flow);
}

// Grooves along the lines of a steady stream around a cylinder. They fade out toward the upper left, except near it.
float map(vec3 p) {
  vec2 from = p.xy - centre.xy;
  float nearness = CLEARING * CLEARING / max(dot(from, from), CLEARING * CLEARING);
  float stream = mix(line(p.xy), line(centre.xy), nearness);
  float groove = 0.5 - 0.5 * cos(6.2831853 * stream / pitch);
  float shown = mix(smoothstep(-0.4, 0.9, 0.45 * p.x - p.y), 1.0, smoothstep(0.12, 0.45, nearness));
  float depth = DEPTH * pitch * shown * (1.0 - smoothstep(0.6, 1.0, nearness));
  return max(p.z + depth * groove, -THICKNESS - p.z);
}
