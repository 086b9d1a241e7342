// in: f
// out: col crest
col = FIRST;
#each
#if EASE
crest = smoothstep(FROM, TO, f);
#else
crest = clamp((f - FROM) / WIDTH, 0.0, 1.0);
#endif
col = mix(col, NEXT, crest);
#endeach
#if BLEND == linear
col = toSrgb(col);
#endif
#if BLEND == oklab
col = fromCones(col);
#endif
