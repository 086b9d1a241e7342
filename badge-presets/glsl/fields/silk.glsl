// in: p churn
// out: raw vein
// Long waves that lean on one another, like cloth in a draught.
float sway = noise(vec2(p.x * 0.6, p.y * 0.4) + churn * 0.06);
float fold = p.y * 3.0 + p.x * 1.6 + WARP_STRENGTH * (0.5 * sin(p.x * 1.9 - churn * 0.35) + 1.6 * sway);
float wave = sin(fold + 0.7 * sin(fold + 0.9));
vec3 w = vec3(0.5 + 0.38 * wave + 0.12 * sin(fold * 2.3 + churn * 0.4), sway, 0.5 + 0.5 * sin(fold));
raw = w.x;
vein = w.y;
