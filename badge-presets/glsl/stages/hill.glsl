// in: col uv t o
// out: col ground
float ridge = HILL_HEIGHT + HILL_SWELL * sin(uv.x * HILL_FREQUENCY + HILL_PHASE + uSeed * 6.0);
#if HILL_ROUGHNESS
ridge += HILL_ROUGHNESS * (fbm(vec2(uv.x * HILL_BUMPS + o.x, t * HILL_CHURN)) - 0.5);
#endif
float land = smoothstep(-HILL_SOFTNESS, HILL_SOFTNESS, ridge - uv.y);
float shade = fbm(uv * HILL_SCALE + o + vec2(t * HILL_DRIFT, 0.0));
col = mix(col, mix(HILL_COLORS_FROM, HILL_COLORS_TO, smoothstep(HILL_RANGE_FROM, HILL_RANGE_TO, shade)), land);
ground = land * shade;
