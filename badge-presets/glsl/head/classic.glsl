// GPUs disagree on the sine of a large number, so each draws its own picture from this.
float hash(vec2 p) {
  return fract(sin(dot(p, vec2(127.1, 311.7))) * 43758.5453123);
}

vec4 corners(vec2 cell) {
  return vec4(hash(cell), hash(cell + vec2(1.0, 0.0)), hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0));
}

float speck(vec2 pixel, vec2 o) {
  return hash(pixel + o * 100.0) - 0.5;
}
