// An inverse-square falloff that reaches exactly 0 at `range`.
float rmWindowedFalloff(float gap, float range) {
  float squared = gap * gap / (range * range);
  float window = clamp(1.0 - squared * squared, 0.0, 1.0);
  return window * window / (gap * gap + 1.0);
}
