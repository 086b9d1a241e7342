// Generated: edit the presets and run `badgekit gen`. badgekit checksum 7c53627de9d5f64f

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
    /// `ink`: Rings of ink marbled on paper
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
    id: 0xa1e1411ec9f243a6,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(.55,1.15)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;vec3 m=warp(g,h,2.);i=m.x;j=smoothstep(.26,.7,i);j+=speck(a,e)*.22;l=vec3(.098,.118,.161);k=smoothstep(.18,.55,j);l=mix(l,vec3(.302,.604,.812),k);k=smoothstep(.58,.94,j);l=mix(l,vec3(.961,.929,.78),k);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);gl_FragColor=vec4(l,1.);}",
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
    id: 0x93996b431d243fcf,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;float l;float m;vec3 n;f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);g=f+d*vec2(.2,0.);h=d*2.;vec3 o=warp(g,h,1.8);i=o.x;j=o.y;k=smoothstep(.42,.72,i);n=vec3(.063,.337,.557);l=clamp((k-0.)/1.,0.,1.);n=mix(n,vec3(.69,.6,.82),l);float p=smoothstep(.4,.75,j)*1.;n+=(vec3(.96,.965,.99)-vec3(.69,.6,.82))*p*l;float q=.4+.16*sin(b.x*1.3+.9+uSeed*6.);q+=.12*(fbm(vec2(b.x*1.4+e.x,d*.05))-.5);float r=smoothstep(-.03,.03,q-b.y);float s=fbm(b*vec2(1.2,2.2)+e+vec2(d*.02,0.));n=mix(n,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),r);m=r*s;float t=.05*(i+m);vec3 u=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 v=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));t+=.35*pow(max(dot(u,v),0.),12.);float w=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;t+=.45*exp(-w*w*6.);float x=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));n*=1.+.07*(.286-x);t*=1.-.4*x;n+=vec3(.96,.965,.99)*t;gl_FragColor=vec4(n,1.);}",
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
    id: 0x09d828283c83e557,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;float k;vec3 l;e=b*vec2(1.4,2.)+d*1.;f=e+c*vec2(.16,-.08);g=c*2.8;vec3 m=warp(f,g,2.);h=m.x;i=m.y;j=smoothstep(.36,.64,h);l=vec3(.047,.11,.42);k=smoothstep(.1,.5,j);l=mix(l,vec3(.133,.29,.88),k);k=smoothstep(.55,.95,j);l=mix(l,vec3(.31,.62,1.),k);float n=smoothstep(.55,.85,i)*.45;l+=vec3(.2,.1,.45)*n;l+=speck(a,d)*.14;gl_FragColor=vec4(l,1.);}",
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
    id: 0x6d70eeb655015957,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(.8,2.5)+d*1.;f=e+c*vec2(.14,0.);g=c*2.4;vec3 l=warp(f,g,2.);h=l.x;i=smoothstep(.26,.7,h);i+=speck(a,d)*.22;k=vec3(.098,.118,.161);j=smoothstep(.18,.55,i);k=mix(k,vec3(.1,.8,.6),j);j=smoothstep(.58,.94,i);k=mix(k,vec3(.6,.3,.9),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0x0cdc97f45261fa92,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.4,2.)+d*1.;f=e+c*vec2(.16,-.08);g=c*2.8;vec3 l=warp(f,g,2.);h=l.x;i=smoothstep(.36,.64,h);i+=speck(a,d)*.14;k=vec3(0.,0.,0.);j=smoothstep(.1,.5,i);k=mix(k,vec3(.8,.1,.05),j);j=smoothstep(.55,.95,i);k=mix(k,vec3(1.,.55,.1),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0xbf0067ff43ba013b,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;float l;vec3 m;f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);g=f+d*vec2(.2,0.);h=d*2.;vec3 n=warp(g,h,1.8);i=n.x;j=n.y;k=smoothstep(.26,.66,i);m=vec3(.11,.122,.141);l=clamp((k-0.)/1.,0.,1.);m=mix(m,vec3(.663,.686,.722),l);float o=smoothstep(.4,.75,j)*1.;m+=(vec3(.96,.965,.99)-vec3(.663,.686,.722))*o*l;float p=.05*i;vec3 q=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 r=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));p+=.35*pow(max(dot(q,r),0.),30.);float s=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.8*exp(-s*s*6.);float t=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-t);p*=1.-.4*t;m+=vec3(.96,.965,.99)*p;gl_FragColor=vec4(m,1.);}",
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
    id: 0xe4c111f12f41f104,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(.55,1.15)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;vec3 m=warp(g,h,2.);i=m.x;j=smoothstep(.26,.7,i);j+=speck(a,e)*.22;l=vec3(.098,.118,.161);k=smoothstep(.18,.55,j);l=mix(l,vec3(.302,.604,.812),k);k=smoothstep(.58,.94,j);l=mix(l,vec3(.961,.929,.78),k);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);l=vec3(luminance(l));gl_FragColor=vec4(l,1.);}",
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
    id: 0x9c01c294aea7947f,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(1.6,1.5)+e*1.;g=f+d*vec2(.45,0.);h=d*2.4;float m=noise(vec2(g.x+.3*g.y,h*.05));float n=fbm(vec2(g.x*.2,g.y*4.+2.*.1*m));vec3 o=vec3(mix(n,m,.5),m,n);i=o.x;j=smoothstep(.1,.85,i);l=vec3(.169,.188,.22);k=smoothstep(0.,.5,j);l=mix(l,vec3(.482,.522,.569),k);k=smoothstep(.5,1.,j);l=mix(l,vec3(.835,.855,.878),k);float p=.05*i;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);l+=vec3(1.,1.,1.)*p;gl_FragColor=vec4(l,1.);}",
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
    id: 0x88d413fe0459bc70,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;uniform float u_depth;uniform vec3 u_spot;uniform sampler2D u_engraving;uniform sampler2D u_sticker;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}void colorHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a/vec2(b,1.);vec4 h=texture2D(u_engraving,g);vec4 i=texture2D(u_engraving,g+vec2(0.,1.5/uResolution.y));float j=luminance(h.xyz)*h.w;float k=max(luminance(i.xyz)*i.w-j,0.);f=f*(1.-u_depth*j)+.3*u_depth*k;}float sdCircle(vec2 a,float b){return length(a)-b;}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void finalHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=a-u_spot.xy*vec2(b,1.);vec4 h=texture2D(u_sticker,.5+.5*g/u_spot.z);float i=step(.001,texture2D(u_sticker,a,16.).w+h.w);float j=sdCircle(g,u_spot.z);f*=1.-.4*i*(1.-smoothstep(0.,.1,sdCircle(g+vec2(0.,.03),u_spot.z)));f=mix(f,mix(vec3(1.),h.xyz,h.w*edge(j+.04)),i*edge(j));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j=float(0.);float k;vec3 l=vec3(0.);f=b*vec2(1.6,1.5)+e*1.;g=f+d*vec2(.45,0.);h=d*2.4;float m=noise(vec2(g.x+.3*g.y,h*.05));float n=fbm(vec2(g.x*.2,g.y*4.+2.*.1*m));vec3 o=vec3(mix(n,m,.5),m,n);i=o.x;j=smoothstep(.1,.85,i);l=vec3(.29,.204,.078);k=smoothstep(0.,.5,j);l=mix(l,vec3(.651,.486,.196),k);k=smoothstep(.5,1.,j);l=mix(l,vec3(.91,.812,.557),k);colorHook(b,c,d,e,j,l);float p=.05*i;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.22*exp(-q*q*4.);l+=vec3(1.,1.,1.)*p;finalHook(b,c,d,e,j,l);gl_FragColor=vec4(l,1.);}",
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
    id: 0xa61d74f8dd5c7a43,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.5,2.)+d*1.;f=e+c*vec2(.12,.04);g=c*3.2;vec2 l=vec2(noise(f+g*.12),noise(f+7.3-g*.1));vec2 m=f+2.*.4*l;float n=abs(noise(m*1.3+vec2(g*.1,3.1))-.5);float o=abs(noise(rotate(m,.8)*1.9-vec2(5.7,g*.13))-.5);vec3 p=vec3(.6/(1.+14.*n)+.5/(1.+12.*o),l);h=p.x;i=smoothstep(.1,1.,h);k=vec3(.016,.322,.498);j=smoothstep(0.,.42,i);k=mix(k,vec3(.039,.624,.769),j);j=smoothstep(.42,1.,i);k=mix(k,vec3(.886,.992,1.),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0xaf356fa946b1a76b,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(.7,1.3)+d*1.;f=e+c*vec2(.25,0.);g=c*4.5;vec2 l=vec2(noise(f+g*.12),noise(f+7.3-g*.1));vec2 m=f+4.5*.4*l;float n=abs(noise(m*1.3+vec2(g*.1,3.1))-.5);float o=abs(noise(rotate(m,.8)*1.9-vec2(5.7,g*.13))-.5);vec3 p=vec3(.6/(1.+14.*n)+.5/(1.+12.*o),l);h=p.x;i=smoothstep(.2,1.,h);k=vec3(.043,.012,.125);j=smoothstep(.05,.45,i);k=mix(k,vec3(.357,.086,.788),j);j=smoothstep(.45,.85,i);k=mix(k,vec3(.949,.42,1.),j);j=smoothstep(.85,1.,i);k=mix(k,vec3(1.,1.,1.),j);k+=speck(a,d)*.07;gl_FragColor=vec4(k,1.);}",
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
    id: 0x5066fca2050b33dd,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;float k;vec3 l;e=b*2.4+d*1.;f=e+c*vec2(.25,0.);g=c*1.6;vec2 m=f+0.*.05*sin(f.yx*3.+g*.3);vec2 n=floor(m);vec3 o=vec3(9.,9.,0.);for(float p=-1.;p<=1.;p+=1.){for(float q=-1.;q<=1.;q+=1.){vec2 r=n+vec2(q,p);vec4 s=corners(r*2.);vec2 t=r+.5+.4*sin(g*.35+6.2832*s.xy)-m;float u=dot(t,t);o=u<o.x?vec3(u,o.x,s.z):vec3(o.x,min(o.y,u),o.z);}}vec3 v=vec3(sqrt(o.y)-sqrt(o.x),o.z,sqrt(o.x));h=v.x;i=v.y;j=smoothstep(0.,.6,h);l=vec3(.047,.039,.078);k=smoothstep(.01,.07,j);l=mix(l,vec3(.106,.247,.769),k);k=smoothstep(.1,.9,j);l=mix(l,vec3(.165,.647,.941),k);float w=smoothstep(.35,.85,i)*.95;l+=vec3(1.,.1,0.)*w;gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #2aa5f0 0%, #1b3fc4 92%, #0c0a14 100%)",
    word_shadow: "0 1px 3px #0009, 0 -1px 3px #0009, 1px 0 3px #0009, -1px 0 3px #0009, 0 0 2px #0009",
    params: &[],
    textures: &[],
};

/// `magma`: Glowing cracks between drifting plates
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MAGMA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "magma",
    id: 0x2709d0364d4cf0db,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.9,2.3)+d*1.;f=e+c*vec2(.2,0.);g=c*1.4;vec2 l=f+2.2*.05*sin(f.yx*3.+g*.3);vec2 m=floor(l);vec3 n=vec3(9.,9.,0.);for(float o=-1.;o<=1.;o+=1.){for(float p=-1.;p<=1.;p+=1.){vec2 q=m+vec2(p,o);vec4 r=corners(q*2.);vec2 s=q+.5+.4*sin(g*.35+6.2832*r.xy)-l;float t=dot(s,s);n=t<n.x?vec3(t,n.x,r.z):vec3(n.x,min(n.y,t),n.z);}}vec3 u=vec3(sqrt(n.y)-sqrt(n.x),n.z,sqrt(n.x));h=u.x;i=smoothstep(0.,.6,h);k=vec3(1.,.914,.639);j=smoothstep(0.,.05,i);k=mix(k,vec3(1.,.416,0.),j);j=smoothstep(.04,.25,i);k=mix(k,vec3(.42,.059,.024),j);j=smoothstep(.2,.7,i);k=mix(k,vec3(.082,.031,.024),j);k+=speck(a,d)*.08;gl_FragColor=vec4(k,1.);}",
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
    id: 0x2a935d31af58e03c,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.3,2.)+d*1.;f=e+c*vec2(.1,0.);g=c*2.2;float l=noise(vec2(f.x*.6,f.y*.4)+g*.06);float m=f.y*3.+f.x*1.6+2.*(.5*sin(f.x*1.9-g*.35)+1.6*l);float n=sin(m+.7*sin(m+.9));vec3 o=vec3(.5+.38*n+.12*sin(m*2.3+g*.4),l,.5+.5*sin(m));h=o.x;i=smoothstep(0.,1.,h);k=vec3(.165,.016,.063);j=smoothstep(0.,.7,i);k=mix(k,vec3(.702,.071,.247),j);j=smoothstep(.68,1.,i);k=mix(k,vec3(1.,.616,.69),j);k+=speck(a.yx,d)/255.;gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ff9db0 0%, #b3123f 31%, #2a0410 100%)",
    word_shadow: "0 1px 3px #0007, 0 -1px 3px #0007, 1px 0 3px #0007, -1px 0 3px #0007, 0 0 2px #0007",
    params: &[],
    textures: &[],
};

/// `dunes`: Wind over sand at dusk
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const DUNES: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "dunes",
    id: 0x241d10a7a030f8cc,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(.7,3.2)+d*1.;f=e+c*vec2(.12,0.);g=c*1.2;float l=noise(vec2(f.x*.6,f.y*.4)+g*.06);float m=f.y*3.+f.x*1.6+3.2*(.5*sin(f.x*1.9-g*.35)+1.6*l);float n=sin(m+.7*sin(m+.9));vec3 o=vec3(.5+.38*n+.12*sin(m*2.3+g*.4),l,.5+.5*sin(m));h=o.x;i=smoothstep(0.,1.,h);i+=speck(a,d)*.3;k=vec3(.22,.125,.247);j=smoothstep(.25,.45,i);k=mix(k,vec3(.761,.376,.227),j);j=smoothstep(.45,1.,i);k=mix(k,vec3(.965,.757,.467),j);gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #f6c177 0%, #c2603a 55%, #38203f 100%)",
    word_shadow: "0 1px 3px #0009, 0 -1px 3px #0009, 1px 0 3px #0009, -1px 0 3px #0009, 0 0 2px #0009",
    params: &[],
    textures: &[],
};

/// `gold`: Molten gold with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GOLD: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "gold",
    id: 0x9885b64f115467c4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(.9,1.3)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;float m=fbm(g+vec2(0.,h*.04));float n=.45*(g.x+g.y*.7)+4.5*.45*m+h*.05;vec3 o=vec3(abs(2.*fract(n)-1.),m,fract(n));i=o.x;j=smoothstep(0.,1.,i);l=vec3(.18,.09,.012);k=clamp((j-0.)/.3,0.,1.);l=mix(l,vec3(.604,.373,.047),k);k=clamp((j-.3)/.45,0.,1.);l=mix(l,vec3(.941,.725,.235),k);k=clamp((j-.75)/.25,0.,1.);l=mix(l,vec3(1.,.953,.769),k);float p=d*.17+uSeed;float q=fract(p);float r=smoothstep(0.,.05+1e-6,q)-smoothstep(.05,.16,q);vec2 s=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(p),3.1))-.5)),.52));vec2 t=exp(-s*vec2(5.,9.)-s.yx*70.);l+=vec3(1.,.953,.769)*((t.x+t.y+exp(-length(s)*22.))*r*1.4);gl_FragColor=vec4(l,1.);}",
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
    id: 0x6d86c1fbf8b80ea9,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 toLinear(vec3 a){return mix(a/12.92,pow((max(a,0.)+.055)/1.055,vec3(2.4)),step(.04045,a));}vec3 toCones(vec3 a){mat3 b=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(b*toLinear(a)+1e-9,vec3(1./3.));}vec3 toSrgb(vec3 a){return mix(a*12.92,1.055*pow(max(a,.003),vec3(1./2.4))-.055,step(.0031308,a));}vec3 fromCones(vec3 a){mat3 b=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(b*(a*a*a));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(1.2,1.1)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;float m=fbm(g+vec2(0.,h*.04));float n=.45*(g.x+g.y*.7)+2.*.45*m+h*.05;vec3 o=vec3(abs(2.*fract(n)-1.),m,fract(n));i=o.x;j=smoothstep(0.,1.,i);l=toCones(vec3(1.,.478,.851));k=clamp((j-0.)/.25,0.,1.);l=mix(l,toCones(vec3(.655,.545,.98)),k);k=clamp((j-.25)/.25,0.,1.);l=mix(l,toCones(vec3(.361,.784,1.)),k);k=clamp((j-.5)/.25,0.,1.);l=mix(l,toCones(vec3(.42,1.,.776)),k);k=clamp((j-.75)/.25,0.,1.);l=mix(l,toCones(vec3(1.,.953,.541)),k);l=fromCones(l);float p=0.*i;float q=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.3*exp(-q*q*6.);float r=.5-.5*sin(dot(a,normalize(vec2(1.,-.7))*6.2831/5.));l*=1.+.05*(.286-r);p*=1.-.4*r;l+=vec3(1.,1.,1.)*p;gl_FragColor=vec4(l,1.);}",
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
    id: 0x1b7add4997110cc3,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec3 toLinear(vec3 a){return mix(a/12.92,pow((max(a,0.)+.055)/1.055,vec3(2.4)),step(.04045,a));}vec3 toCones(vec3 a){mat3 b=mat3(.4122215,.2119035,.0883025,.5363325,.6806995,.2817188,.051446,.107397,.6299787);return pow(b*toLinear(a)+1e-9,vec3(1./3.));}vec3 toSrgb(vec3 a){return mix(a*12.92,1.055*pow(max(a,.003),vec3(1./2.4))-.055,step(.0031308,a));}vec3 fromCones(vec3 a){mat3 b=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(b*(a*a*a));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.1,1.)+d*1.;f=e+c*vec2(.22,0.);g=c*2.5;vec2 l=f+2.*.15*sin(f.yx*2.3+g*vec2(.25,-.2));float m=.5+.5*sin(l.x*2.4+l.y*1.6);vec3 n=vec3(mix(noise(l+vec2(0.,g*.05)),m,.45),noise(l+vec2(9.1-g*.06,4.7)),m);h=n.x;i=smoothstep(.1,.9,h);k=toCones(vec3(.231,.114,.561));j=smoothstep(0.,.5,i);k=mix(k,toCones(vec3(.91,.263,.49)),j);j=smoothstep(.5,1.,i);k=mix(k,toCones(vec3(1.,.702,.278)),j);k=fromCones(k);k+=speck(a.yx,d)/255.;gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffb347 0%, #e8437d 50%, #3b1d8f 100%)",
    word_shadow: "0 1px 3px #0008, 0 -1px 3px #0008, 1px 0 3px #0008, -1px 0 3px #0008, 0 0 2px #0008",
    params: &[],
    textures: &[],
};

/// `ink`: Rings of ink marbled on paper
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const INK: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "ink",
    id: 0x9153da7478bae15b,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(.55,.7)+d*1.;f=e+c*vec2(.06,0.);g=c*.8;vec3 l=warp(f,g,1.2);h=l.x;i=smoothstep(.14,.74,h);k=vec3(.063,.102,.227);j=smoothstep(.08,.16,i);k=mix(k,vec3(.925,.894,.824),j);j=smoothstep(.28,.36,i);k=mix(k,vec3(.063,.102,.227),j);j=smoothstep(.5,.58,i);k=mix(k,vec3(.925,.894,.824),j);j=smoothstep(.68,.76,i);k=mix(k,vec3(.784,.251,.184),j);j=smoothstep(.88,.96,i);k=mix(k,vec3(.063,.102,.227),j);gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #101a3a 0%, #c8402f 18%, #ece4d2 37%, #101a3a 57%, #ece4d2 78%, #101a3a 100%)",
    word_shadow: "0 1px 3px #000a, 0 -1px 3px #000a, 1px 0 3px #000a, -1px 0 3px #000a, 0 0 2px #000a",
    params: &[],
    textures: &[],
};

/// `topo`: Lime height lines on a dark map
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const TOPO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "topo",
    id: 0x976f94c8671d4721,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*1.1+d*1.;f=e+c*vec2(.14,0.);g=c*2.4;vec2 l=f+2.*.08*sin(f.yx*2.1+g*.2);float m=noise(l)+.25*(l.x+l.y);float n=length((noiseSlope(l)+.25)*1.1)*6.+.5;float o=abs(fract(m*6.+g*.12)-.5)/n;float p=noise(l*.7+4.4);vec3 q=vec3(mix(.4*p,1.,edge(o-.016)),p,fract(m));h=q.x;i=smoothstep(0.,1.,h);k=vec3(.012,.078,.059);j=smoothstep(0.,.4,i);k=mix(k,vec3(.051,.29,.208),j);j=smoothstep(.4,1.,i);k=mix(k,vec3(.725,.969,.486),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0x497ce2a56a573cc4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}vec2 rotate(vec2 a,float b){float c=cos(b);float d=sin(b);return vec2(c*a.x-d*a.y,d*a.x+c*a.y);}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.4,1.6)+d*1.;f=e+c*vec2(.5,0.);g=c*2.4;vec2 l=rotate(b,.7854)*7.;vec2 m=fract(l)-.5;vec2 n=f-rotate(m,-.7854)/7.*vec2(1.4,1.6);float o=noise(n+2.*.12*sin(n.yx*2.+g*.3));vec3 p=vec3(edge((length(m)-.1-.45*o)/7.)*(.45+.55*o),o,length(m));h=p.x;i=smoothstep(0.,1.,h);k=vec3(.11,.043,.231);j=smoothstep(0.,.55,i);k=mix(k,vec3(1.,.18,.533),j);j=smoothstep(.7,1.,i);k=mix(k,vec3(1.,.882,.302),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0x45ea767604040d87,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.2802734,2.1210938).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float sdCircle(vec2 a,float b){return length(a)-b;}float edge(float a){return clamp(.5-a*uResolution.y,0.,1.);}void finalHook(vec2 a,float b,float c,vec2 d,float e,inout vec3 f){vec2 g=(a+d+vec2(c*.05,0.))*4.;float h=hash(floor(g));vec2 i=.2+.6*vec2(h,hash(floor(g)+17.));f+=edge(sdCircle(fract(g)-i,.075*h)/4.)*h*(.7+.3*sin(c*2.+h*40.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k=float(0.);float l;vec3 m=vec3(0.);f=b*vec2(1.1,1.4)+e*1.;g=f+d*vec2(.2,0.);h=d*2.;vec3 n=warp(g,h,1.2);i=n.x;j=n.y;k=smoothstep(.22,.7,i);m=vec3(.02,.012,.059);l=smoothstep(0.,.5,k);m=mix(m,vec3(.153,.078,.42),l);l=smoothstep(.5,1.,k);m=mix(m,vec3(.761,.216,.561),l);float o=smoothstep(.45,.75,j)*.5;m+=vec3(.039,.647,.788)*o;finalHook(b,c,d,e,k,m);gl_FragColor=vec4(m,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #c2378f 0%, #27146b 50%, #05030f 100%)",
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
