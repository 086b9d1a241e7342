// Anticlockwise, in radians.
vec2 rotate(vec2 p, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}

// Signed distances: negative inside.
float sdCircle(vec2 p, float radius) {
  return length(p) - radius;
}

float sdBox(vec2 p, vec2 halfSize) {
  vec2 outside = abs(p) - halfSize;
  return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

float sdSegment(vec2 p, vec2 from, vec2 to) {
  vec2 along = to - from;
  return distance(p - from, along * clamp(dot(p - from, along) / max(dot(along, along), 1e-12), 0.0, 1.0));
}

// min(a, b), rounded off where they are within `width` of each other.
float smin(float a, float b, float width) {
  float overlap = max(width - abs(a - b), 0.0);
  return min(a, b) - overlap * overlap / max(4.0 * width, 1e-12);
}

// 1 inside a shape and 0 outside, blending over one device pixel. `d` is a distance in uv.
float edge(float d) {
  return clamp(0.5 - d * uResolution.y, 0.0, 1.0);
}
