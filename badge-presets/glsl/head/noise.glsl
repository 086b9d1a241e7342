float noise(vec2 p) {
  vec2 cell = floor(p);
  vec2 f = p - cell;
  vec2 u = f * f * (3.0 - 2.0 * f);
  vec4 c = corners(cell);
  vec2 rows = mix(c.xz, c.yw, u.x);
  return mix(rows.x, rows.y, u.y);
}

// Three octaves, in 0..0.875. A fourth would be finer than a chip's pixels.
float fbm(vec2 p) {
  return 0.5 * noise(p) + 0.25 * noise(p * 2.0) + 0.125 * noise(p * 4.0);
}

// fbm bent by fbm, twice. x is the field; y and z are the first bend.
vec3 warp(vec2 p, float t, float strength) {
  vec2 first = vec2(fbm(p + vec2(0.0, t * 0.07)), fbm(p + vec2(5.2, 1.3) - t * 0.05));
  vec2 bent = p + strength * first;
  vec2 second = vec2(fbm(bent + vec2(1.7, 9.2) + t * 0.04), fbm(bent + vec2(8.3, 2.8) - t * 0.03));
  return vec3(fbm(p + strength * second), first);
}

vec2 noiseSlope(vec2 p) {
  vec2 cell = floor(p);
  vec2 f = p - cell;
  vec2 u = f * f * (3.0 - 2.0 * f);
  vec4 c = corners(cell);
  return 6.0 * f * (1.0 - f) * mix(c.yz - c.x, c.w - c.zy, u.yx);
}

// The exact gradient, for a quarter of the cost of four more fbm calls.
vec2 fbmSlope(vec2 p) {
  return 0.5 * (noiseSlope(p) + noiseSlope(p * 2.0) + noiseSlope(p * 4.0));
}
