// out: pixel uv aspect t o
pixel = gl_FragCoord.xy - uOrigin;
// A longer chip shows more of the field, not a stretched one.
uv = pixel / uResolution.y;
aspect = uResolution.x / uResolution.y;
#if SPEED_RATE == 1
t = uTime;
#else
t = uTime * SPEED_RATE;
#endif
o = uSeed * vec2(13.7, 7.3);
