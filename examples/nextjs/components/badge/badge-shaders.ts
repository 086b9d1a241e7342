// Generated: edit the presets and run `badgekit gen`. badgekit checksum 255cc1f9270df425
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
  "lagoon", // lagoon: Green water with a glint
  "brand", // brand: One material that follows the page's theme
] as const;

export type BadgePreset = (typeof badgePresets)[number];

/** A CSS colour, or red, green and blue in 0..1. */
export type BadgeColor = string | readonly [number, number, number];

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
  brand: {
    params: {
      palette?: readonly [BadgeColor, BadgeColor, BadgeColor] | undefined;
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

type Param = [name: string, width: 1 | 2 | 3 | 4, defaults: number[]];

/** Each is the uniform `u_<name>`. */
export const INPUTS: Record<string, { params: Param[]; textures: string[] } | undefined> = {
  engraved: {
    params: [["depth", 1, [0.7]], ["spot", 3, [0.84, 0.5, 0.36]]] satisfies Param[],
    textures: ["engraving", "sticker"],
  },
  brand: {
    params: [["palette", 3, [0.118, 0.106, 0.294, 0.388, 0.4, 0.945, 0.941, 0.671, 0.988]]] satisfies Param[],
    textures: [],
  },
};

// GLSL that several presets share.
const GLSL_HEAD =
  "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;";
const GLSL_SPECK =
  "float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}";
const GLSL_FBM =
  "vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}";
const GLSL_WARP =
  "vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}";
const GLSL_FBM_SLOPE =
  "vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}";
const GLSL_LUMINANCE =
  "float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}";

/** Each preset's GLSL. */
export const FRAGMENT: Record<BadgePreset, string> = {
  smoke:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.55,1.15)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;vec3 i=warp(g,h,2.);float j=i.x;float k=smoothstep(.26,.7,j);k+=speck(a,e)*.22;vec3 l=vec3(.098,.118,.161);float m=smoothstep(.18,.55,k);l=mix(l,vec3(.302,.604,.812),m);m=smoothstep(.58,.94,k);l=mix(l,vec3(.961,.929,.78),m);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);gl_FragColor=vec4(l,1.);}",
  satin:
    GLSL_HEAD + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);vec2 g=f+d*vec2(.2,0.);float h=d*2.;vec3 i=warp(g,h,1.8);float j=i.x;float k=i.y;float l=smoothstep(.42,.72,j);vec3 m=vec3(.063,.337,.557);float n=clamp((l-0.)/1.,0.,1.);m=mix(m,vec3(.69,.6,.82),n);float o=smoothstep(.4,.75,k)*1.;m+=(vec3(.96,.965,.99)-vec3(.69,.6,.82))*o*n;float p=.4+.16*sin(b.x*1.3+.9+uSeed*6.);p+=.12*(fbm(vec2(b.x*1.4+e.x,d*.05))-.5);float q=smoothstep(-.03,.03,p-b.y);float r=fbm(b*vec2(1.2,2.2)+e+vec2(d*.02,0.));m=mix(m,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,r)),q);float s=q*r;float t=.05*(j+s);vec3 u=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 v=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));t+=.35*pow(max(dot(u,v),0.),12.);float w=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;t+=.45*exp(-w*w*6.);float x=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-x);t*=1.-.4*x;m+=vec3(.96,.965,.99)*t;gl_FragColor=vec4(m,1.);}",
  blur:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.4,2.)+d*1.;vec2 f=e+c*vec2(.16,-.08);float g=c*2.8;vec3 h=warp(f,g,2.);float i=h.x;float j=h.y;float k=smoothstep(.36,.64,i);vec3 l=vec3(.047,.11,.42);float m=smoothstep(.1,.5,k);l=mix(l,vec3(.133,.29,.88),m);m=smoothstep(.55,.95,k);l=mix(l,vec3(.31,.62,1.),m);float n=smoothstep(.55,.85,j)*.45;l+=vec3(.2,.1,.45)*n;l+=speck(a,d)*.14;gl_FragColor=vec4(l,1.);}",
  aurora:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(.8,2.5)+d*1.;vec2 f=e+c*vec2(.14,0.);float g=c*2.4;vec3 h=warp(f,g,2.);float i=h.x;float j=smoothstep(.26,.7,i);j+=speck(a,d)*.22;vec3 k=vec3(.098,.118,.161);float l=smoothstep(.18,.55,j);k=mix(k,vec3(.1,.8,.6),l);l=smoothstep(.58,.94,j);k=mix(k,vec3(.6,.3,.9),l);gl_FragColor=vec4(k,1.);}",
  lava:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.4,2.)+d*1.;vec2 f=e+c*vec2(.16,-.08);float g=c*2.8;vec3 h=warp(f,g,2.);float i=h.x;float j=smoothstep(.36,.64,i);j+=speck(a,d)*.14;vec3 k=vec3(0.,0.,0.);float l=smoothstep(.1,.5,j);k=mix(k,vec3(.8,.1,.05),l);l=smoothstep(.55,.95,j);k=mix(k,vec3(1.,.55,.1),l);gl_FragColor=vec4(k,1.);}",
  chrome:
    GLSL_HEAD + GLSL_FBM + GLSL_WARP + GLSL_FBM_SLOPE +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);vec2 g=f+d*vec2(.2,0.);float h=d*2.;vec3 i=warp(g,h,1.8);float j=i.x;float k=i.y;float l=smoothstep(.26,.66,j);vec3 m=vec3(.11,.122,.141);float n=clamp((l-0.)/1.,0.,1.);m=mix(m,vec3(.663,.686,.722),n);float o=smoothstep(.4,.75,k)*1.;m+=(vec3(.96,.965,.99)-vec3(.663,.686,.722))*o*n;float p=.05*j;vec3 q=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 r=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));p+=.35*pow(max(dot(q,r),0.),30.);float s=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.8*exp(-s*s*6.);float t=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-t);p*=1.-.4*t;m+=vec3(.96,.965,.99)*p;gl_FragColor=vec4(m,1.);}",
  mono:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP + GLSL_LUMINANCE +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.55,1.15)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;vec3 i=warp(g,h,2.);float j=i.x;float k=smoothstep(.26,.7,j);k+=speck(a,e)*.22;vec3 l=vec3(.098,.118,.161);float m=smoothstep(.18,.55,k);l=mix(l,vec3(.302,.604,.812),m);m=smoothstep(.58,.94,k);l=mix(l,vec3(.961,.929,.78),m);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);l=vec3(luminance(l));gl_FragColor=vec4(l,1.);}",
  brushed:
    GLSL_HEAD + GLSL_FBM +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.6,1.5)+e*1.;vec2 g=f+d*vec2(.45,0.);float h=d*2.4;float i=noise(vec2(g.x+2.*.15*g.y,h*.05));float j=fbm(vec2(g.x*.12,g.y*9.));vec3 k=vec3(mix(j,i,.55),i,j);float l=k.x;float m=smoothstep(.1,.85,l);vec3 n=vec3(.169,.188,.22);float o=smoothstep(0.,.5,m);n=mix(n,vec3(.482,.522,.569),o);o=smoothstep(.5,1.,m);n=mix(n,vec3(.835,.855,.878),o);float p=.05*l;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);n+=vec3(1.,1.,1.)*p;gl_FragColor=vec4(n,1.);}",
  engraved:
    GLSL_HEAD +
    "uniform float u_depth;uniform vec3 u_spot;uniform sampler2D u_engraving;uniform sampler2D u_sticker;" + GLSL_FBM + GLSL_LUMINANCE +
    "void colorHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a/vec2(b,1.);vec4 h=texture2D(u_engraving,g);vec4 i=texture2D(u_engraving,g+vec2(0.,1.5/uResolution.y));float j=luminance(h.xyz)*h.w;float k=max(luminance(i.xyz)*i.w-j,0.);f=f*(1.-u_depth*j)+.3*u_depth*k;}float sdCircle(vec2 a,float b){return length(a)-b;}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void finalHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a-u_spot.xy*vec2(b,1.);vec4 h=texture2D(u_sticker,.5+.5*g/u_spot.z);float i=step(.001,texture2D(u_sticker,a,16.).w+h.w);float j=sdCircle(g,u_spot.z);f*=1.-.4*i*(1.-smoothstep(0.,.1,sdCircle(g+vec2(0.,.03),u_spot.z)));f=mix(f,mix(vec3(1.),h.xyz,h.w*edge(j+.04)),i*edge(j));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.6,1.5)+e*1.;vec2 g=f+d*vec2(.45,0.);float h=d*2.4;float i=noise(vec2(g.x+2.*.15*g.y,h*.05));float j=fbm(vec2(g.x*.12,g.y*9.));vec3 k=vec3(mix(j,i,.55),i,j);float l=k.x;float m=smoothstep(.1,.85,l);vec3 n=vec3(.29,.204,.078);float o=smoothstep(0.,.5,m);n=mix(n,vec3(.651,.486,.196),o);o=smoothstep(.5,1.,m);n=mix(n,vec3(.91,.812,.557),o);colorHook(b,c,d,e,m,n);float p=.05*l;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);n+=vec3(1.,1.,1.)*p;finalHook(b,c,d,e,m,n);gl_FragColor=vec4(n,1.);}",
  lagoon:
    GLSL_HEAD + GLSL_SPECK + GLSL_FBM + GLSL_WARP +
    "void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.8,2.5)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;vec3 i=warp(g,h,2.);float j=i.x;float k=smoothstep(.24,.64,j);k+=speck(a,e)*.2;vec3 l=vec3(.024,.125,.169);float m=smoothstep(0.,.5,k);l=mix(l,vec3(0.,.502,.502),m);m=smoothstep(.5,1.,k);l=mix(l,vec3(.62,.941,.918),m);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.62,.941,.918)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);gl_FragColor=vec4(l,1.);}",
  brand:
    GLSL_HEAD +
    "uniform vec3 u_palette[3];" + GLSL_FBM + GLSL_WARP +
    "vec3 toLinear(vec3 a){return mix(a/12.92,pow((max(a,0.)+.055)/1.055,vec3(2.4)),step(.04045,a));}vec3 toCones(vec3 a){mat3 b=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(b*toLinear(a)+1e-9,vec3(1./3.));}vec3 toSrgb(vec3 a){return mix(a*12.92,1.055*pow(max(a,.003),vec3(1./2.4))-.055,step(.0031308,a));}vec3 fromCones(vec3 a){mat3 b=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(b*(a*a*a));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.,1.6)+d*1.;vec2 f=e+c*vec2(.14,0.);float g=c*2.4;vec3 h=warp(f,g,2.);float i=h.x;float j=smoothstep(.24,.64,i);vec3 k=toCones(u_palette[0]);float l=smoothstep(0.,.5,j);k=mix(k,toCones(u_palette[1]),l);l=smoothstep(.5,1.,j);k=mix(k,toCones(u_palette[2]),l);k=fromCones(k);gl_FragColor=vec4(k,1.);}",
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
  brushed: "radial-gradient(95% 120% at 25% 25%, #d5dae0 0%, #7b8591 50%, #2b3038 100%)",
  engraved: "radial-gradient(95% 120% at 25% 25%, #e8cf8e 0%, #a67c32 50%, #4a3414 100%)",
  lagoon: "radial-gradient(95% 120% at 25% 25%, #9ef0ea 0%, #008080 50%, #06202b 100%)",
  brand: "radial-gradient(95% 120% at 25% 25%, #f0abfc 0%, #6366f1 50%, #1e1b4b 100%)",
};

/** The CSS text-shadow that keeps a white word readable. */
export const WORD_SHADOW: Record<BadgePreset, string> = {
  smoke: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  satin: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  blur: "0 1px 3px #0007, 0 -1px 3px #0007, 1px 0 3px #0007, -1px 0 3px #0007, 0 0 2px #0007",
  aurora: "0 1px 3px #0007, 0 -1px 3px #0007, 1px 0 3px #0007, -1px 0 3px #0007, 0 0 2px #0007",
  lava: "0 1px 3px #0006, 0 -1px 3px #0006, 1px 0 3px #0006, -1px 0 3px #0006, 0 0 2px #0006",
  chrome: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  mono: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  brushed: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  engraved: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  lagoon: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
  brand: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
};

/** The fallback and the word's shadow as Tailwind classes, since a strict CSP blocks inline styles. */
export const CHIP_CLASS: Record<BadgePreset, string> = {
  smoke:
    "[background:radial-gradient(120%_90%_at_30%_40%,#f5edc7_0%,#4d9acf_45%,#191e29_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  satin:
    "[background:linear-gradient(180deg,#10568e_0%,#b099d1_45%,#61902f_60%,#10280c_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  blur:
    "[background:radial-gradient(120%_100%_at_70%_70%,#4f9eff_0%,#224ae0_45%,#0c1c6b_100%)] [text-shadow:0_1px_3px_#0007,0_-1px_3px_#0007,1px_0_3px_#0007,-1px_0_3px_#0007,0_0_2px_#0007]",
  aurora:
    "[background:radial-gradient(95%_120%_at_25%_25%,#994de6_0%,#1acc99_44%,#191e29_100%)] [text-shadow:0_1px_3px_#0007,0_-1px_3px_#0007,1px_0_3px_#0007,-1px_0_3px_#0007,0_0_2px_#0007]",
  lava:
    "[background:radial-gradient(95%_120%_at_25%_25%,#ff8c1a_0%,#cc1a0d_48%,#000000_100%)] [text-shadow:0_1px_3px_#0006,0_-1px_3px_#0006,1px_0_3px_#0006,-1px_0_3px_#0006,0_0_2px_#0006]",
  chrome:
    "[background:radial-gradient(95%_120%_at_25%_25%,#a9afb8_0%,#1c1f24_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  mono:
    "[background:radial-gradient(95%_120%_at_25%_25%,#ebebeb_0%,#898989_44%,#1e1e1e_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  brushed:
    "[background:radial-gradient(95%_120%_at_25%_25%,#d5dae0_0%,#7b8591_50%,#2b3038_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  engraved:
    "[background:radial-gradient(95%_120%_at_25%_25%,#e8cf8e_0%,#a67c32_50%,#4a3414_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  lagoon:
    "[background:radial-gradient(95%_120%_at_25%_25%,#9ef0ea_0%,#008080_50%,#06202b_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
  brand:
    "[background:radial-gradient(95%_120%_at_25%_25%,#f0abfc_0%,#6366f1_50%,#1e1b4b_100%)] [text-shadow:0_1px_3px_#000b,0_-1px_3px_#000b,1px_0_3px_#000b,-1px_0_3px_#000b,0_0_2px_#000b]",
};
