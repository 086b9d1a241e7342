// in: f pixel o
// out: f
f += speck(pixel, o) * GRAIN_AMOUNT;
