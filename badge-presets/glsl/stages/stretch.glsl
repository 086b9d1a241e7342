// Spreads a part of the raw field over 0..1.
float stretch(float raw, vec2 range) {
  return smoothstep(range.x, range.y, raw);
}

// A range that a page has set, with its ends apart.
vec2 rising(vec2 range) {
  return vec2(range.x, max(range.y, range.x + 1e-4));
}
