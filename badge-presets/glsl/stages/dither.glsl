// in: col pixel o
// out: col
col += speck(pixel.yx, o) / 255.0;
