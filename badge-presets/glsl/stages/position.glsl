// The place in the field, at rest and adrift, and how far its forms have changed.
void position(
  out vec2 rest, out vec2 p, out float churn,
  vec2 uv, float t, vec2 o, vec2 scale, vec2 spread, vec2 drift, float churnRate
) {
  rest = uv * scale + o * spread;
  p = rest + t * drift;
  churn = t * churnRate;
}
