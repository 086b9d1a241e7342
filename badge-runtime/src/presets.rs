// Generated: edit the presets and run `badgekit gen`. badgekit checksum 7588793340b4cb4d

/// Every preset of this registry. It dereferences to its `Preset`.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BadgePreset {
    /// `smoke`: Cream smoke on navy, stippled, with a glint
    Smoke,
    /// `satin`: Clouds over a green hill, woven in satin
    Satin,
    /// `blur`: Out-of-focus blue under film grain
    Blur,
    /// `aurora`: Teal and violet curtains on a night sky
    Aurora,
    /// `lava`: Red and orange seams in black rock
    Lava,
    /// `chrome`: Polished grey folds under a hard light
    Chrome,
    /// `mono`: Smoke in black and white
    Mono,
    /// `brushed`: Brushed steel under a passing light
    Brushed,
    /// `engraved`: Brushed brass that takes an engraving and a round sticker from your canvases
    Engraved,
    /// `pool`: Sunlight on the floor of a swimming pool
    Pool,
    /// `plasma`: Violet arcs of electricity
    Plasma,
    /// `glass`: Stained glass in dark leading
    Glass,
    /// `magma`: Glowing cracks between drifting plates
    Magma,
    /// `silk`: Crimson silk in a draught
    Silk,
    /// `dunes`: Wind over sand at dusk
    Dunes,
    /// `gold`: Molten gold with a glint
    Gold,
    /// `holo`: Holographic foil
    Holo,
    /// `sunset`: A soft mesh of indigo, rose and amber
    Sunset,
    /// `ink`: Indigo and vermilion ink, marbled on paper
    Ink,
    /// `topo`: Lime height lines on a dark map
    Topo,
    /// `halftone`: A printed dot screen, swelling in magenta and yellow
    Halftone,
    /// `nebula`: Gas clouds behind twinkling stars
    Nebula,
}

/// `smoke`: Cream smoke on navy, stippled, with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SMOKE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "smoke",
    id: 0x21430775679de591,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.55,1.15)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;vec3 i=warp(g,h,2.);float j=i.x;float k=smoothstep(.26,.7,j);k+=speck(a,e)*.22;vec3 l=vec3(.098,.118,.161);float m=smoothstep(.18,.55,k);l=mix(l,vec3(.302,.604,.812),m);m=smoothstep(.58,.94,k);l=mix(l,vec3(.961,.929,.78),m);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(120% 90% at 30% 40%, #f5edc7 0%, #4d9acf 45%, #191e29 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `satin`: Clouds over a green hill, woven in satin
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SATIN: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "satin",
    id: 0x4a7bb13893e979e1,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);vec2 g=f+d*vec2(.2,0.);float h=d*2.;vec3 i=warp(g,h,1.8);float j=i.x;float k=i.y;float l=smoothstep(.42,.72,j);vec3 m=vec3(.063,.337,.557);float n=clamp((l-0.)/1.,0.,1.);m=mix(m,vec3(.69,.6,.82),n);float o=smoothstep(.4,.75,k)*1.;m+=(vec3(.96,.965,.99)-vec3(.69,.6,.82))*o*n;float p=.4+.16*sin(b.x*1.3+.9+uSeed*6.);p+=.12*(fbm(vec2(b.x*1.4+e.x,d*.05))-.5);float q=smoothstep(-.03,.03,p-b.y);float r=fbm(b*vec2(1.2,2.2)+e+vec2(d*.02,0.));m=mix(m,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,r)),q);float s=q*r;float t=.05*(j+s);vec3 u=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 v=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));t+=.35*pow(max(dot(u,v),0.),12.);float w=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;t+=.45*exp(-w*w*6.);float x=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-x);t*=1.-.4*x;m+=vec3(.96,.965,.99)*t;gl_FragColor=vec4(m,1.);}",
    fallback: "linear-gradient(180deg, #10568e 0%, #b099d1 45%, #61902f 60%, #10280c 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `blur`: Out-of-focus blue under film grain
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const BLUR: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "blur",
    id: 0xe135c981639660c0,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.4,2.)+d*1.;vec2 f=e+c*vec2(.16,-.08);float g=c*2.8;vec3 h=warp(f,g,2.);float i=h.x;float j=h.y;float k=smoothstep(.36,.64,i);vec3 l=vec3(.047,.11,.42);float m=smoothstep(.1,.5,k);l=mix(l,vec3(.133,.29,.88),m);m=smoothstep(.55,.95,k);l=mix(l,vec3(.31,.62,1.),m);float n=smoothstep(.55,.85,j)*.45;l+=vec3(.2,.1,.45)*n;l+=speck(a,d)*.14;gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(120% 100% at 70% 70%, #4f9eff 0%, #224ae0 45%, #0c1c6b 100%)",
    word_shadow: "0 1px 3px #0007, 0 -1px 3px #0007, 1px 0 3px #0007, -1px 0 3px #0007, 0 0 2px #0007",
    params: &[],
    textures: &[],
};

/// `aurora`: Teal and violet curtains on a night sky
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const AURORA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "aurora",
    id: 0xedbd860b05904c0d,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(.8,2.5)+d*1.;vec2 f=e+c*vec2(.14,0.);float g=c*2.4;vec3 h=warp(f,g,2.);float i=h.x;float j=smoothstep(.26,.7,i);j+=speck(a,d)*.22;vec3 k=vec3(.098,.118,.161);float l=smoothstep(.18,.55,j);k=mix(k,vec3(.1,.8,.6),l);l=smoothstep(.58,.94,j);k=mix(k,vec3(.6,.3,.9),l);gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #994de6 0%, #1acc99 44%, #191e29 100%)",
    word_shadow: "0 1px 3px #0007, 0 -1px 3px #0007, 1px 0 3px #0007, -1px 0 3px #0007, 0 0 2px #0007",
    params: &[],
    textures: &[],
};

/// `lava`: Red and orange seams in black rock
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const LAVA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "lava",
    id: 0x8fe3764e7b2aca6c,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.4,2.)+d*1.;vec2 f=e+c*vec2(.16,-.08);float g=c*2.8;vec3 h=warp(f,g,2.);float i=h.x;float j=smoothstep(.36,.64,i);j+=speck(a,d)*.14;vec3 k=vec3(0.,0.,0.);float l=smoothstep(.1,.5,j);k=mix(k,vec3(.8,.1,.05),l);l=smoothstep(.55,.95,j);k=mix(k,vec3(1.,.55,.1),l);gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ff8c1a 0%, #cc1a0d 48%, #000000 100%)",
    word_shadow: "0 1px 3px #0006, 0 -1px 3px #0006, 1px 0 3px #0006, -1px 0 3px #0006, 0 0 2px #0006",
    params: &[],
    textures: &[],
};

/// `chrome`: Polished grey folds under a hard light
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const CHROME: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "chrome",
    id: 0xde457f5a0ce6692f,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);vec2 g=f+d*vec2(.2,0.);float h=d*2.;vec3 i=warp(g,h,1.8);float j=i.x;float k=i.y;float l=smoothstep(.26,.66,j);vec3 m=vec3(.11,.122,.141);float n=clamp((l-0.)/1.,0.,1.);m=mix(m,vec3(.663,.686,.722),n);float o=smoothstep(.4,.75,k)*1.;m+=(vec3(.96,.965,.99)-vec3(.663,.686,.722))*o*n;float p=.05*j;vec3 q=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 r=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));p+=.35*pow(max(dot(q,r),0.),30.);float s=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.8*exp(-s*s*6.);float t=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-t);p*=1.-.4*t;m+=vec3(.96,.965,.99)*p;gl_FragColor=vec4(m,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #a9afb8 0%, #1c1f24 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `mono`: Smoke in black and white
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MONO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "mono",
    id: 0xbc117232e56a8749,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.55,1.15)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;vec3 i=warp(g,h,2.);float j=i.x;float k=smoothstep(.26,.7,j);k+=speck(a,e)*.22;vec3 l=vec3(.098,.118,.161);float m=smoothstep(.18,.55,k);l=mix(l,vec3(.302,.604,.812),m);m=smoothstep(.58,.94,k);l=mix(l,vec3(.961,.929,.78),m);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);l=vec3(luminance(l));gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ebebeb 0%, #898989 44%, #1e1e1e 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `brushed`: Brushed steel under a passing light
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const BRUSHED: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "brushed",
    id: 0xface01f3441ab76e,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.6,1.5)+e*1.;vec2 g=f+d*vec2(.45,0.);float h=d*2.4;float i=noise(vec2(g.x+2.*.15*g.y,h*.05));float j=fbm(vec2(g.x*.12,g.y*9.));vec3 k=vec3(mix(j,i,.55),i,j);float l=k.x;float m=smoothstep(.1,.85,l);vec3 n=vec3(.169,.188,.22);float o=smoothstep(0.,.5,m);n=mix(n,vec3(.482,.522,.569),o);o=smoothstep(.5,1.,m);n=mix(n,vec3(.835,.855,.878),o);float p=.05*l;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);n+=vec3(1.,1.,1.)*p;gl_FragColor=vec4(n,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #d5dae0 0%, #7b8591 50%, #2b3038 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `engraved`: Brushed brass that takes an engraving and a round sticker from your canvases
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const ENGRAVED: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "engraved",
    id: 0x999f31c1dfcd9f8e,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;uniform float u_depth;uniform vec3 u_spot;uniform sampler2D u_engraving;uniform sampler2D u_sticker;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}void colorHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a/vec2(b,1.);vec4 h=texture2D(u_engraving,g);vec4 i=texture2D(u_engraving,g+vec2(0.,1.5/uResolution.y));float j=luminance(h.xyz)*h.w;float k=max(luminance(i.xyz)*i.w-j,0.);f=f*(1.-u_depth*j)+.3*u_depth*k;}float sdCircle(vec2 a,float b){return length(a)-b;}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void finalHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a-u_spot.xy*vec2(b,1.);vec4 h=texture2D(u_sticker,.5+.5*g/u_spot.z);float i=step(.001,texture2D(u_sticker,a,16.).w+h.w);float j=sdCircle(g,u_spot.z);f*=1.-.4*i*(1.-smoothstep(0.,.1,sdCircle(g+vec2(0.,.03),u_spot.z)));f=mix(f,mix(vec3(1.),h.xyz,h.w*edge(j+.04)),i*edge(j));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.6,1.5)+e*1.;vec2 g=f+d*vec2(.45,0.);float h=d*2.4;float i=noise(vec2(g.x+2.*.15*g.y,h*.05));float j=fbm(vec2(g.x*.12,g.y*9.));vec3 k=vec3(mix(j,i,.55),i,j);float l=k.x;float m=smoothstep(.1,.85,l);vec3 n=vec3(.29,.204,.078);float o=smoothstep(0.,.5,m);n=mix(n,vec3(.651,.486,.196),o);o=smoothstep(.5,1.,m);n=mix(n,vec3(.91,.812,.557),o);colorHook(b,c,d,e,m,n);float p=.05*l;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);n+=vec3(1.,1.,1.)*p;finalHook(b,c,d,e,m,n);gl_FragColor=vec4(n,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #e8cf8e 0%, #a67c32 50%, #4a3414 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[::badge_runtime::Param { name: "depth", width: 1, default: &[0.7] }, ::badge_runtime::Param { name: "spot", width: 3, default: &[0.84, 0.5, 0.36] }],
    textures: &["engraving", "sticker"],
};

/// `pool`: Sunlight on the floor of a swimming pool
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const POOL: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "pool",
    id: 0xe16cc46e8a210419,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.5,2.)+d*1.;vec2 f=e+c*vec2(.12,.04);float g=c*3.2;vec2 h=vec2(noise(f+g*.12),noise(f+7.3-g*.1));vec2 i=f+2.*.4*h;float j=abs(noise(i*1.3+vec2(g*.1,3.1))-.5);float k=abs(noise(rotate(i,.8)*1.9-vec2(5.7,g*.13))-.5);vec3 l=vec3(.6/(1.+14.*j)+.5/(1.+12.*k),h);float m=l.x;float n=smoothstep(.1,1.,m);vec3 o=vec3(.016,.322,.498);float p=smoothstep(0.,.42,n);o=mix(o,vec3(.039,.624,.769),p);p=smoothstep(.42,1.,n);o=mix(o,vec3(.886,.992,1.),p);gl_FragColor=vec4(o,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #e2fdff 0%, #0a9fc4 58%, #04527f 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `plasma`: Violet arcs of electricity
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const PLASMA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "plasma",
    id: 0xacb78d667836be95,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(.7,1.3)+d*1.;vec2 f=e+c*vec2(.25,0.);float g=c*4.5;vec2 h=vec2(noise(f+g*.12),noise(f+7.3-g*.1));vec2 i=f+4.5*.4*h;float j=abs(noise(i*1.3+vec2(g*.1,3.1))-.5);float k=abs(noise(rotate(i,.8)*1.9-vec2(5.7,g*.13))-.5);vec3 l=vec3(.6/(1.+14.*j)+.5/(1.+12.*k),h);float m=l.x;float n=smoothstep(.2,1.,m);vec3 o=vec3(.043,.012,.125);float p=smoothstep(.05,.45,n);o=mix(o,vec3(.357,.086,.788),p);p=smoothstep(.45,.85,n);o=mix(o,vec3(.949,.42,1.),p);p=smoothstep(.85,1.,n);o=mix(o,vec3(1.,1.,1.),p);o+=speck(a,d)*.07;gl_FragColor=vec4(o,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffffff 0%, #f26bff 15%, #5b16c9 55%, #0b0320 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `glass`: Stained glass in dark leading
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GLASS: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "glass",
    id: 0x111d39f07fdb13ab,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*2.4+d*1.;vec2 f=e+c*vec2(.25,0.);float g=c*1.6;vec2 h=f+0.*.05*sin(f.yx*3.+g*.3);vec2 i=floor(h);vec3 j=vec3(9.,9.,0.);for(float k=-1.;k<=1.;k+=1.){for(float l=-1.;l<=1.;l+=1.){vec2 m=i+vec2(l,k);vec4 n=corners(m*2.);vec2 o=m+.5+.4*sin(g*.35+6.2832*n.xy)-h;float p=dot(o,o);j=p<j.x?vec3(p,j.x,n.z):vec3(j.x,min(j.y,p),j.z);}}vec3 q=vec3(sqrt(j.y)-sqrt(j.x),j.z,sqrt(j.x));float r=q.x;float s=q.y;float t=smoothstep(0.,.6,r);vec3 u=vec3(.047,.039,.078);float v=smoothstep(.01,.06,t);u=mix(u,vec3(.106,.247,.769),v);v=smoothstep(.02,.6,t);u=mix(u,vec3(.165,.647,.941),v);float w=smoothstep(.45,.75,s)*1.;u+=(vec3(1.,.361,.616)-vec3(.165,.647,.941))*w*v;gl_FragColor=vec4(u,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #2aa5f0 0%, #1b3fc4 96%, #0c0a14 100%)",
    word_shadow: "0 1px 3px #0005, 0 -1px 3px #0005, 1px 0 3px #0005, -1px 0 3px #0005, 0 0 2px #0005",
    params: &[],
    textures: &[],
};

/// `magma`: Glowing cracks between drifting plates
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MAGMA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "magma",
    id: 0x7ac89059c8a8284c,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.9,2.3)+d*1.;vec2 f=e+c*vec2(.2,0.);float g=c*1.4;vec2 h=f+2.2*.05*sin(f.yx*3.+g*.3);vec2 i=floor(h);vec3 j=vec3(9.,9.,0.);for(float k=-1.;k<=1.;k+=1.){for(float l=-1.;l<=1.;l+=1.){vec2 m=i+vec2(l,k);vec4 n=corners(m*2.);vec2 o=m+.5+.4*sin(g*.35+6.2832*n.xy)-h;float p=dot(o,o);j=p<j.x?vec3(p,j.x,n.z):vec3(j.x,min(j.y,p),j.z);}}vec3 q=vec3(sqrt(j.y)-sqrt(j.x),j.z,sqrt(j.x));float r=q.x;float s=smoothstep(0.,.6,r);vec3 t=vec3(1.,.914,.639);float u=smoothstep(0.,.05,s);t=mix(t,vec3(1.,.416,0.),u);u=smoothstep(.04,.25,s);t=mix(t,vec3(.42,.059,.024),u);u=smoothstep(.2,.7,s);t=mix(t,vec3(.082,.031,.024),u);t+=speck(a,d)*.08;gl_FragColor=vec4(t,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #150806 0%, #6b0f06 78%, #ff6a00 96%, #ffe9a3 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `silk`: Crimson silk in a draught
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SILK: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "silk",
    id: 0x9a7ccb365e50bb6f,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.3,1.7)+d*1.;vec2 f=e+c*vec2(.1,0.);float g=c*2.2;float h=noise(vec2(f.x*.7,f.y*.5)+g*.06);float i=f.y*3.4+f.x*2.6+2.*(.55*sin(f.x*1.7-f.y-g*.35)+2.2*h);float j=.5+.5*sin(i+.8*sin(i+.9));float k=1.-abs(sin(.5*i-.45));vec3 l=vec3(.55*j+k*k*(.25+.35*h),h,j);float m=l.x;float n=smoothstep(0.,1.,m);vec3 o=vec3(.141,.012,.051);float p=clamp((n-0.)/.55,0.,1.);o=mix(o,vec3(.647,.051,.22),p);p=clamp((n-.55)/.32999998,0.,1.);o=mix(o,vec3(1.,.361,.498),p);p=clamp((n-.88)/.120000005,0.,1.);o=mix(o,vec3(1.,.878,.894),p);o+=speck(a.yx,d)/255.;gl_FragColor=vec4(o,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffe0e4 0%, #ff5c7f 12%, #a50d38 45%, #24030d 100%)",
    word_shadow: "0 1px 3px #000a, 0 -1px 3px #000a, 1px 0 3px #000a, -1px 0 3px #000a, 0 0 2px #000a",
    params: &[],
    textures: &[],
};

/// `dunes`: Wind over sand at dusk
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const DUNES: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "dunes",
    id: 0xe2417e921a18644d,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.1,2.3)+d*1.;vec2 f=e+c*vec2(.2,0.);float g=c*1.6;float h=noise(f*vec2(.9,.6)+vec2(g*.05,0.));float i=f.y+2.*(.13*sin(f.x*2.4+f.y*2.2+g*.15)+.4*h);float j=fract(i);vec3 k=vec3(j*min(16.*(1.-j),1.),h,j);float l=k.x;float m=smoothstep(0.,1.,l);m+=speck(a,d)*.12;vec3 n=vec3(.227,.11,.271);float o=clamp((m-0.)/.5,0.,1.);n=mix(n,vec3(.722,.314,.227),o);o=clamp((m-.5)/.5,0.,1.);n=mix(n,vec3(.976,.78,.494),o);gl_FragColor=vec4(n,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #f9c77e 0%, #b8503a 50%, #3a1c45 100%)",
    word_shadow: "0 1px 3px #0009, 0 -1px 3px #0009, 1px 0 3px #0009, -1px 0 3px #0009, 0 0 2px #0009",
    params: &[],
    textures: &[],
};

/// `gold`: Molten gold with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GOLD: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "gold",
    id: 0xa2f30f1e1f4b4086,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(.9,1.3)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;float i=fbm(g+vec2(0.,h*.04));float j=.45*(g.x+g.y*.7)+4.5*.45*i+h*.05;vec3 k=vec3(abs(2.*fract(j)-1.),i,fract(j));float l=k.x;float m=smoothstep(0.,1.,l);vec3 n=vec3(.18,.09,.012);float o=clamp((m-0.)/.3,0.,1.);n=mix(n,vec3(.604,.373,.047),o);o=clamp((m-.3)/.45,0.,1.);n=mix(n,vec3(.941,.725,.235),o);o=clamp((m-.75)/.25,0.,1.);n=mix(n,vec3(1.,.953,.769),o);float p=d*.17+uSeed;float q=fract(p);float r=smoothstep(0.,.05+1e-6,q)-smoothstep(.05,.16,q);vec2 s=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(p),3.1))-.5)),.52));vec2 t=exp(-s*vec2(5.,9.)-s.yx*70.);n+=vec3(1.,.953,.769)*((t.x+t.y+exp(-length(s)*22.))*r*1.4);gl_FragColor=vec4(n,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #fff3c4 0%, #f0b93c 25%, #9a5f0c 70%, #2e1703 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `holo`: Holographic foil
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const HOLO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "holo",
    id: 0xf8493fefc1eafc45,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 toLinear(vec3 a){return mix(a/12.92,pow((max(a,0.)+.055)/1.055,vec3(2.4)),step(.04045,a));}vec3 toCones(vec3 a){mat3 b=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(b*toLinear(a)+1e-9,vec3(1./3.));}vec3 toSrgb(vec3 a){return mix(a*12.92,1.055*pow(max(a,.003),vec3(1./2.4))-.055,step(.0031308,a));}vec3 fromCones(vec3 a){mat3 b=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(b*(a*a*a));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.2,1.1)+e*1.;vec2 g=f+d*vec2(.14,0.);float h=d*2.4;float i=fbm(g+vec2(0.,h*.04));float j=.45*(g.x+g.y*.7)+2.*.45*i+h*.05;vec3 k=vec3(abs(2.*fract(j)-1.),i,fract(j));float l=k.x;float m=smoothstep(0.,1.,l);vec3 n=toCones(vec3(1.,.478,.851));float o=clamp((m-0.)/.25,0.,1.);n=mix(n,toCones(vec3(.655,.545,.98)),o);o=clamp((m-.25)/.25,0.,1.);n=mix(n,toCones(vec3(.361,.784,1.)),o);o=clamp((m-.5)/.25,0.,1.);n=mix(n,toCones(vec3(.42,1.,.776)),o);o=clamp((m-.75)/.25,0.,1.);n=mix(n,toCones(vec3(1.,.953,.541)),o);n=fromCones(n);float p=0.*l;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.3*exp(-q*q*6.);float r=.5-.5*sin(dot(a,normalize(vec2(1.,-.7))*6.2831/5.));n*=1.+.05*(.286-r);p*=1.-.4*r;n+=vec3(1.,1.,1.)*p;gl_FragColor=vec4(n,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #fff38a 0%, #6bffc6 25%, #5cc8ff 50%, #a78bfa 75%, #ff7ad9 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

/// `sunset`: A soft mesh of indigo, rose and amber
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SUNSET: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "sunset",
    id: 0xe86b3c5301357678,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(floor(a)+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec3 toLinear(vec3 a){return mix(a/12.92,pow((max(a,0.)+.055)/1.055,vec3(2.4)),step(.04045,a));}vec3 toCones(vec3 a){mat3 b=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(b*toLinear(a)+1e-9,vec3(1./3.));}vec3 toSrgb(vec3 a){return mix(a*12.92,1.055*pow(max(a,.003),vec3(1./2.4))-.055,step(.0031308,a));}vec3 fromCones(vec3 a){mat3 b=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(b*(a*a*a));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.,1.1)+d*1.;vec2 f=e+c*vec2(.22,0.);float g=c*2.5;vec2 h=f+3.*.15*sin(f.yx*2.3+g*vec2(.25,-.2));float i=.5+.5*sin(h.x*2.4+h.y*1.6);vec3 j=vec3(mix(noise(h+vec2(0.,g*.05)),i,.45),noise(h+vec2(9.1-g*.06,4.7)),i);float k=j.x;float l=smoothstep(0.,1.,k);vec3 m=toCones(vec3(.204,.125,.627));float n=clamp((l-0.)/.333,0.,1.);m=mix(m,toCones(vec3(.761,.188,.604)),n);n=clamp((l-.333)/.334,0.,1.);m=mix(m,toCones(vec3(1.,.416,.302)),n);n=clamp((l-.667)/.333,0.,1.);m=mix(m,toCones(vec3(1.,.788,.361)),n);m=fromCones(m);m+=speck(a,d)*.04;gl_FragColor=vec4(m,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffc95c 0%, #ff6a4d 33%, #c2309a 67%, #3420a0 100%)",
    word_shadow: "0 1px 3px #0009, 0 -1px 3px #0009, 1px 0 3px #0009, -1px 0 3px #0009, 0 0 2px #0009",
    params: &[],
    textures: &[],
};

/// `ink`: Indigo and vermilion ink, marbled on paper
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const INK: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "ink",
    id: 0x1174f2301cccdab8,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(.6,.9)+d*1.;vec2 f=e+c*vec2(.07,0.);float g=c*1.2;float h=fbm(f+vec2(0.,g*.04));float i=.45*(f.x+f.y*.7)+7.*.45*h+g*.05;vec3 j=vec3(abs(2.*fract(i)-1.),h,fract(i));float k=j.x;float l=smoothstep(0.,1.,k);vec3 m=vec3(.847,.271,.184);float n=smoothstep(.02,.07,l);m=mix(m,vec3(.937,.902,.824),n);n=smoothstep(.16,.28,l);m=mix(m,vec3(.078,.125,.29),n);n=smoothstep(.5,.62,l);m=mix(m,vec3(.937,.902,.824),n);n=smoothstep(.7,.82,l);m=mix(m,vec3(.078,.125,.29),n);gl_FragColor=vec4(m,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #14204a 0%, #efe6d2 34%, #14204a 61%, #efe6d2 89%, #d8452f 100%)",
    word_shadow: "0 1px 3px #000a, 0 -1px 3px #000a, 1px 0 3px #000a, -1px 0 3px #000a, 0 0 2px #000a",
    params: &[],
    textures: &[],
};

/// `topo`: Lime height lines on a dark map
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const TOPO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "topo",
    id: 0x8c0bd5056b160ac8,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*1.1+d*1.;vec2 f=e+c*vec2(.14,0.);float g=c*2.4;vec2 h=f+2.*.08*sin(f.yx*2.1+g*.2);float i=noise(h)+.25*(h.x+h.y);float j=length((noiseSlope(h)+.25)*1.1)*6.+.5;float k=abs(fract(i*6.+g*.12)-.5)/j;float l=noise(h*.7+4.4);vec3 m=vec3(mix(.4*l,1.,edge(k-.016)),l,fract(i));float n=m.x;float o=smoothstep(0.,1.,n);vec3 p=vec3(.012,.078,.059);float q=smoothstep(0.,.4,o);p=mix(p,vec3(.051,.29,.208),q);q=smoothstep(.4,1.,o);p=mix(p,vec3(.725,.969,.486),q);gl_FragColor=vec4(p,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #b9f77c 0%, #0d4a35 60%, #03140f 100%)",
    word_shadow: "0 1px 3px #000a, 0 -1px 3px #000a, 1px 0 3px #000a, -1px 0 3px #000a, 0 0 2px #000a",
    params: &[],
    textures: &[],
};

/// `halftone`: A printed dot screen, swelling in magenta and yellow
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const HALFTONE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "halftone",
    id: 0x36d432e1445eb0ba,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e=b*vec2(1.4,1.6)+d*1.;vec2 f=e+c*vec2(.5,0.);float g=c*2.4;vec2 h=rotate(b,.7854)*7.;vec2 i=fract(h)-.5;vec2 j=f-rotate(i,-.7854)/7.*vec2(1.4,1.6);float k=noise(j+2.*.12*sin(j.yx*2.+g*.3));vec3 l=vec3(edge((length(i)-.1-.45*k)/7.)*(.45+.55*k),k,length(i));float m=l.x;float n=smoothstep(0.,1.,m);vec3 o=vec3(.11,.043,.231);float p=smoothstep(0.,.55,n);o=mix(o,vec3(1.,.18,.533),p);p=smoothstep(.7,1.,n);o=mix(o,vec3(1.,.882,.302),p);gl_FragColor=vec4(o,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffe14d 0%, #ff2e88 38%, #1c0b3b 100%)",
    word_shadow: "0 1px 3px #000a, 0 -1px 3px #000a, 1px 0 3px #000a, -1px 0 3px #000a, 0 0 2px #000a",
    params: &[],
    textures: &[],
};

/// `nebula`: Gas clouds behind twinkling stars
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const NEBULA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "nebula",
    id: 0x756d8511e398be81,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void finalHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=rotate(a+d+vec2(c*.05,0.),.5)*3.5;float h=pow(hash(floor(g)),3.);vec2 i=.2+.6*vec2(hash(floor(g)+5.),hash(floor(g)+17.));float j=length(fract(g)-i);f+=h*(edge((j-.06)/3.5)+max(.6-3.*j,0.))*(.75+.25*sin(c*2.+h*40.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f=b*vec2(1.1,1.4)+e*1.;vec2 g=f+d*vec2(.2,0.);float h=d*2.;vec3 i=warp(g,h,1.2);float j=i.x;float k=i.y;float l=smoothstep(.2,.75,j);vec3 m=vec3(.02,.012,.059);float n=smoothstep(0.,.5,l);m=mix(m,vec3(.204,.102,.549),n);n=smoothstep(.5,1.,l);m=mix(m,vec3(.878,.282,.624),n);float o=smoothstep(.45,.75,k)*.5;m+=vec3(.039,.647,.788)*o;finalHook(b,c,d,e,l,m);gl_FragColor=vec4(m,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #e0489f 0%, #341a8c 50%, #05030f 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

#[rustfmt::skip]
#[allow(dead_code)]
impl BadgePreset {
    /// In the order of the presets file.
    pub const ALL: [Self; 22] = [
        Self::Smoke,
        Self::Satin,
        Self::Blur,
        Self::Aurora,
        Self::Lava,
        Self::Chrome,
        Self::Mono,
        Self::Brushed,
        Self::Engraved,
        Self::Pool,
        Self::Plasma,
        Self::Glass,
        Self::Magma,
        Self::Silk,
        Self::Dunes,
        Self::Gold,
        Self::Holo,
        Self::Sunset,
        Self::Ink,
        Self::Topo,
        Self::Halftone,
        Self::Nebula,
    ];

    /// Its shader, fallback and word shadow.
    pub const fn preset(self) -> &'static ::badge_runtime::Preset {
        match self {
            Self::Smoke => &SMOKE,
            Self::Satin => &SATIN,
            Self::Blur => &BLUR,
            Self::Aurora => &AURORA,
            Self::Lava => &LAVA,
            Self::Chrome => &CHROME,
            Self::Mono => &MONO,
            Self::Brushed => &BRUSHED,
            Self::Engraved => &ENGRAVED,
            Self::Pool => &POOL,
            Self::Plasma => &PLASMA,
            Self::Glass => &GLASS,
            Self::Magma => &MAGMA,
            Self::Silk => &SILK,
            Self::Dunes => &DUNES,
            Self::Gold => &GOLD,
            Self::Holo => &HOLO,
            Self::Sunset => &SUNSET,
            Self::Ink => &INK,
            Self::Topo => &TOPO,
            Self::Halftone => &HALFTONE,
            Self::Nebula => &NEBULA,
        }
    }
}

::badge_runtime::registry_traits!(BadgePreset);
