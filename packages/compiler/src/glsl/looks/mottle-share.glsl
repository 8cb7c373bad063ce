// A patch of more than this share of a spot may hold a whole peak of the noise.
const float RM_FINEST_MOTTLE = 0.12;

// The share of the second colour at `origin + p`, from a gradient and from noise.
float rmMottleShare(vec3 p, vec3 origin, vec3 gradient, float offset, float noise, float contrast) {
  // The noise reaches about 0.55 either way.
  const float GAIN = 0.9;
  float share = dot(gradient, p) + (dot(gradient, origin) + offset), frequency = 3.14159 * noise;
  if (RM_NOISE) share += sign(noise) * (0.5 + GAIN * contrast * rmNoise(frequency * p, frequency * origin));
  return smoothstep(0.0, 1.0, share);
}
