// in: col vein crest
// out: col
float share = smoothstep(TINT_RANGE_FROM, TINT_RANGE_TO, vein) * TINT_AMOUNT;
#if TINT_MODE == crest
col += (TINT_COLOR - LAST) * share * crest;
#else
col += TINT_COLOR * share;
#endif
