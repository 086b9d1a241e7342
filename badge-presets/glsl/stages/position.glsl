// The place in the field, at rest and adrift, and how far its forms have changed.
void position(
  out vec2 rest, out vec2 p, out float churn,
  vec2 uv, vec2 o, float driftTime, vec2 drift, float churnTime, float churnRate, vec2 scale, vec2 spread
) {
  rest = uv * scale + o * spread;
  p = rest + driftTime * drift;
  churn = churnTime * churnRate;
}
