// in: col pixel o
// out: col
col += speck(pixel, o) * GRAIN_AMOUNT;
