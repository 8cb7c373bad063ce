// A tube is a row of cubic pieces under a binary tree of capsules, which tube-tree.ts lays out in a texture.
uniform sampler2D rmTable;

vec4 rmTubeTexel(int place) {
  return texelFetch(rmTable, ivec2(place & 2047, place >> 11), 0);
}

// The distance to a segment, less a radius.
float rmTubeCapsule(vec3 fromStart, vec3 along, float radius) {
  return length(fromStart - along * clamp(dot(fromStart, along) / (dot(along, along) + 1e-30), 0.0, 1.0)) - radius;
}

// The distance to the nearest of the balls along one piece, which are a + t b + t² c + t³ d with the radius in w.
// Balls make a tube with no bulge where pieces meet, however its radius changes.
float rmTubePiece(vec3 p, int place) {
  vec4 a = rmTubeTexel(place) - vec4(p, 0.0), b = rmTubeTexel(place + 1), c = rmTubeTexel(place + 2), d = rmTubeTexel(place + 3);
  // Start from the nearest ball of a straight cone between its ends.
  vec4 chord = b + c + d, end = a + chord;
  float squared = dot(chord.xyz, chord.xyz) + 1e-30, t = -dot(a.xyz, chord.xyz) / squared;
  t += chord.w * length(a.xyz + t * chord.xyz) * inversesqrt(squared) * inversesqrt(max(squared - chord.w * chord.w, 0.01 * squared));
  t = clamp(t, 0.0, 1.0);
  for (int turn = 0; turn < 2; turn++) {
    vec4 bend = c + 3.0 * t * d, ball = a + t * (b + t * (c + t * d)), velocity = b + t * (c + bend);
    vec4 toward = vec4(ball.xyz, -length(ball.xyz));
    float speed = dot(velocity.xyz, velocity.xyz);
    // Newton's method. Beyond the centre of a bend the distance has no least value, and the step leads to an end.
    float curvature = max(speed - velocity.w * velocity.w + 2.0 * dot(toward, bend), 0.2 * speed);
    t = clamp(t - dot(toward, velocity) / (curvature + 1e-30), 0.0, 1.0);
  }
  vec4 ball = a + t * (b + t * (c + t * d));
  return min(length(ball.xyz) - ball.w, min(length(a.xyz) - a.w, length(end.xyz) - end.w));
}

// `tree` is its first texel and its number of pieces. Node n has the children 2n and 2n + 1, and the last nodes are the
// pieces. The nearer child comes first, so that most of the others are then known to be too far.
float rmTube(vec3 p, vec3 tree) {
  const int NODE_BITS = 4095;
  int pieces = int(tree.y), forks = int(tree.x) - 3, leaves = forks - pieces;
  // The children that are put off, each as its distance with its number in the lowest bits. An array with a moving index
  // would be kept in memory. A 0 is the bottom.
  ivec4 top = ivec4(0), middle = top, bottom = top;
  float nearest = 1e9;
  int node = 1;
  do {
    int limit = floatBitsToInt(max(nearest, 1e-30)) | NODE_BITS;
    if (node < pieces) do {
      int place = forks + 3 * node;
      vec4 start = rmTubeTexel(place), joint = rmTubeTexel(place + 1), end = rmTubeTexel(place + 2);
      vec3 fromJoint = p - joint.xyz;
      vec2 bounds = vec2(rmTubeCapsule(fromJoint, start.xyz - joint.xyz, start.w), rmTubeCapsule(fromJoint, end.xyz - joint.xyz, end.w));
      ivec2 entries = floatBitsToInt(max(bounds, 1e-30)) & ~NODE_BITS | ivec2(0, 1) + 2 * node;
      int near = min(entries.x, entries.y), far = max(entries.x, entries.y);
      if (far <= limit) {
        bottom = ivec4(middle.w, bottom.xyz);
        middle = ivec4(top.w, middle.xyz);
        top = ivec4(far, top.xyz);
      }
      // Past all nodes, if even the nearer is too far.
      node = (near & NODE_BITS) + (NODE_BITS + 1) * int(near > limit);
    } while (node < pieces);
    if (node <= NODE_BITS) nearest = min(nearest, rmTubePiece(p, leaves + 4 * node));

    limit = floatBitsToInt(max(nearest, 1e-30)) | NODE_BITS;
    do {
      node = top.x;
      top = ivec4(top.yzw, middle.x);
      middle = ivec4(middle.yzw, bottom.x);
      bottom = ivec4(bottom.yzw, 0);
    } while (node > limit);
    node &= NODE_BITS;
  } while (node != 0);
  return nearest;
}
