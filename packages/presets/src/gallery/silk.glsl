uniform float folds;
uniform float depth;
// The phases of three waves: one bends the folds, and two run across them.
uniform float sway, swell, ripple;

// A hanging sheet. Its folds gather toward the right, and it lies flat on the left.
float map(vec3 p) {
  float along = p.x - 0.55 * p.y;
  float across = folds * (along + 0.45 * sin(0.8 * p.y + 0.4 * p.x + sway));
  float wave = 0.7 * sin(across - swell) + 0.3 * sin(1.9 * across + 0.9 * p.y + ripple);
  return max(p.z - depth * smoothstep(-1.2, 2.0, along) * wave, -depth - p.z);
}
