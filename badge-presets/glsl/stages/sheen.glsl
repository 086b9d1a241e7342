// in: col uv aspect t pixel rest raw ground
// out: col
#if HILL
float light = SHEEN_GLOW * (raw + ground);
#else
float light = SHEEN_GLOW * raw;
#endif
#if SHEEN_SPECULAR
vec3 normal = normalize(vec3(-fbmSlope(rest) * SHEEN_RELIEF, 1.0));
vec3 lamp = normalize(vec3(cos(t * SHEEN_ORBIT), sin(t * SHEEN_ORBIT) * SHEEN_TILT, SHEEN_ELEVATION));
light += SHEEN_SPECULAR * pow(max(dot(normal, lamp), 0.0), SHEEN_EXPONENT);
#endif
#if SHEEN_SWEEP
float band = uv.x - uv.y * SHEEN_SLANT - mod(t * SHEEN_SPEED + uSeed * 4.0, aspect + SHEEN_GAP) + SHEEN_GAP * 0.5;
light += SHEEN_SWEEP * exp(-band * band * SHEEN_SHARPNESS);
#endif
#if SHEEN_RIB
float groove = 0.5 - 0.5 * sin(dot(pixel, normalize(vec2(1.0, SHEEN_LEAN)) * 6.2831 / SHEEN_PITCH));
col *= 1.0 + SHEEN_RIB * (0.286 - groove);
light *= 1.0 - SHEEN_WEAVE * groove;
#endif
col += SHEEN_COLOR * light;
