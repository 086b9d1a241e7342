// in: p churn
// out: raw vein
// Slopes that rise slowly to a sharp crest, and drop into the shade of the next.
float wind = noise(p * vec2(0.9, 0.6) + vec2(churn * 0.05, 0.0));
float tier = p.y + WARP_STRENGTH * (0.13 * sin(p.x * 2.4 + p.y * 2.2 + churn * 0.15) + 0.4 * wind);
float rise = fract(tier);
vec3 w = vec3(rise * min(16.0 * (1.0 - rise), 1.0), wind, rise);
raw = w.x;
vein = w.y;
