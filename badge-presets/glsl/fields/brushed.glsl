// in: p churn
// out: raw vein
// Long streaks, under broad bands of reflected light. The light moves, and the streaks only slide along themselves.
float shine = noise(vec2(p.x + WARP_STRENGTH * 0.15 * p.y, churn * 0.05));
float streaks = fbm(vec2(p.x * 0.12, p.y * 9.0));
vec3 w = vec3(mix(streaks, shine, 0.55), shine, streaks);
raw = w.x;
vein = w.y;
