// The sky is added in a later pass, where the shapes leave room. A glow covers none of it, so this puts that share back.
void rmGlowOnSkyDevelop(inout vec3 light, inout float haze, float halo) {
  light += max(rmHaze(rmTravelled) - haze, 0.0) * rmSky(rmHeading);
}
