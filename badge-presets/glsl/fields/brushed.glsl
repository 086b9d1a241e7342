// in: p churn
// out: raw vein
// Long streaks, under broad bands of reflected light.
float shine = noise(vec2(p.x + 0.3 * p.y, churn * 0.05));
float streaks = fbm(vec2(p.x * 0.2, p.y * 4.0 + WARP_STRENGTH * 0.1 * shine));
vec3 w = vec3(mix(streaks, shine, 0.5), shine, streaks);
raw = w.x;
vein = w.y;
