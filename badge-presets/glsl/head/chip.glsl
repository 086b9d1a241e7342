// gl_FragCoord as if the chip had a canvas of its own. uOrigin is its corner on the shared sheet.
vec4 chipCoord() {
  return gl_FragCoord - vec4(uOrigin, 0.0, 0.0);
}
