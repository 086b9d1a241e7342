// No product here feeds a sum, so a GPU that fuses the two still gives the same bits.
float hash(vec2 p) {
  vec2 q = fract(p * vec2(0.7548777, 0.5698403)) + vec2(1.25, 2.5);
  float s = q.x * q.y;
  q += fract(s * s * 32.0);
  return fract(q.x * q.y * 8.0);
}

// The values at the four corners of a lattice cell, which repeat every 64 cells.
// The offsets have twelve bits, so the squares are exact and only the last product rounds.
vec4 corners(vec2 cell) {
  vec2 wrapped = cell * 0.015625;
  vec4 c = fract(vec4(wrapped, wrapped + 0.015625)) + vec2(2.1064453125, 2.44921875).xyxy;
  c *= c;
  return fract((c.xz * 64.0).xyxy * c.yyww);
}

// Whole pixels: a fraction would let rounding choose the speck.
float speck(vec2 pixel, vec2 o) {
  return hash(floor(pixel) + floor(o * 100.0)) - 0.5;
}
