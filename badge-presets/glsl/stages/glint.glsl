// in: col uv aspect t
// out: col
float cycle = t * GLINT_RATE + uSeed;
float phase = fract(cycle);
float open = smoothstep(-1e-6, GLINT_TIMING_FROM, phase) - smoothstep(GLINT_TIMING_FROM, GLINT_TIMING_TO, phase);
vec2 d = abs(uv - vec2(aspect * (0.5 + GLINT_WANDER * (hash(vec2(floor(cycle), 3.1)) - 0.5)), GLINT_HEIGHT));
vec2 arms = exp(-d * GLINT_ARMS - d.yx * GLINT_THINNESS);
col += GLINT_COLOR * ((arms.x + arms.y + exp(-length(d) * GLINT_CORE)) * open * GLINT_STRENGTH);
