// in: col
// out: col
col = vec3(luminance(col));
