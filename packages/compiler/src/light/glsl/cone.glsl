// A spot light: a lamp that is held to a cone around `-backward`, whose edge fades as three's does.
RmLight rmWithinCone(RmLight lamp, vec3 backward, float angle, float penumbra) {
  float away = lamp.reach + 1e-9, cosine = dot(lamp.toLight, rmToward(backward));
  // However hard the edge, it is a sample wide.
  float fade = max(angle * penumbra, rmSpot.width / away), outer = cos(angle);
  float share = smoothstep(0.0, 1.0, (cosine - outer) / max(cos(max(angle - fade, 0.0)) - outer, 1e-7));
  // An edge that fades over less than a few tiles may pass between their corners.
  const float SMOOTH_OVER = 4.0;
  float reach = rmPatchRadius / away, fromEdge = abs(acos(clamp(cosine, -1.0, 1.0)) - angle + 0.5 * fade) - 0.5 * fade;
  rmHasFineLight += step(fade, SMOOTH_OVER * reach) * step(fromEdge, reach);
  lamp.color *= share;
  // Where none of it falls, no shadow ray is needed. A corner still casts one for the pixels around it.
  lamp.casts *= sign(share + rmPatchRadius);
  return lamp;
}
