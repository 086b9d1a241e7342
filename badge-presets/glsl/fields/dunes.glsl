// Slopes that rise slowly to a sharp crest, and drop into the shade of the next.
vec3 dunesField(vec2 p, float churn, float strength) {
  float wind = noise(p * vec2(0.9, 0.6) + vec2(churn * 0.05, 0.0));
  float tier = p.y + strength * (0.13 * sin(p.x * 2.4 + p.y * 2.2 + churn * 0.15) + 0.4 * wind);
  float rise = fract(tier);
  return vec3(rise * min(16.0 * (1.0 - rise), 1.0), wind, rise);
}
