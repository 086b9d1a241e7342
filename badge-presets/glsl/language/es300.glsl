// The built-ins of GLSL ES 3.00 that some hosts lack, in terms of those that all have.

#define FOR_EACH_WIDTH(DEFINE) DEFINE(float, bool, uint) DEFINE(vec2, bvec2, uvec2) DEFINE(vec3, bvec3, uvec3) DEFINE(vec4, bvec4, uvec4)

#define COMMON(T, B, U) \
  T asinh(T x) { return sign(x) * log(abs(x) + sqrt(x * x + 1.0)); } \
  T acosh(T x) { return log(x + sqrt(x * x - 1.0)); } \
  T atanh(T x) { return 0.5 * log((1.0 + x) / (1.0 - x)); } \
  T modf(T x, out T whole) { whole = trunc(x); return x - whole; } \
  B isnan(T x) { return B(max(floatBitsToUint(x) & 0x7fffffffu, 0x7f800000u) - 0x7f800000u); } \
  B isinf(T x) { return B(1u - min((floatBitsToUint(x) & 0x7fffffffu) ^ 0x7f800000u, 1u)); }
FOR_EACH_WIDTH(COMMON)

float mix(float a, float b, bool which) { return which ? b : a; }
vec2 mix(vec2 a, vec2 b, bvec2 which) { return vec2(which.x ? b.x : a.x, which.y ? b.y : a.y); }
vec3 mix(vec3 a, vec3 b, bvec3 which) { return vec3(mix(a.xy, b.xy, which.xy), which.z ? b.z : a.z); }
vec4 mix(vec4 a, vec4 b, bvec4 which) { return vec4(mix(a.xyz, b.xyz, which.xyz), which.w ? b.w : a.w); }

#define OUTER(C, M2, M3, M4) \
  M2 outerProduct(C c, vec2 r) { return M2(c * r.x, c * r.y); } \
  M3 outerProduct(C c, vec3 r) { return M3(c * r.x, c * r.y, c * r.z); } \
  M4 outerProduct(C c, vec4 r) { return M4(c * r.x, c * r.y, c * r.z, c * r.w); }
OUTER(vec2, mat2, mat3x2, mat4x2)
OUTER(vec3, mat2x3, mat3, mat4x3)
OUTER(vec4, mat2x4, mat3x4, mat4)

mat2 inverse(mat2 m) {
  return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));
}

mat3 inverse(mat3 m) {
  return transpose(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) * (1.0 / determinant(m));
}

mat4 inverse(mat4 m) {
  vec3 a = m[0].xyz, b = m[1].xyz, c = m[2].xyz, d = m[3].xyz;
  vec3 s = cross(a, b), t = cross(c, d), u = a * m[1].w - b * m[0].w, v = c * m[3].w - d * m[2].w;
  mat4 rows = mat4(
    cross(b, v) + t * m[1].w, -dot(b, t), cross(v, a) - t * m[0].w, dot(a, t),
    cross(d, u) + s * m[3].w, -dot(d, s), cross(u, c) - s * m[2].w, dot(c, s)
  );
  return transpose(rows) * (1.0 / (dot(s, v) + dot(t, u)));
}

#define JOINED(halves) ((halves).x & 0xffffu | (halves).y << 16)
#define HALVES(bits) uvec2(bits & 0xffffu, bits >> 16)

uint packUnorm2x16(vec2 v) { uvec2 halves = uvec2(round(clamp(v, 0.0, 1.0) * 65535.0)); return JOINED(halves); }
uint packSnorm2x16(vec2 v) { uvec2 halves = uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0))); return JOINED(halves); }
vec2 unpackUnorm2x16(uint bits) { return vec2(HALVES(bits)) / 65535.0; }
vec2 unpackSnorm2x16(uint bits) { return max(vec2(ivec2(HALVES(bits) << 16) >> 16) / 32767.0, -1.0); }

uint packHalf2x16(vec2 v) {
  vec2 size = min(abs(v), 65536.0);
  vec2 exponent = max(vec2(floatBitsToUint(size) >> 23) - 113.0, 0.0);
  uvec2 halves = uvec2(exponent * 1024.0 + round(size * exp2(24.0 - exponent))) | floatBitsToUint(v) >> 31 << 15;
  return JOINED(halves);
}

vec2 unpackHalf2x16(uint bits) {
  uvec2 halves = HALVES(bits);
  vec2 exponent = max(vec2(halves >> 10 & 31u) - 1.0, 0.0);
  return (vec2(halves & 0x7fffu) - exponent * 1024.0) * exp2(exponent - 24.0) * (1.0 - 2.0 * vec2(halves >> 15));
}

#define SIZE vec2(textureSize(picture, 0))

vec4 texelFetch(sampler2D picture, ivec2 texel, int level) {
  return textureLod(picture, (vec2(texel) + 0.5) / vec2(textureSize(picture, level)), float(level));
}

vec4 textureGrad(sampler2D picture, vec2 place, vec2 across, vec2 up) {
  return textureLod(picture, place, log2(max(max(length(across * SIZE), length(up * SIZE)), 1.0)));
}

vec4 textureOffset(sampler2D picture, vec2 place, ivec2 by) { return texture(picture, place + vec2(by) / SIZE); }
vec4 texelFetchOffset(sampler2D picture, ivec2 texel, int level, ivec2 by) { return texelFetch(picture, texel + by, level); }
vec4 textureLodOffset(sampler2D picture, vec2 place, float level, ivec2 by) { return textureLod(picture, place + vec2(by) / SIZE, level); }
vec4 textureProjLod(sampler2D picture, vec3 place, float level) { return textureLod(picture, place.xy / place.z, level); }
