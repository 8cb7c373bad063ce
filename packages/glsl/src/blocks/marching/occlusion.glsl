// How much the field `gap`, at `height` above a surface, hides the sky.
float rmOcclusion(float gap, float height) {
  return max(height - gap, 0.0);
}

// The same for one of a series, each weaker by `decay`. Openness is 1 - strength * the sum of five.
float rmOcclusion(float gap, float height, float decay, int index) {
  return rmOcclusion(gap, height) * (index == 0 ? 1.0 : pow(max(decay, 1e-6), float(index)));
}
