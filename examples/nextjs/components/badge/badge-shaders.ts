// Generated: edit the presets and run `badgekit gen`. badgekit checksum 8d2428d434a4c8d5 shape c82f90d90f84efd5 from ../../presets.toml
// The materials. There is no "use client" here, so server components may import this file.

export const badgePresets = [
  "smoke", // smoke: Cream smoke on navy, stippled, with a glint
  "satin", // satin: Clouds over a green hill, woven in satin
  "blur", // blur: Out-of-focus blue under film grain
  "aurora", // aurora: Teal and violet curtains on a night sky
  "lava", // lava: Red and orange seams in black rock
  "chrome", // chrome: Polished grey folds under a hard light
  "mono", // mono: Smoke in black and white
  "brushed", // brushed: Brushed steel under a passing light
  "engraved", // engraved: Brushed brass that takes an engraving and a round sticker from your canvases
  "sunset", // sunset: A soft mesh of indigo, rose and amber
  "forest", // forest: Haze among dark firs
  "iris", // iris: Violet with a glow of blue and pink, which catches a light under the pointer
  "storm", // storm: Lightning far off in a night sky, which wakes under the pointer
  "pearl", // pearl: Rose, lilac and mint on white
  "midnight", // midnight: Indigo and teal, deep in the dark
  "veil", // veil: A wash of blue and violet that lets any page show through
  "sky", // sky: The hero, in the colours of the page's theme
  "lagoon", // lagoon: Green water with a glint
  "brand", // brand: One material that follows the page's theme
] as const;

export type BadgePreset = (typeof badgePresets)[number];

/** A CSS colour, or red, green and blue in 0..1. */
export type BadgeColor = string | readonly [number, number, number];

/** Any two or more colours are spread over the preset's palette. */
export type BadgePalette = readonly [BadgeColor, BadgeColor, ...BadgeColor[]];

export type BadgeTexture = HTMLCanvasElement | OffscreenCanvas | HTMLImageElement | ImageBitmap;

/** What the presets that have params or textures take. */
export type BadgeInputs = {
  engraved: {
    params: {
      depth?: number | undefined;
      spot?: readonly [number, number, number] | undefined;
    };
    textures: {
      engraving?: BadgeTexture | null | undefined;
      sticker?: BadgeTexture | null | undefined;
    };
  };
  sky: {
    params: {
      palette?: BadgePalette | undefined;
    };
  };
  brand: {
    params: {
      palette?: BadgePalette | undefined;
    };
  };
};

type Input<P, Group extends string> = P extends keyof BadgeInputs
  ? BadgeInputs[P] extends Record<Group, infer Values>
    ? Values
    : Record<string, never>
  : Record<string, never>;

export type BadgeParams<P extends BadgePreset> = Input<P, "params">;
export type BadgeTextures<P extends BadgePreset> = Input<P, "textures">;

// Floats lose the picture as time grows, so shader time starts over each lap, under a cross-fade. Both are seconds.
export const LAP = 4096;
export const FADE = 4;
/** From one badge's default seed to the next. */
export const SEED_STEP = 0.618034;
/** The seconds that hover takes to come, and to go. */
export const HOVER_SECONDS = 0.4;
/** The height that a surface's shader is told of, as a share of the side of a square of its area. */
export const SURFACE_UNIT = 0.6;
/** The presets that are composed for the whole box, and so are told its real height. */
export const FRAMED: readonly BadgePreset[] = ["satin", "engraved"];

export interface DeclaredParam {
  name: string;
  /** Floats in one value, or in one colour of a palette. */
  width: 1 | 2 | 3 | 4;
  defaults: number[];
}

export interface DeclaredInputs {
  params: DeclaredParam[];
  textures: string[];
  /** Those of them that repeat past their edges. */
  repeated?: string[];
  /** The CSS that fits the fallback and the word to a palette that the page sets. */
  paletteStyle?: Record<string, string>;
}

/** Each is the uniform `u_<name>`, with `_` for a dot. */
export const INPUTS: Record<string, DeclaredInputs | undefined> = {
  engraved: {
    params: [{ name: "depth", width: 1, defaults: [0.7] }, { name: "spot", width: 3, defaults: [0.84, 0.5, 0.36] }] satisfies DeclaredParam[],
    textures: ["engraving", "sticker"],
  },
  sky: {
    params: [{ name: "palette", width: 3, defaults: [0.69, 0.776, 0.925, 0.867, 0.906, 0.98, 0.992, 0.996, 1] }] satisfies DeclaredParam[],
    textures: [],
    paletteStyle: {
      "--badge-fallback":
        "radial-gradient(95% 120% at 25% 25%, var(--badge-color-2, #fdfeff) 0%, var(--badge-color-1, #dde7fa) 50%, var(--badge-color-0, #b0c6ec) 100%)",
      "--badge-choice":
        "color-mix(in srgb, rgb(from color-mix(in srgb, color-mix(in srgb, var(--badge-color-0, #b0c6ec), var(--badge-color-1, #dde7fa) 50%), var(--badge-color-2, #fdfeff) 33%) r g b / 1), color(from color(from color(from color-mix(in srgb, color(from color-mix(in srgb, color(from color-mix(in srgb, lime, color(from lab(from var(--badge-color-0, #b0c6ec) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0), color(from lab(from var(--badge-color-1, #dde7fa) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0), color(from lab(from var(--badge-color-2, #fdfeff) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0) srgb clamp(0.08, (0.46 - clamp(0.46, 0.01 + 1.00 * r, 1)) / (0.12 - clamp(0.46, 0.01 + 1.00 * r, 1)) / 0.69, 1) clamp(0.08, (0.51 - min(0.51, 0.99 * g - 0.08)) / (0.93 - min(0.51, 0.99 * g - 0.08)) / 0.64, 1) calc((r + g) / 2)) srgb 0 0 0 / calc((1 + r - (r + g) * round(up, clamp(0, min(r - 0.15 - g, b - 0.55), 1), 1)) / 2)))",
      "--badge-ink":
        "oklch(from var(--badge-choice) calc(1 + -0.82 * clamp(0, 300 - 400 * alpha, 1)) calc(c * (0 + 0.30 * clamp(0, 300 - 400 * alpha, 1))) h / 1)",
      "--badge-shadow-color":
        "oklch(from var(--badge-choice) calc(0.22 + 0.75 * clamp(0, 300 - 400 * alpha, 1)) calc(c * (0.5 + -0.35 * clamp(0, 300 - 400 * alpha, 1))) h / max(4 * alpha - 3, 3 - 4 * alpha))",
      "--badge-shadow":
        "0 1px 2px var(--badge-shadow-color), 0 -1px 2px var(--badge-shadow-color), 1px 0 2px var(--badge-shadow-color), -1px 0 2px var(--badge-shadow-color), 0 1px 3px var(--badge-shadow-color)",
    },
  },
  brand: {
    params: [{ name: "palette", width: 3, defaults: [0.118, 0.106, 0.294, 0.388, 0.4, 0.945, 0.941, 0.671, 0.988] }] satisfies DeclaredParam[],
    textures: [],
    paletteStyle: {
      "--badge-fallback":
        "radial-gradient(95% 120% at 25% 25%, var(--badge-color-2, #f0abfc) 0%, var(--badge-color-1, #6366f1) 50%, var(--badge-color-0, #1e1b4b) 100%)",
      "--badge-choice":
        "color-mix(in srgb, rgb(from color-mix(in srgb, color-mix(in srgb, var(--badge-color-0, #1e1b4b), var(--badge-color-1, #6366f1) 50%), var(--badge-color-2, #f0abfc) 33%) r g b / 1), color(from color(from color(from color-mix(in srgb, color(from color-mix(in srgb, color(from color-mix(in srgb, lime, color(from lab(from var(--badge-color-0, #1e1b4b) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0), color(from lab(from var(--badge-color-1, #6366f1) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0), color(from lab(from var(--badge-color-2, #f0abfc) l 0 0) srgb 0 0 b / 1)) srgb calc(2 * max(r, b)) calc(2 * min(g, b)) 0) srgb clamp(0.08, (0.46 - clamp(0.46, 0.00 + 1.00 * r, 1)) / (0.12 - clamp(0.46, 0.00 + 1.00 * r, 1)) / 0.69, 1) clamp(0.08, (0.51 - min(0.51, 1.00 * g - 0.08)) / (0.93 - min(0.51, 1.00 * g - 0.08)) / 0.64, 1) calc((r + g) / 2)) srgb 0 0 0 / calc((1 + r - (r + g) * round(up, clamp(0, min(r - 0.15 - g, b - 0.55), 1), 1)) / 2)))",
      "--badge-ink":
        "oklch(from var(--badge-choice) calc(1 + -0.82 * clamp(0, 300 - 400 * alpha, 1)) calc(c * (0 + 0.30 * clamp(0, 300 - 400 * alpha, 1))) h / 1)",
      "--badge-shadow-color":
        "oklch(from var(--badge-choice) calc(0.22 + 0.75 * clamp(0, 300 - 400 * alpha, 1)) calc(c * (0.5 + -0.35 * clamp(0, 300 - 400 * alpha, 1))) h / max(4 * alpha - 3, 3 - 4 * alpha))",
      "--badge-shadow":
        "0 1px 2px var(--badge-shadow-color), 0 -1px 2px var(--badge-shadow-color), 1px 0 2px var(--badge-shadow-color), -1px 0 2px var(--badge-shadow-color), 0 1px 3px var(--badge-shadow-color)",
    },
  },
};

export interface DeclaredLead {
  name: string;
  /** The uniforms whose product is a speed. */
  factors: string[];
  /** What full hover multiplies that by, or the uniform that holds it. */
  hovered: number | string;
}

export interface DeclaredMotion {
  /** It needs to know of the pointer. */
  answers: boolean;
  leads: DeclaredLead[];
}

export const MOTION: Record<string, DeclaredMotion | undefined> = {
  iris: {
    answers: true,
    leads: [{"name":"uLead0","factors":[],"hovered":2}],
  },
  storm: {
    answers: true,
    leads: [{"name":"uLead0","factors":[],"hovered":2.5}],
  },
};

// GLSL that several presets share.
const GLSL_HEAD =
  "precision highp float;";
const GLSL_U_RESOLUTION =
  "uniform vec2 uResolution;";
const GLSL_U_ORIGIN =
  "uniform vec2 uOrigin;";
const GLSL_U_TIME =
  "uniform float uTime;";
const GLSL_U_SEED =
  "uniform float uSeed;";
const GLSL_HASH =
  "float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}";
const GLSL_SPECK =
  "float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}";
const GLSL_NOISE =
  "vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}";
const GLSL_FBM =
  "float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}";
const GLSL_WARP =
  "vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}";
const GLSL_FBM_SLOPE =
  "vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}vec2 fbmSlope(vec2 p){return .5*(noiseSlope(p)+noiseSlope(p*2.)+noiseSlope(p*4.));}";
const GLSL_LUMINANCE =
  "float luminance(vec3 c){return dot(c,vec3(.299,.587,.114));}";
const GLSL_FROM_CONES =
  "vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}";
const GLSL_U_LEAD0 =
  "uniform float uHover;uniform vec2 uPointer;uniform float uOverflow;uniform float uLead0;";
const GLSL_U_PALETTE =
  "uniform vec3 u_palette[3];";
const GLSL_TO_CONES =
  "vec3 toLinear(vec3 s){return mix(s/12.92,pow((max(s,0.)+.055)/1.055,vec3(2.4)),step(.04045,s));}vec3 toCones(vec3 s){mat3 r=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(r*toLinear(s)+1e-9,vec3(1./3.));}";
const GLSL_MAIN =
  "void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);float c=t*.11+uSeed;float p=fract(c);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(c),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);s.y=(a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,p)-smoothstep(.05,.16,p))*1.4/2.1;gl_FragColor=s;}";
const GLSL_U_COARSE =
  "uniform vec4 uCoarseMap;uniform sampler2D uCoarse;";

/** Each preset's GLSL. */
export const FRAGMENT: Record<BadgePreset, string> = {
  smoke:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);float y=t*.11+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);c+=vec3(.961,.929,.78)*((a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);gl_FragColor=vec4(c,1.);}",
  satin:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 r=u*vec2(1.5,2.55)+o*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.063,.337,.557);float C=clamp(smoothstep(.42,.72,w.x),0.,1.);c=mix(c,vec3(.69,.6,.82),C);c+=vec3(.26999998,.36499995,.17000002)*smoothstep(.4,.75,w.y)*C;float R=.4+.16*sin(u.x*1.3+.9+uSeed*6.);R+=.12*(fbm(vec2(u.x*1.4+o.x,t*.05))-.5);float l=smoothstep(-.03,.03,R-u.y);float s=fbm(u*vec2(1.2,2.2)+o+vec2(t*.02,0.));c=mix(c,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),l);float L=.05*(w.x+l*s);L+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),12.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;L+=.45*exp(-b*b*6.);float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);L*=1.-.4*g;c+=vec3(.96,.965,.99)*L;gl_FragColor=vec4(c,1.);}",
  blur:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec3 w=warp(p/uResolution.y*vec2(1.4,2.)+o+t*vec2(.16,-.08),t*2.8,2.);float f=smoothstep(.36,.64,w.x);vec3 c=vec3(.047,.11,.42);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.133,.29,.88),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(.31,.62,1.),C);c+=vec3(.2,.1,.45)*(smoothstep(.55,.85,w.y)*.45);c+=speck(p,o)*.14;gl_FragColor=vec4(c,1.);}",
  aurora:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(p/uResolution.y*vec2(.8,2.5)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.1,.8,.6),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.6,.3,.9),C);gl_FragColor=vec4(c,1.);}",
  lava:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.36,.64,warp(p/uResolution.y*vec2(1.4,2.)+o+t*vec2(.16,-.08),t*2.8,2.).x);f+=speck(p,o)*.14;vec3 c=vec3(0.);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.8,.1,.05),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(1.,.55,.1),C);gl_FragColor=vec4(c,1.);}",
  chrome:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 r=u*vec2(1.5,2.55)+uSeed*vec2(13.7,7.3)*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.11,.122,.141);float C=clamp(smoothstep(.26,.66,w.x),0.,1.);c=mix(c,vec3(.663,.686,.722),C);c+=vec3(.297,.27899998,.268)*smoothstep(.4,.75,w.y)*C;float l=.05*w.x;l+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),30.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.8*exp(-b*b*6.);float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
  mono:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_LUMINANCE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);float y=t*.11+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);c+=vec3(.961,.929,.78)*((a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);c=vec3(luminance(c));gl_FragColor=vec4(c,1.);}",
  brushed:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM +
    "void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 p=u*vec2(1.9,1.5)+uSeed*vec2(13.7,7.3)+t*vec2(.45,0.);float s=noise(vec2(p.x+.3*p.y,t*2.4*.05));float S=fbm(vec2(p.x*.12,p.y*9.));vec3 w=vec3(mix(S,s,.55),s,S);float f=smoothstep(.1,.85,w.x);vec3 c=vec3(.169,.188,.22);float C=smoothstep(0.,.5,f);c=mix(c,vec3(.482,.522,.569),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.835,.855,.878),C);float l=.05*w.x;float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.22*exp(-b*b*4.);c+=vec3(1.)*l;gl_FragColor=vec4(c,1.);}",
  engraved:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED +
    "uniform float u_depth;uniform vec3 u_spot;uniform sampler2D u_engraving;uniform sampler2D u_sticker;" + GLSL_NOISE + GLSL_FBM + GLSL_LUMINANCE +
    "vec4 straightAlpha(vec4 t){return vec4(t.xyz/max(t.w,.0001),t.w);}void colorHook(vec2 u,float a,inout vec3 c){vec2 A=u/vec2(a,1.);vec4 C=straightAlpha(texture2D(u_engraving,A));vec4 b=straightAlpha(texture2D(u_engraving,A+vec2(0.,1.5/uResolution.y)));float g=luminance(C.xyz)*C.w;float l=max(luminance(b.xyz)*b.w-g,0.);c=c*(1.-u_depth*g)+.3*u_depth*l;}float sdCircle(vec2 p,float r){return length(p)-r;}float edge(float d){return clamp(.5-d*uResolution.y,0.,1.);}void finalHook(vec2 u,float a,inout vec3 c){vec2 f=u-u_spot.xy*vec2(a,1.);vec4 A=straightAlpha(texture2D(u_sticker,.5+.5*f/u_spot.z));float p=step(.001,straightAlpha(texture2D(u_sticker,u,16.)).w+A.w);float d=sdCircle(f,u_spot.z);c*=1.-.4*p*(1.-smoothstep(0.,.1,sdCircle(f+vec2(0.,.03),u_spot.z)));c=mix(c,mix(vec3(1.),A.xyz,A.w*edge(d+.04)),p*edge(d));}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float a=uResolution.x/uResolution.y;float t=uTime;vec2 p=u*vec2(1.9,1.5)+uSeed*vec2(13.7,7.3)+t*vec2(.45,0.);float s=noise(vec2(p.x+.3*p.y,t*2.4*.05));float S=fbm(vec2(p.x*.12,p.y*9.));vec3 w=vec3(mix(S,s,.55),s,S);float f=smoothstep(.1,.85,w.x);vec3 c=vec3(.29,.204,.078);float C=smoothstep(0.,.5,f);c=mix(c,vec3(.651,.486,.196),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.91,.812,.557),C);colorHook(u,a,c);float l=.05*w.x;float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,a+3.)+1.5;l+=.22*exp(-b*b*4.);c+=vec3(1.)*l;finalHook(u,a,c);gl_FragColor=vec4(c,1.);}",
  sunset:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FROM_CONES +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.,1.1)+o+t*vec2(.22,0.);float c=t*2.5;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);float f=smoothstep(0.,1.,vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s).x);vec3 C=vec3(.3417627,.37970352,.6110759);float r=clamp(f/.333,0.,1.);C=mix(C,vec3(.6341084,.5530708,.63792825),r);r=clamp((f-.333)/.334,0.,1.);C=mix(C,vec3(.7902274,.6826633,.56012803),r);r=clamp((f-.667)/.333,0.,1.);C=mix(C,vec3(.9007339,.85303533,.6841645),r);C=fromCones(C);C+=speck(p,o)*.04;gl_FragColor=vec4(C,1.);}",
  forest:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.2,.72,warp(p/uResolution.y*vec2(.6,1.)+o+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.027,.106,.082);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.055,.204,.161),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.145,.376,.314),C);c+=speck(p,o)*.02;gl_FragColor=vec4(c,1.);}",
  iris:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_LEAD0 + GLSL_HASH + GLSL_SPECK + GLSL_FROM_CONES + GLSL_NOISE +
    "vec3 meshField(vec2 p,float c,float s){vec2 b=p+s*.15*sin(p.yx*2.3+c*vec2(.25,-.2));float S=.5+.5*sin(b.x*2.4+b.y*1.6);return vec3(mix(noise(b+vec2(0.,c*.05)),S,.45),noise(b+vec2(9.1-c*.06,4.7)),S);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime*mix(1.,2.,uHover)+uLead0;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.1,.9,meshField(p/uResolution.y*vec2(.8,.9)+o+t*vec2(.14,0.),t*2.2,3.).x);vec3 c=vec3(.34808028,.39709136,.65419877);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.4582654,.5063187,.80748004),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.5331251,.55235577,.83388704),C);c=fromCones(c);c+=speck(p.yx,o)/255.;vec2 P=gl_FragCoord.xy-uOrigin;float T=uTime*mix(1.,2.,uHover)+uLead0;vec3 O=vec3(.6089328,.6835636,.8627568);O=mix(O,vec3(.7914417,.72052944,.8067187),smoothstep(0.,1.,smoothstep(0.,1.,meshField(P/uResolution.y*vec2(.5,.6)+uSeed*vec2(13.7,7.3)+T*vec2(-.2,0.),T*3.,2.).x)));O=fromCones(O);vec2 s=vec2(uResolution.x/uResolution.y,1.+uOverflow);vec2 a=vec2(.3420202,-.9396926);c=clamp(c,0.,1.);O=clamp(O,0.,1.);c=mix(c,c+O-c*O,.5*smoothstep(.35,1.,.5+dot(P/uResolution.y-.5*s,a)/dot(s,abs(a))));vec2 A=p/uResolution.y-uPointer;c+=(.3+c)*(uHover*.3*exp(-3.*dot(A,A)));gl_FragColor=vec4(c,1.);}",
  storm:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_LEAD0 + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FROM_CONES +
    "vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime*mix(1.,2.5,uHover)+uLead0;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.75,.9)+o+t*vec2(.1,0.);float c=t*1.8;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.16868207,.18301407,.2527138);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.23787427,.26440522,.38528877),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.3489571,.38454825,.5718879),r);C=fromCones(C);C+=vec3(.043,.373,.451)*(smoothstep(.45,.95,w.y)*.4);C+=speck(p,o)*.025;vec2 i=gl_FragCoord.xy-uOrigin;float T=uTime*mix(1.,2.5,uHover)+uLead0;vec2 a=i/uResolution.y*vec2(.5,.8)+uSeed*vec2(13.7,7.3)+T*vec2(.08,0.);float h=T*2.2;vec2 S=vec2(noise(a+h*.12),noise(a+7.3-h*.1));vec2 B=a+1.6*S;float F=smoothstep(.1,1.,vec3(.6/(1.+14.*abs(noise(B*1.3+vec2(h*.1,3.1))-.5))+.5/(1.+12.*abs(noise(rotate(B,.8)*1.9-vec2(5.7,h*.13))-.5)),S).x);vec3 O=vec3(0.);float R=smoothstep(.1,.75,F);O=mix(O,vec3(.176,.184,.62),R);R=smoothstep(.7,1.,F);O=mix(O,vec3(.576,.643,1.),R);vec2 I=vec2(uResolution.x/uResolution.y,1.+uOverflow);vec2 A=vec2(.9396926,.34202015);C=clamp(C,0.,1.);O=clamp(O,0.,1.);C=mix(C,C+O-C*O,.5*smoothstep(.25,1.,.5+dot(i/uResolution.y-.5*I,A)/dot(I,abs(A))));vec2 W=p/uResolution.y-uPointer;C+=(.3+C)*(uHover*.3*exp(-3.*dot(W,W)));gl_FragColor=vec4(C,1.);}",
  pearl:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FROM_CONES +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.2,1.3)+o+t*vec2(.12,0.);float c=t*2.;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.9353137,.9105276,.887114);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.93324053,.9297271,.9646189),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.87251043,.8893498,.9571962),r);C=fromCones(C);C+=vec3(.016000032,.11399996,-.08200002)*smoothstep(.35,.85,w.y)*r;C+=speck(p.yx,o)/255.;gl_FragColor=vec4(C,1.);}",
  midnight:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FROM_CONES +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.75,.9)+o+t*vec2(.1,0.);float c=t*1.8;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.16868207,.18301407,.2527138);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.23787427,.26440522,.38528877),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.3489571,.38454825,.5718879),r);C=fromCones(C);C+=vec3(.043,.373,.451)*(smoothstep(.45,.95,w.y)*.4);C+=speck(p,o)*.025;gl_FragColor=vec4(C,1.);}",
  veil:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FROM_CONES +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float a=1.;vec2 P=p/uResolution.y*vec2(.9,1.)+o+t*vec2(.12,0.);float c=t*2.;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);float f=smoothstep(0.,1.,vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s).x);vec3 C=vec3(.27139148,.30214795,.35993335);float O=.4;float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.108532414,.11638018,.1568895),r);O=mix(O,.18,r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.26894912,.25558716,.34709355),r);O=mix(O,.4,r);C=C/max(O,1e-6);a=a*O;C=fromCones(C);C+=speck(p.yx,o)/255.;gl_FragColor=vec4(clamp(C,0.,1.)*a,a);}",
  sky:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_PALETTE + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.05,.9,warp(p/uResolution.y*vec2(.9,1.3)+o+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=u_palette[0];float C=clamp(f/.5,0.,1.);c=mix(c,u_palette[1],C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,u_palette[2],C);c+=speck(p,o)*.015;gl_FragColor=vec4(c,1.);}",
  lagoon:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_SPECK + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.24,.64,warp(u*vec2(.8,2.5)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.2;vec3 c=vec3(.024,.125,.169);float C=smoothstep(0.,.5,f);c=mix(c,vec3(0.,.502,.502),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.62,.941,.918),C);float y=t*.11+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);c+=vec3(.62,.941,.918)*((a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);gl_FragColor=vec4(c,1.);}",
  brand:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_PALETTE + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_TO_CONES + GLSL_FROM_CONES +
    "void main(){float t=uTime;float f=smoothstep(.24,.64,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.,1.6)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);vec3 c=toCones(u_palette[0]);float C=smoothstep(0.,.5,f);c=mix(c,toCones(u_palette[1]),C);C=smoothstep(.5,1.,f);c=mix(c,toCones(u_palette[2]),C);c=fromCones(c);gl_FragColor=vec4(c,1.);}",
};

export interface CoarsePasses {
  rows: number;
  first: string;
  second: string;
}

/** For a large surface: a first pass of what is smooth, at least `rows` high, and a second of the rest. */
export const COARSE: Record<string, CoarsePasses | undefined> = {
  smoke: {
    rows: 98,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_MAIN,
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);float f=s.x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);c+=vec3(.961,.929,.78)*(s.y*2.1);gl_FragColor=vec4(c,1.);}",
  },
  satin: {
    rows: 143,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 r=u*vec2(1.5,2.55)+o*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.063,.337,.557);float C=clamp(smoothstep(.42,.72,w.x),0.,1.);c=mix(c,vec3(.69,.6,.82),C);c+=vec3(.26999998,.36499995,.17000002)*smoothstep(.4,.75,w.y)*C;float R=.4+.16*sin(u.x*1.3+.9+uSeed*6.);R+=.12*(fbm(vec2(u.x*1.4+o.x,t*.05))-.5);float l=smoothstep(-.03,.03,R-u.y);float s=fbm(u*vec2(1.2,2.2)+o+vec2(t*.02,0.));c=mix(c,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),l);vec4 S=vec4(0.);S.xyz=c;float L=.05*(w.x+l*s);L+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),12.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;L+=.45*exp(-b*b*6.);S.w=L;gl_FragColor=S;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_COARSE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);vec3 c=s.xyz;float l=s.w;float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
  },
  blur: {
    rows: 121,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){float t=uTime;vec3 w=warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.4,2.)+uSeed*vec2(13.7,7.3)+t*vec2(.16,-.08),t*2.8,2.);float f=smoothstep(.36,.64,w.x);vec3 c=vec3(.047,.11,.42);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.133,.29,.88),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(.31,.62,1.),C);c+=vec3(.2,.1,.45)*(smoothstep(.55,.85,w.y)*.45);vec4 s=vec4(0.);s.xyz=c/1.2025;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz*1.2025;c+=speck(p,uSeed*vec2(13.7,7.3))*.14;gl_FragColor=vec4(c,1.);}",
  },
  aurora: {
    rows: 140,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.26,.7,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.8,2.5)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float f=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.1,.8,.6),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.6,.3,.9),C);gl_FragColor=vec4(c,1.);}",
  },
  lava: {
    rows: 121,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.36,.64,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.4,2.)+uSeed*vec2(13.7,7.3)+t*vec2(.16,-.08),t*2.8,2.).x);gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;float f=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).x;f+=speck(p,uSeed*vec2(13.7,7.3))*.14;vec3 c=vec3(0.);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.8,.1,.05),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(1.,.55,.1),C);gl_FragColor=vec4(c,1.);}",
  },
  chrome: {
    rows: 200,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 r=u*vec2(1.5,2.55)+uSeed*vec2(13.7,7.3)*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.11,.122,.141);float C=clamp(smoothstep(.26,.66,w.x),0.,1.);c=mix(c,vec3(.663,.686,.722),C);c+=vec3(.297,.27899998,.268)*smoothstep(.4,.75,w.y)*C;vec4 s=vec4(0.);s.xyz=c;float l=.05*w.x;l+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),30.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.8*exp(-b*b*6.);s.w=l/1.25;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_COARSE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);vec3 c=s.xyz;float l=s.w*1.25;float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
  },
  mono: {
    rows: 98,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_MAIN,
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK + GLSL_LUMINANCE +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);float f=s.x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);c+=vec3(.961,.929,.78)*(s.y*2.1);c=vec3(luminance(c));gl_FragColor=vec4(c,1.);}",
  },
  forest: {
    rows: 56,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){float t=uTime;float f=smoothstep(.2,.72,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.6,1.)+uSeed*vec2(13.7,7.3)+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.027,.106,.082);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.055,.204,.161),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.145,.376,.314),C);vec4 s=vec4(0.);s.xyz=c;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz;c+=speck(p,uSeed*vec2(13.7,7.3))*.02;gl_FragColor=vec4(c,1.);}",
  },
  sky: {
    rows: 73,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_PALETTE + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){float t=uTime;float f=smoothstep(.05,.9,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.9,1.3)+uSeed*vec2(13.7,7.3)+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=u_palette[0];float C=clamp(f/.5,0.,1.);c=mix(c,u_palette[1],C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,u_palette[2],C);vec4 s=vec4(0.);s.xyz=c;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz;c+=speck(p,uSeed*vec2(13.7,7.3))*.015;gl_FragColor=vec4(c,1.);}",
  },
  lagoon: {
    rows: 140,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_HASH + GLSL_NOISE + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.24,.64,warp(u*vec2(.8,2.5)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);float c=t*.11+uSeed;float p=fract(c);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(c),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);s.y=(a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,p)-smoothstep(.05,.16,p))*1.4/2.1;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_SEED + GLSL_U_COARSE + GLSL_HASH + GLSL_SPECK +
    "void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);float f=s.x;f+=speck(p,uSeed*vec2(13.7,7.3))*.2;vec3 c=vec3(.024,.125,.169);float C=smoothstep(0.,.5,f);c=mix(c,vec3(0.,.502,.502),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.62,.941,.918),C);c+=vec3(.62,.941,.918)*(s.y*2.1);gl_FragColor=vec4(c,1.);}",
  },
  brand: {
    rows: 90,
    first:
    GLSL_HEAD + GLSL_U_RESOLUTION + GLSL_U_ORIGIN + GLSL_U_TIME + GLSL_U_SEED + GLSL_U_PALETTE + GLSL_NOISE + GLSL_FBM + GLSL_WARP + GLSL_TO_CONES + GLSL_FROM_CONES +
    "void main(){float t=uTime;float f=smoothstep(.24,.64,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.,1.6)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);vec3 c=toCones(u_palette[0]);float C=smoothstep(0.,.5,f);c=mix(c,toCones(u_palette[1]),C);C=smoothstep(.5,1.,f);c=mix(c,toCones(u_palette[2]),C);c=fromCones(c);vec4 s=vec4(0.);s.xyz=c;gl_FragColor=s;}",
    second:
    GLSL_HEAD + GLSL_U_ORIGIN + GLSL_U_COARSE +
    "void main(){gl_FragColor=vec4(texture2D(uCoarse,(gl_FragCoord.xy-uOrigin)*uCoarseMap.xy+uCoarseMap.zw).xyz,1.);}",
  },
};

/** The CSS background that shows before the first frame, and without WebGL. */
export const FALLBACK: Record<BadgePreset, string> = {
  smoke: "radial-gradient(120% 90% at 30% 40%, #f5edc7 0%, #4d9acf 45%, #191e29 100%)",
  satin: "linear-gradient(180deg, #10568e 0%, #b099d1 45%, #61902f 60%, #10280c 100%)",
  blur: "radial-gradient(120% 100% at 70% 70%, #4f9eff 0%, #224ae0 45%, #0c1c6b 100%)",
  aurora: "radial-gradient(95% 120% at 25% 25%, #994de6 0%, #1acc99 44%, #191e29 100%)",
  lava: "radial-gradient(95% 120% at 25% 25%, #ff8c1a 0%, #cc1a0d 48%, #000000 100%)",
  chrome: "radial-gradient(95% 120% at 25% 25%, #a9afb8 0%, #1c1f24 100%)",
  mono: "radial-gradient(95% 120% at 25% 25%, #ebebeb 0%, #898989 44%, #1e1e1e 100%)",
  brushed: "repeating-linear-gradient(#ffffff14 0 1px, #0000 1px 3px), linear-gradient(100deg, #6b7480, #c3c9d1 35%, #59616c 70%, #8b949f)",
  engraved: "repeating-linear-gradient(#ffffff14 0 1px, #0000 1px 3px), linear-gradient(100deg, #94702e, #dfc27c 35%, #7d5c24 70%, #b08a42)",
  sunset: "radial-gradient(95% 120% at 25% 25%, #ffc95c 0%, #ff6a4d 33%, #c2309a 67%, #3420a0 100%)",
  forest: "radial-gradient(95% 120% at 25% 25%, #256050 0%, #0e3429 50%, #071b15 100%)",
  iris: "linear-gradient(0deg, #9558f1 10%, #814bed 30%, #6e41ea 50%, #613bea 70%, #5a38e9 90%)",
  storm: "linear-gradient(45deg, #272c7f 10%, #2d4aa7 30%, #244a99 50%, #193a78 70%, #1a2b6b 90%)",
  pearl: "radial-gradient(95% 120% at 25% 25%, #c9d9ff 0%, #efe2fb 50%, #ffd9d4 100%)",
  midnight: "radial-gradient(95% 120% at 25% 25%, #2f3190 0%, #141c52 50%, #0a0e2a 100%)",
  veil: "radial-gradient(95% 120% at 25% 25%, #c04cf766 0%, #6d7cf82e 50%, #22b8f866 100%)",
  sky: "radial-gradient(95% 120% at 25% 25%, #fdfeff 0%, #dde7fa 50%, #b0c6ec 100%)",
  lagoon: "radial-gradient(95% 120% at 25% 25%, #9ef0ea 0%, #008080 50%, #06202b 100%)",
  brand: "radial-gradient(95% 120% at 25% 25%, #f0abfc 0%, #6366f1 50%, #1e1b4b 100%)",
};

/** The CSS that keeps a word readable. */
export const WORD_STYLE: Record<BadgePreset, { color: string; textShadow: string }> = {
  smoke: {
    color: "#ffffff",
    textShadow: "0 1px 2px #0e202fd7, 0 -1px 2px #0e202fd7, 1px 0 2px #0e202fd7, -1px 0 2px #0e202fd7, 0 1px 3px #0e202fd7",
  },
  satin: {
    color: "#ffffff",
    textShadow: "0 1px 2px #082031cd, 0 -1px 2px #082031cd, 1px 0 2px #082031cd, -1px 0 2px #082031cd, 0 1px 3px #082031cd",
  },
  blur: {
    color: "#ffffff",
    textShadow: "0 1px 2px #01054d86, 0 -1px 2px #01054d86, 1px 0 2px #01054d86, -1px 0 2px #01054d86, 0 1px 3px #01054d86",
  },
  aurora: {
    color: "#ffffff",
    textShadow: "0 1px 2px #03212d98, 0 -1px 2px #03212d98, 1px 0 2px #03212d98, -1px 0 2px #03212d98, 0 1px 3px #03212d98",
  },
  lava: {
    color: "#ffffff",
    textShadow: "0 1px 2px #3d02008c, 0 -1px 2px #3d02008c, 1px 0 2px #3d02008c, -1px 0 2px #3d02008c, 0 1px 3px #3d02008c",
  },
  chrome: {
    color: "#ffffff",
    textShadow: "0 1px 2px #1c1f24e3, 0 -1px 2px #1c1f24e3, 1px 0 2px #1c1f24e3, -1px 0 2px #1c1f24e3, 0 1px 3px #1c1f24e3",
  },
  mono: {
    color: "#ffffff",
    textShadow: "0 1px 2px #1f1f1fd6, 0 -1px 2px #1f1f1fd6, 1px 0 2px #1f1f1fd6, -1px 0 2px #1f1f1fd6, 0 1px 3px #1f1f1fd6",
  },
  brushed: {
    color: "#111519",
    textShadow: "0 1px 2px #f7faffa4, 0 -1px 2px #f7faffa4, 1px 0 2px #f7faffa4, -1px 0 2px #f7faffa4, 0 1px 3px #f7faffa4",
  },
  engraved: {
    color: "#1f1003",
    textShadow: "0 1px 2px #fff3e886, 0 -1px 2px #fff3e886, 1px 0 2px #fff3e886, -1px 0 2px #fff3e886, 0 1px 3px #fff3e886",
  },
  sunset: {
    color: "#ffffff",
    textShadow: "0 1px 2px #3c060abc, 0 -1px 2px #3c060abc, 1px 0 2px #3c060abc, -1px 0 2px #3c060abc, 0 1px 3px #3c060abc",
  },
  forest: {
    color: "#ffffff",
    textShadow: "0 1px 2px #01231215, 0 -1px 2px #01231215, 1px 0 2px #01231215, -1px 0 2px #01231215, 0 1px 3px #01231215",
  },
  iris: {
    color: "#ffffff",
    textShadow: "0 1px 2px #06024d6c, 0 -1px 2px #06024d6c, 1px 0 2px #06024d6c, -1px 0 2px #06024d6c, 0 1px 3px #06024d6c",
  },
  storm: {
    color: "#ffffff",
    textShadow: "0 1px 2px #02054d46, 0 -1px 2px #02054d46, 1px 0 2px #02054d46, -1px 0 2px #02054d46, 0 1px 3px #02054d46",
  },
  pearl: {
    color: "#151418",
    textShadow: "0 1px 2px #fcfaff15, 0 -1px 2px #fcfaff15, 1px 0 2px #fcfaff15, -1px 0 2px #fcfaff15, 0 1px 3px #fcfaff15",
  },
  midnight: {
    color: "#ffffff",
    textShadow: "0 1px 2px #01054d15, 0 -1px 2px #01054d15, 1px 0 2px #01054d15, -1px 0 2px #01054d15, 0 1px 3px #01054d15",
  },
  veil: {
    color: "#ffffff",
    textShadow: "0 1px 2px #0f0c4dd3, 0 -1px 2px #0f0c4dd3, 1px 0 2px #0f0c4dd3, -1px 0 2px #0f0c4dd3, 0 1px 3px #0f0c4dd3",
  },
  sky: {
    color: "#12141a",
    textShadow: "0 1px 2px #f7f9ff15, 0 -1px 2px #f7f9ff15, 1px 0 2px #f7f9ff15, -1px 0 2px #f7f9ff15, 0 1px 3px #f7f9ff15",
  },
  lagoon: {
    color: "#ffffff",
    textShadow: "0 1px 2px #022222d3, 0 -1px 2px #022222d3, 1px 0 2px #022222d3, -1px 0 2px #022222d3, 0 1px 3px #022222d3",
  },
  brand: {
    color: "#ffffff",
    textShadow: "0 1px 2px #130b4daf, 0 -1px 2px #130b4daf, 1px 0 2px #130b4daf, -1px 0 2px #130b4daf, 0 1px 3px #130b4daf",
  },
};

/** The CSS text-shadow that keeps a white word readable, whatever palette is set. */
export const WORD_SHADOW: Record<BadgePreset, string> = {
  smoke: "0 1px 2px #0e202fd7, 0 -1px 2px #0e202fd7, 1px 0 2px #0e202fd7, -1px 0 2px #0e202fd7, 0 1px 3px #0e202fd7",
  satin: "0 1px 2px #082031cd, 0 -1px 2px #082031cd, 1px 0 2px #082031cd, -1px 0 2px #082031cd, 0 1px 3px #082031cd",
  blur: "0 1px 2px #01054d86, 0 -1px 2px #01054d86, 1px 0 2px #01054d86, -1px 0 2px #01054d86, 0 1px 3px #01054d86",
  aurora: "0 1px 2px #03212d98, 0 -1px 2px #03212d98, 1px 0 2px #03212d98, -1px 0 2px #03212d98, 0 1px 3px #03212d98",
  lava: "0 1px 2px #3d02008c, 0 -1px 2px #3d02008c, 1px 0 2px #3d02008c, -1px 0 2px #3d02008c, 0 1px 3px #3d02008c",
  chrome: "0 1px 2px #1c1f24e3, 0 -1px 2px #1c1f24e3, 1px 0 2px #1c1f24e3, -1px 0 2px #1c1f24e3, 0 1px 3px #1c1f24e3",
  mono: "0 1px 2px #1f1f1fd6, 0 -1px 2px #1f1f1fd6, 1px 0 2px #1f1f1fd6, -1px 0 2px #1f1f1fd6, 0 1px 3px #1f1f1fd6",
  brushed: "0 1px 2px #1a1f26e3, 0 -1px 2px #1a1f26e3, 1px 0 2px #1a1f26e3, -1px 0 2px #1a1f26e3, 0 1px 3px #1a1f26e3",
  engraved: "0 1px 2px #2f1904e1, 0 -1px 2px #2f1904e1, 1px 0 2px #2f1904e1, -1px 0 2px #2f1904e1, 0 1px 3px #2f1904e1",
  sunset: "0 1px 2px #3c060abc, 0 -1px 2px #3c060abc, 1px 0 2px #3c060abc, -1px 0 2px #3c060abc, 0 1px 3px #3c060abc",
  forest: "0 1px 2px #01231215, 0 -1px 2px #01231215, 1px 0 2px #01231215, -1px 0 2px #01231215, 0 1px 3px #01231215",
  iris: "0 1px 2px #06024d6c, 0 -1px 2px #06024d6c, 1px 0 2px #06024d6c, -1px 0 2px #06024d6c, 0 1px 3px #06024d6c",
  storm: "0 1px 2px #02054d46, 0 -1px 2px #02054d46, 1px 0 2px #02054d46, -1px 0 2px #02054d46, 0 1px 3px #02054d46",
  pearl: "0 1px 2px #201e24d7, 0 -1px 2px #201e24d7, 1px 0 2px #201e24d7, -1px 0 2px #201e24d7, 0 1px 3px #201e24d7",
  midnight: "0 1px 2px #01054d15, 0 -1px 2px #01054d15, 1px 0 2px #01054d15, -1px 0 2px #01054d15, 0 1px 3px #01054d15",
  veil: "0 1px 2px #0f0c4dd3, 0 -1px 2px #0f0c4dd3, 1px 0 2px #0f0c4dd3, -1px 0 2px #0f0c4dd3, 0 1px 3px #0f0c4dd3",
  sky: "0 1px 2px #1b1f27e3, 0 -1px 2px #1b1f27e3, 1px 0 2px #1b1f27e3, -1px 0 2px #1b1f27e3, 0 1px 3px #1b1f27e3",
  lagoon: "0 1px 2px #022222d3, 0 -1px 2px #022222d3, 1px 0 2px #022222d3, -1px 0 2px #022222d3, 0 1px 3px #022222d3",
  brand: "0 1px 2px #130b4de3, 0 -1px 2px #130b4de3, 1px 0 2px #130b4de3, -1px 0 2px #130b4de3, 0 1px 3px #130b4de3",
};

/** The same as Tailwind classes, since a strict CSP blocks inline styles. */
export const CHIP_CLASS: Record<BadgePreset, string> = {
  smoke:
    "[--badge-fallback:radial-gradient(120%_90%_at_30%_40%,#f5edc7_0%,#4d9acf_45%,#191e29_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#0e202fd7,0_-1px_2px_#0e202fd7,1px_0_2px_#0e202fd7,-1px_0_2px_#0e202fd7,0_1px_3px_#0e202fd7]",
  satin:
    "[--badge-fallback:linear-gradient(180deg,#10568e_0%,#b099d1_45%,#61902f_60%,#10280c_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#082031cd,0_-1px_2px_#082031cd,1px_0_2px_#082031cd,-1px_0_2px_#082031cd,0_1px_3px_#082031cd]",
  blur:
    "[--badge-fallback:radial-gradient(120%_100%_at_70%_70%,#4f9eff_0%,#224ae0_45%,#0c1c6b_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#01054d86,0_-1px_2px_#01054d86,1px_0_2px_#01054d86,-1px_0_2px_#01054d86,0_1px_3px_#01054d86]",
  aurora:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#994de6_0%,#1acc99_44%,#191e29_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#03212d98,0_-1px_2px_#03212d98,1px_0_2px_#03212d98,-1px_0_2px_#03212d98,0_1px_3px_#03212d98]",
  lava:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#ff8c1a_0%,#cc1a0d_48%,#000000_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#3d02008c,0_-1px_2px_#3d02008c,1px_0_2px_#3d02008c,-1px_0_2px_#3d02008c,0_1px_3px_#3d02008c]",
  chrome:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#a9afb8_0%,#1c1f24_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#1c1f24e3,0_-1px_2px_#1c1f24e3,1px_0_2px_#1c1f24e3,-1px_0_2px_#1c1f24e3,0_1px_3px_#1c1f24e3]",
  mono:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#ebebeb_0%,#898989_44%,#1e1e1e_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#1f1f1fd6,0_-1px_2px_#1f1f1fd6,1px_0_2px_#1f1f1fd6,-1px_0_2px_#1f1f1fd6,0_1px_3px_#1f1f1fd6]",
  brushed:
    "[--badge-fallback:repeating-linear-gradient(#ffffff14_0_1px,#0000_1px_3px),linear-gradient(100deg,#6b7480,#c3c9d1_35%,#59616c_70%,#8b949f)] [--badge-ink:#111519] [--badge-shadow:0_1px_2px_#f7faffa4,0_-1px_2px_#f7faffa4,1px_0_2px_#f7faffa4,-1px_0_2px_#f7faffa4,0_1px_3px_#f7faffa4]",
  engraved:
    "[--badge-fallback:repeating-linear-gradient(#ffffff14_0_1px,#0000_1px_3px),linear-gradient(100deg,#94702e,#dfc27c_35%,#7d5c24_70%,#b08a42)] [--badge-ink:#1f1003] [--badge-shadow:0_1px_2px_#fff3e886,0_-1px_2px_#fff3e886,1px_0_2px_#fff3e886,-1px_0_2px_#fff3e886,0_1px_3px_#fff3e886]",
  sunset:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#ffc95c_0%,#ff6a4d_33%,#c2309a_67%,#3420a0_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#3c060abc,0_-1px_2px_#3c060abc,1px_0_2px_#3c060abc,-1px_0_2px_#3c060abc,0_1px_3px_#3c060abc]",
  forest:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#256050_0%,#0e3429_50%,#071b15_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#01231215,0_-1px_2px_#01231215,1px_0_2px_#01231215,-1px_0_2px_#01231215,0_1px_3px_#01231215]",
  iris:
    "[--badge-fallback:linear-gradient(0deg,#9558f1_10%,#814bed_30%,#6e41ea_50%,#613bea_70%,#5a38e9_90%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#06024d6c,0_-1px_2px_#06024d6c,1px_0_2px_#06024d6c,-1px_0_2px_#06024d6c,0_1px_3px_#06024d6c]",
  storm:
    "[--badge-fallback:linear-gradient(45deg,#272c7f_10%,#2d4aa7_30%,#244a99_50%,#193a78_70%,#1a2b6b_90%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#02054d46,0_-1px_2px_#02054d46,1px_0_2px_#02054d46,-1px_0_2px_#02054d46,0_1px_3px_#02054d46]",
  pearl:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#c9d9ff_0%,#efe2fb_50%,#ffd9d4_100%)] [--badge-ink:#151418] [--badge-shadow:0_1px_2px_#fcfaff15,0_-1px_2px_#fcfaff15,1px_0_2px_#fcfaff15,-1px_0_2px_#fcfaff15,0_1px_3px_#fcfaff15]",
  midnight:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#2f3190_0%,#141c52_50%,#0a0e2a_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#01054d15,0_-1px_2px_#01054d15,1px_0_2px_#01054d15,-1px_0_2px_#01054d15,0_1px_3px_#01054d15]",
  veil:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#c04cf766_0%,#6d7cf82e_50%,#22b8f866_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#0f0c4dd3,0_-1px_2px_#0f0c4dd3,1px_0_2px_#0f0c4dd3,-1px_0_2px_#0f0c4dd3,0_1px_3px_#0f0c4dd3]",
  sky:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#fdfeff_0%,#dde7fa_50%,#b0c6ec_100%)] [--badge-ink:#12141a] [--badge-shadow:0_1px_2px_#f7f9ff15,0_-1px_2px_#f7f9ff15,1px_0_2px_#f7f9ff15,-1px_0_2px_#f7f9ff15,0_1px_3px_#f7f9ff15]",
  lagoon:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#9ef0ea_0%,#008080_50%,#06202b_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#022222d3,0_-1px_2px_#022222d3,1px_0_2px_#022222d3,-1px_0_2px_#022222d3,0_1px_3px_#022222d3]",
  brand:
    "[--badge-fallback:radial-gradient(95%_120%_at_25%_25%,#f0abfc_0%,#6366f1_50%,#1e1b4b_100%)] [--badge-ink:#ffffff] [--badge-shadow:0_1px_2px_#130b4daf,0_-1px_2px_#130b4daf,1px_0_2px_#130b4daf,-1px_0_2px_#130b4daf,0_1px_3px_#130b4daf]",
};
