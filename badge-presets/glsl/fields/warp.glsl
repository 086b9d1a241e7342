// in: p churn
// out: raw vein
vec3 w = warp(p, churn, WARP_STRENGTH);
raw = w.x;
vein = w.y;
