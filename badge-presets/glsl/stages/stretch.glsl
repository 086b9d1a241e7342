// in: raw
// out: f
f = smoothstep(STRETCH_FROM, STRETCH_TO, raw);
