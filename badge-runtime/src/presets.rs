// Generated: edit the presets and run `badgekit gen`. badgekit checksum 44b04189bd1b45c3 from ../../presets.toml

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
    /// `graphite`: Slow folds of charcoal
    Graphite,
    /// `midnight`: Indigo and teal, deep in the dark
    Midnight,
    /// `forest`: Haze among dark firs
    Forest,
    /// `mist`: Pale blue morning air
    Mist,
    /// `pearl`: Rose, lilac and mint on white
    Pearl,
    /// `cream`: Warm ivory cloth
    Cream,
    /// `storm`: Lightning far off in a night sky, which wakes under the pointer
    Storm,
    /// `iris`: Violet with a glow of blue and pink, which catches a light under the pointer
    Iris,
    /// `veil`: A wash of blue and violet that lets any page show through
    Veil,
}

/// `smoke`: Cream smoke on navy, stippled, with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SMOKE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "smoke",
    id: 0x57f261aaa03091cf,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);float y=t*.11+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);c+=vec3(.961,.929,.78)*((a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 98,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);float c=t*.11+uSeed;float p=fract(c);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(c),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);s.y=(a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,p)-smoothstep(.05,.16,p))*1.4/2.1;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);float f=s.x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);c+=vec3(.961,.929,.78)*(s.y*2.1);gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(120% 90% at 30% 40%, #f5edc7 0%, #4d9acf 45%, #191e29 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #0e202fd7, 0 -1px 2px #0e202fd7, 1px 0 2px #0e202fd7, -1px 0 2px #0e202fd7, 0 1px 3px #0e202fd7",
    },
    word_shadow: "0 1px 2px #0e202fd7, 0 -1px 2px #0e202fd7, 1px 0 2px #0e202fd7, -1px 0 2px #0e202fd7, 0 1px 3px #0e202fd7",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `satin`: Clouds over a green hill, woven in satin
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SATIN: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "satin",
    id: 0xaadd0e1b8cd992d4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}vec2 fbmSlope(vec2 p){return .5*(noiseSlope(p)+noiseSlope(p*2.)+noiseSlope(p*4.));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 r=u*vec2(1.5,2.55)+o*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.063,.337,.557);float C=clamp(smoothstep(.42,.72,w.x),0.,1.);c=mix(c,vec3(.69,.6,.82),C);c+=vec3(.26999998,.36499995,.17000002)*smoothstep(.4,.75,w.y)*C;float R=.4+.16*sin(u.x*1.3+.9+uSeed*6.);R+=.12*(fbm(vec2(u.x*1.4+o.x,t*.05))-.5);float l=smoothstep(-.03,.03,R-u.y);float s=fbm(u*vec2(1.2,2.2)+o+vec2(t*.02,0.));c=mix(c,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),l);float L=.05*(w.x+l*s);L+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),12.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;L+=.45*exp(-b*b*6.);float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);L*=1.-.4*g;c+=vec3(.96,.965,.99)*L;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 143,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}vec2 fbmSlope(vec2 p){return .5*(noiseSlope(p)+noiseSlope(p*2.)+noiseSlope(p*4.));}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 r=u*vec2(1.5,2.55)+o*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.063,.337,.557);float C=clamp(smoothstep(.42,.72,w.x),0.,1.);c=mix(c,vec3(.69,.6,.82),C);c+=vec3(.26999998,.36499995,.17000002)*smoothstep(.4,.75,w.y)*C;float R=.4+.16*sin(u.x*1.3+.9+uSeed*6.);R+=.12*(fbm(vec2(u.x*1.4+o.x,t*.05))-.5);float l=smoothstep(-.03,.03,R-u.y);float s=fbm(u*vec2(1.2,2.2)+o+vec2(t*.02,0.));c=mix(c,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),l);vec4 S=vec4(0.);S.xyz=c;float L=.05*(w.x+l*s);L+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),12.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;L+=.45*exp(-b*b*6.);S.w=L;gl_FragColor=S;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);vec3 c=s.xyz;float l=s.w;float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "linear-gradient(180deg, #10568e 0%, #b099d1 45%, #61902f 60%, #10280c 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #082031cd, 0 -1px 2px #082031cd, 1px 0 2px #082031cd, -1px 0 2px #082031cd, 0 1px 3px #082031cd",
    },
    word_shadow: "0 1px 2px #082031cd, 0 -1px 2px #082031cd, 1px 0 2px #082031cd, -1px 0 2px #082031cd, 0 1px 3px #082031cd",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: false,
};

/// `blur`: Out-of-focus blue under film grain
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const BLUR: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "blur",
    id: 0x0f25d28097d540ae,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec3 w=warp(p/uResolution.y*vec2(1.4,2.)+o+t*vec2(.16,-.08),t*2.8,2.);float f=smoothstep(.36,.64,w.x);vec3 c=vec3(.047,.11,.42);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.133,.29,.88),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(.31,.62,1.),C);c+=vec3(.2,.1,.45)*(smoothstep(.55,.85,w.y)*.45);c+=speck(p,o)*.14;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 121,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){float t=uTime;vec3 w=warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.4,2.)+uSeed*vec2(13.7,7.3)+t*vec2(.16,-.08),t*2.8,2.);float f=smoothstep(.36,.64,w.x);vec3 c=vec3(.047,.11,.42);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.133,.29,.88),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(.31,.62,1.),C);c+=vec3(.2,.1,.45)*(smoothstep(.55,.85,w.y)*.45);vec4 s=vec4(0.);s.xyz=c/1.2025;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz*1.2025;c+=speck(p,uSeed*vec2(13.7,7.3))*.14;gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(120% 100% at 70% 70%, #4f9eff 0%, #224ae0 45%, #0c1c6b 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #01054d86, 0 -1px 2px #01054d86, 1px 0 2px #01054d86, -1px 0 2px #01054d86, 0 1px 3px #01054d86",
    },
    word_shadow: "0 1px 2px #01054d86, 0 -1px 2px #01054d86, 1px 0 2px #01054d86, -1px 0 2px #01054d86, 0 1px 3px #01054d86",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `aurora`: Teal and violet curtains on a night sky
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const AURORA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "aurora",
    id: 0x19d0946d2d5a486b,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(p/uResolution.y*vec2(.8,2.5)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.1,.8,.6),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.6,.3,.9),C);gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 140,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.26,.7,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.8,2.5)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float f=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.1,.8,.6),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.6,.3,.9),C);gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #994de6 0%, #1acc99 44%, #191e29 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #03212d98, 0 -1px 2px #03212d98, 1px 0 2px #03212d98, -1px 0 2px #03212d98, 0 1px 3px #03212d98",
    },
    word_shadow: "0 1px 2px #03212d98, 0 -1px 2px #03212d98, 1px 0 2px #03212d98, -1px 0 2px #03212d98, 0 1px 3px #03212d98",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `lava`: Red and orange seams in black rock
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const LAVA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "lava",
    id: 0xf1c39c7447618c7c,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.36,.64,warp(p/uResolution.y*vec2(1.4,2.)+o+t*vec2(.16,-.08),t*2.8,2.).x);f+=speck(p,o)*.14;vec3 c=vec3(0.);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.8,.1,.05),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(1.,.55,.1),C);gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 121,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.36,.64,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.4,2.)+uSeed*vec2(13.7,7.3)+t*vec2(.16,-.08),t*2.8,2.).x);gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float f=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).x;f+=speck(p,uSeed*vec2(13.7,7.3))*.14;vec3 c=vec3(0.);float C=smoothstep(.1,.5,f);c=mix(c,vec3(.8,.1,.05),C);C=smoothstep(.55,.95,f);c=mix(c,vec3(1.,.55,.1),C);gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #ff8c1a 0%, #cc1a0d 48%, #000000 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3d02008c, 0 -1px 2px #3d02008c, 1px 0 2px #3d02008c, -1px 0 2px #3d02008c, 0 1px 3px #3d02008c",
    },
    word_shadow: "0 1px 2px #3d02008c, 0 -1px 2px #3d02008c, 1px 0 2px #3d02008c, -1px 0 2px #3d02008c, 0 1px 3px #3d02008c",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `chrome`: Polished grey folds under a hard light
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const CHROME: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "chrome",
    id: 0x11d11950801ac775,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}vec2 fbmSlope(vec2 p){return .5*(noiseSlope(p)+noiseSlope(p*2.)+noiseSlope(p*4.));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 r=u*vec2(1.5,2.55)+uSeed*vec2(13.7,7.3)*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.11,.122,.141);float C=clamp(smoothstep(.26,.66,w.x),0.,1.);c=mix(c,vec3(.663,.686,.722),C);c+=vec3(.297,.27899998,.268)*smoothstep(.4,.75,w.y)*C;float l=.05*w.x;l+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),30.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.8*exp(-b*b*6.);float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 200,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}vec2 fbmSlope(vec2 p){return .5*(noiseSlope(p)+noiseSlope(p*2.)+noiseSlope(p*4.));}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 r=u*vec2(1.5,2.55)+uSeed*vec2(13.7,7.3)*vec2(1.,1.7);vec3 w=warp(r+t*vec2(.2,0.),t*2.,1.8);vec3 c=vec3(.11,.122,.141);float C=clamp(smoothstep(.26,.66,w.x),0.,1.);c=mix(c,vec3(.663,.686,.722),C);c+=vec3(.297,.27899998,.268)*smoothstep(.4,.75,w.y)*C;vec4 s=vec4(0.);s.xyz=c;float l=.05*w.x;l+=.35*pow(max(dot(normalize(vec3(-fbmSlope(r)*vec2(.35,.595),1.)),normalize(vec3(cos(t*.8),sin(t*.8)*.6,1.1))),0.),30.);float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.8*exp(-b*b*6.);s.w=l/1.25;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);vec3 c=s.xyz;float l=s.w*1.25;float g=.5-.5*sin(dot(p,vec2(1.4482265,.6082551)));c*=1.+.07*(.286-g);l*=1.-.4*g;c+=vec3(.96,.965,.99)*l;gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #a9afb8 0%, #1c1f24 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #1c1f24e3, 0 -1px 2px #1c1f24e3, 1px 0 2px #1c1f24e3, -1px 0 2px #1c1f24e3, 0 1px 3px #1c1f24e3",
    },
    word_shadow: "0 1px 2px #1c1f24e3, 0 -1px 2px #1c1f24e3, 1px 0 2px #1c1f24e3, -1px 0 2px #1c1f24e3, 0 1px 3px #1c1f24e3",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `mono`: Smoke in black and white
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MONO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "mono",
    id: 0xb2f8259270473b57,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}float luminance(vec3 c){return dot(c,vec3(.299,.587,.114));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+o+t*vec2(.14,0.),t*2.4,2.).x);f+=speck(p,o)*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);float y=t*.11+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);c+=vec3(.961,.929,.78)*((a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);c=vec3(luminance(c));gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 98,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec4 s=vec4(0.);s.x=smoothstep(.26,.7,warp(u*vec2(.55,1.15)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.),t*2.4,2.).x);float c=t*.11+uSeed;float p=fract(c);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(c),3.1))-.5)),.52));vec2 a=exp(-d*vec2(5.,9.)-d.yx*70.);s.y=(a.x+a.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,p)-smoothstep(.05,.16,p))*1.4/2.1;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}float luminance(vec3 c){return dot(c,vec3(.299,.587,.114));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec4 s=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw);float f=s.x;f+=speck(p,uSeed*vec2(13.7,7.3))*.22;vec3 c=vec3(.098,.118,.161);float C=smoothstep(.18,.55,f);c=mix(c,vec3(.302,.604,.812),C);C=smoothstep(.58,.94,f);c=mix(c,vec3(.961,.929,.78),C);c+=vec3(.961,.929,.78)*(s.y*2.1);c=vec3(luminance(c));gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #ebebeb 0%, #898989 44%, #1e1e1e 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #1f1f1fd6, 0 -1px 2px #1f1f1fd6, 1px 0 2px #1f1f1fd6, -1px 0 2px #1f1f1fd6, 0 1px 3px #1f1f1fd6",
    },
    word_shadow: "0 1px 2px #1f1f1fd6, 0 -1px 2px #1f1f1fd6, 1px 0 2px #1f1f1fd6, -1px 0 2px #1f1f1fd6, 0 1px 3px #1f1f1fd6",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `brushed`: Brushed steel under a passing light
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const BRUSHED: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "brushed",
    id: 0xf85f9da87bd87f79,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 p=u*vec2(1.9,1.5)+uSeed*vec2(13.7,7.3)+t*vec2(.45,0.);float s=noise(vec2(p.x+.3*p.y,t*2.4*.05));float S=fbm(vec2(p.x*.12,p.y*9.));vec3 w=vec3(mix(S,s,.55),s,S);float f=smoothstep(.1,.85,w.x);vec3 c=vec3(.169,.188,.22);float C=smoothstep(0.,.5,f);c=mix(c,vec3(.482,.522,.569),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.835,.855,.878),C);float l=.05*w.x;float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.22*exp(-b*b*4.);c+=vec3(1.)*l;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "repeating-linear-gradient(#ffffff14 0 1px, #0000 1px 3px), linear-gradient(100deg, #6b7480, #c3c9d1 35%, #59616c 70%, #8b949f)",
    word_style: ::badge_runtime::WordStyle {
        color: "#111519",
        text_shadow: "0 1px 2px #f7faffa4, 0 -1px 2px #f7faffa4, 1px 0 2px #f7faffa4, -1px 0 2px #f7faffa4, 0 1px 3px #f7faffa4",
    },
    word_shadow: "0 1px 2px #1a1f26e3, 0 -1px 2px #1a1f26e3, 1px 0 2px #1a1f26e3, -1px 0 2px #1a1f26e3, 0 1px 3px #1a1f26e3",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `engraved`: Brushed brass that takes an engraving and a round sticker from your canvases
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const ENGRAVED: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "engraved",
    id: 0x8101a0ba81ee3329,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;uniform float u_depth;uniform vec3 u_spot;uniform sampler2D u_engraving;uniform sampler2D u_sticker;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}float luminance(vec3 c){return dot(c,vec3(.299,.587,.114));}vec4 straightAlpha(vec4 t){return vec4(t.xyz/max(t.w,.0001),t.w);}void colorHook(vec2 u,float a,inout vec3 c){vec2 A=u/vec2(a,1.);vec4 C=straightAlpha(texture2D(u_engraving,A));vec4 b=straightAlpha(texture2D(u_engraving,A+vec2(0.,1.5/uResolution.y)));float g=luminance(C.xyz)*C.w;float l=max(luminance(b.xyz)*b.w-g,0.);c=c*(1.-u_depth*g)+.3*u_depth*l;}float sdCircle(vec2 p,float r){return length(p)-r;}float edge(float d){return clamp(.5-d*uResolution.y,0.,1.);}void finalHook(vec2 u,float a,inout vec3 c){vec2 f=u-u_spot.xy*vec2(a,1.);vec4 A=straightAlpha(texture2D(u_sticker,.5+.5*f/u_spot.z));float p=step(.001,straightAlpha(texture2D(u_sticker,u,16.)).w+A.w);float d=sdCircle(f,u_spot.z);c*=1.-.4*p*(1.-smoothstep(0.,.1,sdCircle(f+vec2(0.,.03),u_spot.z)));c=mix(c,mix(vec3(1.),A.xyz,A.w*edge(d+.04)),p*edge(d));}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float a=uResolution.x/uResolution.y;float t=uTime;vec2 p=u*vec2(1.9,1.5)+uSeed*vec2(13.7,7.3)+t*vec2(.45,0.);float s=noise(vec2(p.x+.3*p.y,t*2.4*.05));float S=fbm(vec2(p.x*.12,p.y*9.));vec3 w=vec3(mix(S,s,.55),s,S);float f=smoothstep(.1,.85,w.x);vec3 c=vec3(.29,.204,.078);float C=smoothstep(0.,.5,f);c=mix(c,vec3(.651,.486,.196),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.91,.812,.557),C);colorHook(u,a,c);float l=.05*w.x;float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,a+3.)+1.5;l+=.22*exp(-b*b*4.);c+=vec3(1.)*l;finalHook(u,a,c);gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "repeating-linear-gradient(#ffffff14 0 1px, #0000 1px 3px), linear-gradient(100deg, #94702e, #dfc27c 35%, #7d5c24 70%, #b08a42)",
    word_style: ::badge_runtime::WordStyle {
        color: "#1f1003",
        text_shadow: "0 1px 2px #fff3e886, 0 -1px 2px #fff3e886, 1px 0 2px #fff3e886, -1px 0 2px #fff3e886, 0 1px 3px #fff3e886",
    },
    word_shadow: "0 1px 2px #2f1904e1, 0 -1px 2px #2f1904e1, 1px 0 2px #2f1904e1, -1px 0 2px #2f1904e1, 0 1px 3px #2f1904e1",
    palette_style: &[],
    params: &[
        ::badge_runtime::Param {
            name: "depth",
            uniform: "u_depth",
            width: 1,
            default: &[0.7],
        },
        ::badge_runtime::Param {
            name: "spot",
            uniform: "u_spot",
            width: 3,
            default: &[0.84, 0.5, 0.36],
        },
    ],
    textures: &["engraving", "sticker"],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: false,
};

/// `pool`: Sunlight on the floor of a swimming pool
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const POOL: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "pool",
    id: 0xbfd2e36f449a4beb,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}void main(){float t=uTime;vec2 p=(gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(1.5,2.)+uSeed*vec2(13.7,7.3)+t*vec2(.12,.04);float c=t*3.2;vec2 s=vec2(noise(p+c*.12),noise(p+7.3-c*.1));vec2 b=p+.8*s;float f=smoothstep(.1,1.,vec3(.6/(1.+14.*abs(noise(b*1.3+vec2(c*.1,3.1))-.5))+.5/(1.+12.*abs(noise(rotate(b,.8)*1.9-vec2(5.7,c*.13))-.5)),s).x);vec3 C=vec3(.016,.322,.498);float r=smoothstep(0.,.42,f);C=mix(C,vec3(.039,.624,.769),r);r=smoothstep(.42,1.,f);C=mix(C,vec3(.886,.992,1.),r);gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #e2fdff 0%, #0a9fc4 58%, #04527f 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #001e3c9d, 0 -1px 2px #001e3c9d, 1px 0 2px #001e3c9d, -1px 0 2px #001e3c9d, 0 1px 3px #001e3c9d",
    },
    word_shadow: "0 1px 2px #001e3c9d, 0 -1px 2px #001e3c9d, 1px 0 2px #001e3c9d, -1px 0 2px #001e3c9d, 0 1px 3px #001e3c9d",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `plasma`: Violet arcs of electricity
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const PLASMA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "plasma",
    id: 0x8a2abd7f48a3f955,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.7,1.3)+o+t*vec2(.25,0.);float c=t*4.5;vec2 s=vec2(noise(P+c*.12),noise(P+7.3-c*.1));vec2 b=P+1.8000001*s;float f=smoothstep(.2,1.,vec3(.6/(1.+14.*abs(noise(b*1.3+vec2(c*.1,3.1))-.5))+.5/(1.+12.*abs(noise(rotate(b,.8)*1.9-vec2(5.7,c*.13))-.5)),s).x);vec3 C=vec3(.043,.012,.125);float r=smoothstep(.05,.45,f);C=mix(C,vec3(.357,.086,.788),r);r=smoothstep(.45,.85,f);C=mix(C,vec3(.949,.42,1.),r);r=smoothstep(.85,1.,f);C=mix(C,vec3(1.),r);C+=speck(p,o)*.07;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(160deg, #0b0320 30%, #5b16c9 52%, #f26bff 58%, #3a0f86 66%, #0b0320 85%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #0d014dcf, 0 -1px 2px #0d014dcf, 1px 0 2px #0d014dcf, -1px 0 2px #0d014dcf, 0 1px 3px #0d014dcf",
    },
    word_shadow: "0 1px 2px #0d014dcf, 0 -1px 2px #0d014dcf, 1px 0 2px #0d014dcf, -1px 0 2px #0d014dcf, 0 1px 3px #0d014dcf",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `glass`: Stained glass in dark leading
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GLASS: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "glass",
    id: 0x2c66b5a16b110f58,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}void main(){float t=uTime;float c=t*1.6;vec2 b=(gl_FragCoord.xy-uOrigin)/uResolution.y*2.4+uSeed*vec2(13.7,7.3)+t*vec2(.25,0.);vec2 h=floor(b);vec3 n=vec3(9.,9.,0.);for(float y=-1.;y<=1.;y+=1.){for(float x=-1.;x<=1.;x+=1.){vec2 C=h+vec2(x,y);vec4 l=corners(C*2.);vec2 a=C+.5+.4*sin(c*.35+6.2832*l.xy)-b;float s=dot(a,a);n=s<n.x?vec3(s,n.x,l.z):vec3(n.x,min(n.y,s),n.z);}}vec3 w=vec3(sqrt(n.y)-sqrt(n.x),n.z,sqrt(n.x));float f=smoothstep(0.,.6,w.x);vec3 o=vec3(.047,.039,.078);float r=smoothstep(.01,.06,f);o=mix(o,vec3(.106,.247,.769),r);r=smoothstep(.02,.6,f);o=mix(o,vec3(.165,.647,.941),r);o+=vec3(.835,-.286,-.325)*smoothstep(.45,.75,w.y)*r;gl_FragColor=vec4(o,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "conic-gradient(at 45% 55%, #2aa5f0 16%, #0c0a14 0 18%, #ff5c9d 0 38%, #0c0a14 0 40%, #1b3fc4 0 66%, #0c0a14 0 68%, #2aa5f0 0)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #060b4d74, 0 -1px 2px #060b4d74, 1px 0 2px #060b4d74, -1px 0 2px #060b4d74, 0 1px 3px #060b4d74",
    },
    word_shadow: "0 1px 2px #060b4d74, 0 -1px 2px #060b4d74, 1px 0 2px #060b4d74, -1px 0 2px #060b4d74, 0 1px 3px #060b4d74",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `magma`: Glowing cracks between drifting plates
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MAGMA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "magma",
    id: 0xbb08f0392112535e,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.9,2.3)+o+t*vec2(.2,0.);float c=t*1.4;vec2 b=P+.11000001*sin(P.yx*3.+c*.3);vec2 h=floor(b);vec3 n=vec3(9.,9.,0.);for(float y=-1.;y<=1.;y+=1.){for(float x=-1.;x<=1.;x+=1.){vec2 C=h+vec2(x,y);vec4 l=corners(C*2.);vec2 a=C+.5+.4*sin(c*.35+6.2832*l.xy)-b;float s=dot(a,a);n=s<n.x?vec3(s,n.x,l.z):vec3(n.x,min(n.y,s),n.z);}}float f=smoothstep(0.,.6,vec3(sqrt(n.y)-sqrt(n.x),n.z,sqrt(n.x)).x);vec3 O=vec3(1.,.914,.639);float r=smoothstep(0.,.05,f);O=mix(O,vec3(1.,.416,0.),r);r=smoothstep(.04,.25,f);O=mix(O,vec3(.42,.059,.024),r);r=smoothstep(.2,.7,f);O=mix(O,vec3(.082,.031,.024),r);O+=speck(p,o)*.08;gl_FragColor=vec4(O,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "conic-gradient(at 40% 60%, #150806 8%, #ff6a00 14%, #3a0b06 20%, #150806 36%, #ff6a00 42%, #150806 50% 72%, #ff8a20 78%, #150806 86%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3c080180, 0 -1px 2px #3c080180, 1px 0 2px #3c080180, -1px 0 2px #3c080180, 0 1px 3px #3c080180",
    },
    word_shadow: "0 1px 2px #3c080180, 0 -1px 2px #3c080180, 1px 0 2px #3c080180, -1px 0 2px #3c080180, 0 1px 3px #3c080180",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `silk`: Crimson silk in a draught
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SILK: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "silk",
    id: 0x4b3fffe716f0c152,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.3,1.7)+o+t*vec2(.1,0.);float c=t*2.2;float s=noise(vec2(P.x*.7,P.y*.5)+c*.06);float f=P.y*3.4+P.x*2.6+2.*(.55*sin(P.x*1.7-P.y-c*.35)+2.2*s);float S=.5+.5*sin(f+.8*sin(f+.9));float g=1.-abs(sin(.5*f-.45));float F=smoothstep(0.,1.,vec3(.55*S+g*g*(.25+.35*s),s,S).x);vec3 C=vec3(.141,.012,.051);float r=clamp(F/.55,0.,1.);C=mix(C,vec3(.647,.051,.22),r);r=clamp((F-.55)/.32999998,0.,1.);C=mix(C,vec3(1.,.361,.498),r);r=clamp((F-.88)/.120000005,0.,1.);C=mix(C,vec3(1.,.878,.894),r);C+=speck(p.yx,o)/255.;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(35deg, #24030d 10%, #a50d38 30%, #ff7d97 40%, #24030d 58%, #a50d38 82%, #ff5c7f)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3d02078c, 0 -1px 2px #3d02078c, 1px 0 2px #3d02078c, -1px 0 2px #3d02078c, 0 1px 3px #3d02078c",
    },
    word_shadow: "0 1px 2px #3d02078c, 0 -1px 2px #3d02078c, 1px 0 2px #3d02078c, -1px 0 2px #3d02078c, 0 1px 3px #3d02078c",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `dunes`: Wind over sand at dusk
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const DUNES: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "dunes",
    id: 0x3b688bde2ca2ea20,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.1,2.3)+o+t*vec2(.2,0.);float c=t*1.6;float w=noise(P*vec2(.9,.6)+vec2(c*.05,0.));float r=fract(P.y+2.*(.13*sin(P.x*2.4+P.y*2.2+c*.15)+.4*w));float f=smoothstep(0.,1.,vec3(r*min(16.*(1.-r),1.),w,r).x);f+=speck(p,o)*.12;vec3 C=vec3(.227,.11,.271);float R=clamp(f/.5,0.,1.);C=mix(C,vec3(.722,.314,.227),R);R=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.976,.78,.494),R);gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(172deg, #3a1c45 22%, #f9c77e 25%, #b8503a 45%, #3a1c45 64%, #f9c77e 67%, #b8503a)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3a0c079b, 0 -1px 2px #3a0c079b, 1px 0 2px #3a0c079b, -1px 0 2px #3a0c079b, 0 1px 3px #3a0c079b",
    },
    word_shadow: "0 1px 2px #3a0c079b, 0 -1px 2px #3a0c079b, 1px 0 2px #3a0c079b, -1px 0 2px #3a0c079b, 0 1px 3px #3a0c079b",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `gold`: Molten gold with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GOLD: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "gold",
    id: 0x271150c9a60a22b4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 p=u*vec2(.9,1.3)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.);float c=t*2.4;float C=fbm(p+vec2(0.,c*.04));float a=.45*(p.x+p.y*.7)+2.0249999*C+c*.05;float f=smoothstep(0.,1.,vec3(abs(2.*fract(a)-1.),C,fract(a)).x);vec3 o=vec3(.18,.09,.012);float r=clamp(f/.3,0.,1.);o=mix(o,vec3(.604,.373,.047),r);r=clamp((f-.3)/.45,0.,1.);o=mix(o,vec3(.941,.725,.235),r);r=clamp((f-.75)/.25,0.,1.);o=mix(o,vec3(1.,.953,.769),r);float y=t*.17+uSeed;float P=fract(y);vec2 d=abs(u-vec2(uResolution.x/uResolution.y*(.5+.5*(hash(vec2(floor(y),3.1))-.5)),.52));vec2 A=exp(-d*vec2(5.,9.)-d.yx*70.);o+=vec3(1.,.953,.769)*((A.x+A.y+exp(-length(d)*22.))*(smoothstep(-1e-6,.05,P)-smoothstep(.05,.16,P))*1.4);gl_FragColor=vec4(o,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #fff3c4 0%, #f0b93c 25%, #9a5f0c 70%, #2e1703 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #311702da, 0 -1px 2px #311702da, 1px 0 2px #311702da, -1px 0 2px #311702da, 0 1px 3px #311702da",
    },
    word_shadow: "0 1px 2px #311702da, 0 -1px 2px #311702da, 1px 0 2px #311702da, -1px 0 2px #311702da, 0 1px 3px #311702da",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `holo`: Holographic foil
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const HOLO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "holo",
    id: 0x8fed749936e40e56,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec2 u=p/uResolution.y;float t=uTime;vec2 P=u*vec2(1.2,1.1)+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.);float c=t*2.4;float C=fbm(P+vec2(0.,c*.04));float a=.45*(P.x+P.y*.7)+.9*C+c*.05;float f=smoothstep(0.,1.,vec3(abs(2.*fract(a)-1.),C,fract(a)).x);vec3 o=vec3(.82036155,.7480818,.83403695);float r=clamp(f/.25,0.,1.);o=mix(o,vec3(.7026439,.7114868,.89149857),r);r=clamp((f-.25)/.25,0.,1.);o=mix(o,vec3(.73993397,.80564237,.9290947),r);r=clamp((f-.5)/.25,0.,1.);o=mix(o,vec3(.8554771,.9175497,.86623937),r);r=clamp((f-.75)/.25,0.,1.);o=mix(o,vec3(.96764904,.9470285,.79413974),r);o=fromCones(o);float l=0.;float b=u.x-u.y*.6-mod(t*.9+uSeed*4.,uResolution.x/uResolution.y+3.)+1.5;l+=.3*exp(-b*b*6.);float g=.5-.5*sin(dot(p,vec2(1.0294633,-.7206242)));o*=1.+.05*(.286-g);l*=1.-.4*g;o+=vec3(1.)*l;gl_FragColor=vec4(o,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(60deg, #ff7ad9, #a78bfa, #5cc8ff, #6bffc6, #fff38a)",
    word_style: ::badge_runtime::WordStyle {
        color: "#12141b",
        text_shadow: "0 1px 2px #f6f9ff15, 0 -1px 2px #f6f9ff15, 1px 0 2px #f6f9ff15, -1px 0 2px #f6f9ff15, 0 1px 3px #f6f9ff15",
    },
    word_shadow: "0 1px 2px #1b1f28e2, 0 -1px 2px #1b1f28e2, 1px 0 2px #1b1f28e2, -1px 0 2px #1b1f28e2, 0 1px 3px #1b1f28e2",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `sunset`: A soft mesh of indigo, rose and amber
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SUNSET: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "sunset",
    id: 0xa3ad30e8b838b5e3,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.,1.1)+o+t*vec2(.22,0.);float c=t*2.5;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);float f=smoothstep(0.,1.,vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s).x);vec3 C=vec3(.3417627,.37970352,.6110759);float r=clamp(f/.333,0.,1.);C=mix(C,vec3(.6341084,.5530708,.63792825),r);r=clamp((f-.333)/.334,0.,1.);C=mix(C,vec3(.7902274,.6826633,.56012803),r);r=clamp((f-.667)/.333,0.,1.);C=mix(C,vec3(.9007339,.85303533,.6841645),r);C=fromCones(C);C+=speck(p,o)*.04;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #ffc95c 0%, #ff6a4d 33%, #c2309a 67%, #3420a0 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3c060abc, 0 -1px 2px #3c060abc, 1px 0 2px #3c060abc, -1px 0 2px #3c060abc, 0 1px 3px #3c060abc",
    },
    word_shadow: "0 1px 2px #3c060abc, 0 -1px 2px #3c060abc, 1px 0 2px #3c060abc, -1px 0 2px #3c060abc, 0 1px 3px #3c060abc",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `ink`: Indigo and vermilion ink, marbled on paper
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const INK: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "ink",
    id: 0x3cf47209d96a2f21,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}void main(){float t=uTime;vec2 p=(gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.6,.9)+uSeed*vec2(13.7,7.3)+t*vec2(.07,0.);float c=t*1.2;float C=fbm(p+vec2(0.,c*.04));float a=.45*(p.x+p.y*.7)+3.1499999*C+c*.05;float f=smoothstep(0.,1.,vec3(abs(2.*fract(a)-1.),C,fract(a)).x);vec3 o=vec3(.847,.271,.184);float r=smoothstep(.02,.07,f);o=mix(o,vec3(.937,.902,.824),r);r=smoothstep(.16,.28,f);o=mix(o,vec3(.078,.125,.29),r);r=smoothstep(.5,.62,f);o=mix(o,vec3(.937,.902,.824),r);r=smoothstep(.7,.82,f);o=mix(o,vec3(.078,.125,.29),r);gl_FragColor=vec4(o,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(70% 130% at 15% 90%, #d8452f 22%, #efe6d2 24% 34%, #14204a 36% 58%, #efe6d2 60% 70%, #14204a 72%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #281a26ca, 0 -1px 2px #281a26ca, 1px 0 2px #281a26ca, -1px 0 2px #281a26ca, 0 1px 3px #281a26ca",
    },
    word_shadow: "0 1px 2px #281a26ca, 0 -1px 2px #281a26ca, 1px 0 2px #281a26ca, -1px 0 2px #281a26ca, 0 1px 3px #281a26ca",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `topo`: Lime height lines on a dark map
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const TOPO: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "topo",
    id: 0x76519229c97a820f,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec2 noiseSlope(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);return 6.*f*(1.-f)*mix(C.yz-C.x,C.w-C.zy,u.yx);}float edge(float d){return clamp(.5-d*uResolution.y,0.,1.);}void main(){float t=uTime;vec2 p=(gl_FragCoord.xy-uOrigin)/uResolution.y*1.1+uSeed*vec2(13.7,7.3)+t*vec2(.14,0.);float c=t*2.4;vec2 b=p+.16*sin(p.yx*2.1+c*.2);float h=noise(b)+.25*(b.x+b.y);float r=noise(b*.7+4.4);float f=smoothstep(0.,1.,vec3(mix(.4*r,1.,edge(abs(fract(h*6.+c*.12)-.5)/(length((noiseSlope(b)+.25)*1.1)*6.+.05)-.016)),r,fract(h)).x);vec3 C=vec3(.012,.078,.059);float R=smoothstep(0.,.4,f);C=mix(C,vec3(.051,.29,.208),R);R=smoothstep(.4,1.,f);C=mix(C,vec3(.725,.969,.486),R);gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "repeating-radial-gradient(at 25% 120%, #082c20 0 5px, #b9f77c 6px, #082c20 7px)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #03230980, 0 -1px 2px #03230980, 1px 0 2px #03230980, -1px 0 2px #03230980, 0 1px 3px #03230980",
    },
    word_shadow: "0 1px 2px #03230980, 0 -1px 2px #03230980, 1px 0 2px #03230980, -1px 0 2px #03230980, 0 1px 3px #03230980",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `halftone`: A printed dot screen, swelling in magenta and yellow
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const HALFTONE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "halftone",
    id: 0x5c51711433731673,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}float edge(float d){return clamp(.5-d*uResolution.y,0.,1.);}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 o=fract(rotate(u,.7854)*7.)-.5;vec2 c=u*vec2(1.4,1.6)+uSeed*vec2(13.7,7.3)+t*vec2(.5,0.)-rotate(o,-.7854)/7.*vec2(1.4,1.6);float T=noise(c+.24*sin(c.yx*2.+t*2.4*.3));float f=smoothstep(0.,1.,vec3(edge((length(o)-.1-.45*T)/7.)*(.45+.55*T),T,length(o)).x);vec3 C=vec3(.11,.043,.231);float r=smoothstep(0.,.55,f);C=mix(C,vec3(1.,.18,.533),r);r=smoothstep(.7,1.,f);C=mix(C,vec3(1.,.882,.302),r);gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(#ff2e88 35%, #1c0b3b 55%) 0 0 / 5px 5px",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #3b0715ce, 0 -1px 2px #3b0715ce, 1px 0 2px #3b0715ce, -1px 0 2px #3b0715ce, 0 1px 3px #3b0715ce",
    },
    word_shadow: "0 1px 2px #3b0715ce, 0 -1px 2px #3b0715ce, 1px 0 2px #3b0715ce, -1px 0 2px #3b0715ce, 0 1px 3px #3b0715ce",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `nebula`: Gas clouds behind twinkling stars
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const NEBULA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "nebula",
    id: 0x2a4dfbd619fcc86a,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}float edge(float d){return clamp(.5-d*uResolution.y,0.,1.);}void finalHook(vec2 u,float t,vec2 o,inout vec3 c){vec2 s=rotate(u+o+vec2(t*.05,0.),.5)*3.5;float l=pow(hash(floor(s)),3.);vec2 S=.2+.6*vec2(hash(floor(s)+5.),hash(floor(s)+17.));float a=length(fract(s)-S);c+=l*(edge((a-.06)/3.5)+max(.6-3.*a,0.))*(.75+.25*sin(t*2.+l*40.));}void main(){vec2 u=(gl_FragCoord.xy-uOrigin)/uResolution.y;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec3 w=warp(u*vec2(1.1,1.4)+o+t*vec2(.2,0.),t*2.,1.2);float f=smoothstep(.2,.75,w.x);vec3 c=vec3(.02,.012,.059);float C=smoothstep(0.,.5,f);c=mix(c,vec3(.204,.102,.549),C);C=smoothstep(.5,1.,f);c=mix(c,vec3(.878,.282,.624),C);c+=vec3(.039,.647,.788)*(smoothstep(.45,.75,w.y)*.5);finalHook(u,t,o,c);gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(60% 110% at 30% 35%, #b03c99, #341a8c 55%, #0d0728)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #0d044da9, 0 -1px 2px #0d044da9, 1px 0 2px #0d044da9, -1px 0 2px #0d044da9, 0 1px 3px #0d044da9",
    },
    word_shadow: "0 1px 2px #0d044da9, 0 -1px 2px #0d044da9, 1px 0 2px #0d044da9, -1px 0 2px #0d044da9, 0 1px 3px #0d044da9",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: false,
};

/// `graphite`: Slow folds of charcoal
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const GRAPHITE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "graphite",
    id: 0x75a4b22f4a7debfd,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.8,1.1)+o+t*vec2(.1,0.);float c=t*1.5;float s=noise(vec2(P.x*.7,P.y*.5)+c*.06);float f=P.y*3.4+P.x*2.6+1.8*(.55*sin(P.x*1.7-P.y-c*.35)+2.2*s);float S=.5+.5*sin(f+.8*sin(f+.9));float g=1.-abs(sin(.5*f-.45));float F=smoothstep(0.,1.,vec3(.55*S+g*g*(.25+.35*s),s,S).x);vec3 C=vec3(.082,.09,.11);float r=clamp(F/.5,0.,1.);C=mix(C,vec3(.137,.153,.184),r);r=clamp((F-.5)/.5,0.,1.);C=mix(C,vec3(.255,.282,.333),r);C+=speck(p.yx,o)/255.;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #414855 0%, #23272f 50%, #15171c 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #161e3315, 0 -1px 2px #161e3315, 1px 0 2px #161e3315, -1px 0 2px #161e3315, 0 1px 3px #161e3315",
    },
    word_shadow: "0 1px 2px #161e3315, 0 -1px 2px #161e3315, 1px 0 2px #161e3315, -1px 0 2px #161e3315, 0 1px 3px #161e3315",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `midnight`: Indigo and teal, deep in the dark
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MIDNIGHT: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "midnight",
    id: 0x2ad6ba1edff93d1e,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.75,.9)+o+t*vec2(.1,0.);float c=t*1.8;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.16868207,.18301407,.2527138);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.23787427,.26440522,.38528877),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.3489571,.38454825,.5718879),r);C=fromCones(C);C+=vec3(.043,.373,.451)*(smoothstep(.45,.95,w.y)*.4);C+=speck(p,o)*.025;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #2f3190 0%, #141c52 50%, #0a0e2a 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #01054d15, 0 -1px 2px #01054d15, 1px 0 2px #01054d15, -1px 0 2px #01054d15, 0 1px 3px #01054d15",
    },
    word_shadow: "0 1px 2px #01054d15, 0 -1px 2px #01054d15, 1px 0 2px #01054d15, -1px 0 2px #01054d15, 0 1px 3px #01054d15",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `forest`: Haze among dark firs
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const FOREST: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "forest",
    id: 0x5e3575f31b457432,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.2,.72,warp(p/uResolution.y*vec2(.6,1.)+o+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.027,.106,.082);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.055,.204,.161),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.145,.376,.314),C);c+=speck(p,o)*.02;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 56,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){float t=uTime;float f=smoothstep(.2,.72,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.6,1.)+uSeed*vec2(13.7,7.3)+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.027,.106,.082);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.055,.204,.161),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.145,.376,.314),C);vec4 s=vec4(0.);s.xyz=c;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz;c+=speck(p,uSeed*vec2(13.7,7.3))*.02;gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #256050 0%, #0e3429 50%, #071b15 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #01231215, 0 -1px 2px #01231215, 1px 0 2px #01231215, -1px 0 2px #01231215, 0 1px 3px #01231215",
    },
    word_shadow: "0 1px 2px #01231215, 0 -1px 2px #01231215, 1px 0 2px #01231215, -1px 0 2px #01231215, 0 1px 3px #01231215",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `mist`: Pale blue morning air
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MIST: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "mist",
    id: 0x0c7ea50e72b8d471,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.2,.72,warp(p/uResolution.y*vec2(.9,1.3)+o+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.69,.776,.925);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.867,.906,.98),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.992,.996,1.),C);c+=speck(p,o)*.015;gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::Some(::badge_runtime::CoarsePasses {
        rows: 73,
        first: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}float fbm(vec2 p){return .5*noise(p)+.25*noise(p*2.)+.125*noise(p*4.);}vec3 warp(vec2 p,float t,float s){vec2 f=vec2(fbm(p+vec2(0.,t*.07)),fbm(p+vec2(5.2,1.3)-t*.05));vec2 b=p+s*f;vec2 S=vec2(fbm(b+vec2(1.7,9.2)+t*.04),fbm(b+vec2(8.3,2.8)-t*.03));return vec3(fbm(p+s*S),f);}void main(){float t=uTime;float f=smoothstep(.2,.72,warp((gl_FragCoord.xy-uOrigin)/uResolution.y*vec2(.9,1.3)+uSeed*vec2(13.7,7.3)+t*vec2(.12,0.),t*1.8,1.6).x);vec3 c=vec3(.69,.776,.925);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.867,.906,.98),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.992,.996,1.),C);vec4 s=vec4(0.);s.xyz=c;gl_FragColor=s;}",
        second: "precision highp float;uniform vec2 uOrigin;uniform float uSeed;uniform vec4 uCoarseMap;uniform sampler2D uCoarse;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}void main(){vec2 p=gl_FragCoord.xy-uOrigin;vec3 c=texture2D(uCoarse,p*uCoarseMap.xy+uCoarseMap.zw).xyz;c+=speck(p,uSeed*vec2(13.7,7.3))*.015;gl_FragColor=vec4(c,1.);}",
    }),
    fallback: "radial-gradient(95% 120% at 25% 25%, #fdfeff 0%, #dde7fa 50%, #b0c6ec 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#12141a",
        text_shadow: "0 1px 2px #f7faff15, 0 -1px 2px #f7faff15, 1px 0 2px #f7faff15, -1px 0 2px #f7faff15, 0 1px 3px #f7faff15",
    },
    word_shadow: "0 1px 2px #1b1f27e3, 0 -1px 2px #1b1f27e3, 1px 0 2px #1b1f27e3, -1px 0 2px #1b1f27e3, 0 1px 3px #1b1f27e3",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `pearl`: Rose, lilac and mint on white
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const PEARL: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "pearl",
    id: 0xd4c84f6b09774338,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(1.2,1.3)+o+t*vec2(.12,0.);float c=t*2.;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.9353137,.9105276,.887114);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.93324053,.9297271,.9646189),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.87251043,.8893498,.9571962),r);C=fromCones(C);C+=vec3(.016000032,.11399996,-.08200002)*smoothstep(.35,.85,w.y)*r;C+=speck(p.yx,o)/255.;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #c9d9ff 0%, #efe2fb 50%, #ffd9d4 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#151418",
        text_shadow: "0 1px 2px #fcfaff15, 0 -1px 2px #fcfaff15, 1px 0 2px #fcfaff15, -1px 0 2px #fcfaff15, 0 1px 3px #fcfaff15",
    },
    word_shadow: "0 1px 2px #201e24d7, 0 -1px 2px #201e24d7, 1px 0 2px #201e24d7, -1px 0 2px #201e24d7, 0 1px 3px #201e24d7",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `cream`: Warm ivory cloth
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const CREAM: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "cream",
    id: 0x3740110fc7b2a651,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.8,1.1)+o+t*vec2(.1,0.);float c=t*1.5;float s=noise(vec2(P.x*.7,P.y*.5)+c*.06);float f=P.y*3.4+P.x*2.6+1.8*(.55*sin(P.x*1.7-P.y-c*.35)+2.2*s);float S=.5+.5*sin(f+.8*sin(f+.9));float g=1.-abs(sin(.5*f-.45));float F=smoothstep(0.,1.,vec3(.55*S+g*g*(.25+.35*s),s,S).x);vec3 C=vec3(.902,.843,.753);float r=clamp(F/.5,0.,1.);C=mix(C,vec3(.965,.933,.878),r);r=clamp((F-.5)/.5,0.,1.);C=mix(C,vec3(1.,.992,.973),r);C+=speck(p.yx,o)/255.;gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #fffdf8 0%, #f6eee0 50%, #e6d7c0 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#171410",
        text_shadow: "0 1px 2px #fffcf815, 0 -1px 2px #fffcf815, 1px 0 2px #fffcf815, -1px 0 2px #fffcf815, 0 1px 3px #fffcf815",
    },
    word_shadow: "0 1px 2px #221e19e1, 0 -1px 2px #221e19e1, 1px 0 2px #221e19e1, -1px 0 2px #221e19e1, 0 1px 3px #221e19e1",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: false,
    is_endless: true,
};

/// `storm`: Lightning far off in a night sky, which wakes under the pointer
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const STORM: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "storm",
    id: 0xe78aa66c3d36c51d,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;uniform float uHover;uniform vec2 uPointer;uniform float uOverflow;uniform float uLead0;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}vec2 rotate(vec2 p,float a){float c=cos(a);float s=sin(a);return vec2(c*p.x-s*p.y,s*p.x+c*p.y);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime*mix(1.,2.5,uHover)+uLead0;vec2 o=uSeed*vec2(13.7,7.3);vec2 P=p/uResolution.y*vec2(.75,.9)+o+t*vec2(.1,0.);float c=t*1.8;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);vec3 w=vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s);float f=smoothstep(.1,.9,w.x);vec3 C=vec3(.16868207,.18301407,.2527138);float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.23787427,.26440522,.38528877),r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.3489571,.38454825,.5718879),r);C=fromCones(C);C+=vec3(.043,.373,.451)*(smoothstep(.45,.95,w.y)*.4);C+=speck(p,o)*.025;vec2 i=gl_FragCoord.xy-uOrigin;float T=uTime*mix(1.,2.5,uHover)+uLead0;vec2 a=i/uResolution.y*vec2(.5,.8)+uSeed*vec2(13.7,7.3)+T*vec2(.08,0.);float h=T*2.2;vec2 S=vec2(noise(a+h*.12),noise(a+7.3-h*.1));vec2 B=a+1.6*S;float F=smoothstep(.1,1.,vec3(.6/(1.+14.*abs(noise(B*1.3+vec2(h*.1,3.1))-.5))+.5/(1.+12.*abs(noise(rotate(B,.8)*1.9-vec2(5.7,h*.13))-.5)),S).x);vec3 O=vec3(0.);float R=smoothstep(.1,.75,F);O=mix(O,vec3(.176,.184,.62),R);R=smoothstep(.7,1.,F);O=mix(O,vec3(.576,.643,1.),R);vec2 I=vec2(uResolution.x/uResolution.y,1.+uOverflow);vec2 A=vec2(.9396926,.34202015);C=clamp(C,0.,1.);O=clamp(O,0.,1.);C=mix(C,C+O-C*O,.5*smoothstep(.25,1.,.5+dot(i/uResolution.y-.5*I,A)/dot(I,abs(A))));vec2 W=p/uResolution.y-uPointer;C+=(.3+C)*(uHover*.3*exp(-3.*dot(W,W)));gl_FragColor=vec4(C,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(45deg, #272c7f 10%, #2d4aa7 30%, #244a99 50%, #193a78 70%, #1a2b6b 90%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #02054d46, 0 -1px 2px #02054d46, 1px 0 2px #02054d46, -1px 0 2px #02054d46, 0 1px 3px #02054d46",
    },
    word_shadow: "0 1px 2px #02054d46, 0 -1px 2px #02054d46, 1px 0 2px #02054d46, -1px 0 2px #02054d46, 0 1px 3px #02054d46",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::Some(
        ::badge_runtime::Motion::new(
            true,
            &[
                ::badge_runtime::Lead {
                    uniform: "uLead0",
                    factors: &[],
                    hover: ::badge_runtime::Quickening::Fixed(2.5f32),
                },
            ],
        ),
    ),
    is_translucent: false,
    is_endless: true,
};

/// `iris`: Violet with a glow of blue and pink, which catches a light under the pointer
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const IRIS: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "iris",
    id: 0xdb699d56a04c47f4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;uniform float uHover;uniform vec2 uPointer;uniform float uOverflow;uniform float uLead0;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 meshField(vec2 p,float c,float s){vec2 b=p+s*.15*sin(p.yx*2.3+c*vec2(.25,-.2));float S=.5+.5*sin(b.x*2.4+b.y*1.6);return vec3(mix(noise(b+vec2(0.,c*.05)),S,.45),noise(b+vec2(9.1-c*.06,4.7)),S);}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime*mix(1.,2.,uHover)+uLead0;vec2 o=uSeed*vec2(13.7,7.3);float f=smoothstep(.1,.9,meshField(p/uResolution.y*vec2(.8,.9)+o+t*vec2(.14,0.),t*2.2,3.).x);vec3 c=vec3(.34808028,.39709136,.65419877);float C=clamp(f/.5,0.,1.);c=mix(c,vec3(.4582654,.5063187,.80748004),C);C=clamp((f-.5)/.5,0.,1.);c=mix(c,vec3(.5331251,.55235577,.83388704),C);c=fromCones(c);c+=speck(p.yx,o)/255.;vec2 P=gl_FragCoord.xy-uOrigin;float T=uTime*mix(1.,2.,uHover)+uLead0;vec3 O=vec3(.6089328,.6835636,.8627568);O=mix(O,vec3(.7914417,.72052944,.8067187),smoothstep(0.,1.,smoothstep(0.,1.,meshField(P/uResolution.y*vec2(.5,.6)+uSeed*vec2(13.7,7.3)+T*vec2(-.2,0.),T*3.,2.).x)));O=fromCones(O);vec2 s=vec2(uResolution.x/uResolution.y,1.+uOverflow);vec2 a=vec2(.3420202,-.9396926);c=clamp(c,0.,1.);O=clamp(O,0.,1.);c=mix(c,c+O-c*O,.5*smoothstep(.35,1.,.5+dot(P/uResolution.y-.5*s,a)/dot(s,abs(a))));vec2 A=p/uResolution.y-uPointer;c+=(.3+c)*(uHover*.3*exp(-3.*dot(A,A)));gl_FragColor=vec4(c,1.);}",
    coarse: ::core::option::Option::None,
    fallback: "linear-gradient(0deg, #9558f1 10%, #814bed 30%, #6e41ea 50%, #613bea 70%, #5a38e9 90%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #06024d6c, 0 -1px 2px #06024d6c, 1px 0 2px #06024d6c, -1px 0 2px #06024d6c, 0 1px 3px #06024d6c",
    },
    word_shadow: "0 1px 2px #06024d6c, 0 -1px 2px #06024d6c, 1px 0 2px #06024d6c, -1px 0 2px #06024d6c, 0 1px 3px #06024d6c",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::Some(
        ::badge_runtime::Motion::new(
            true,
            &[
                ::badge_runtime::Lead {
                    uniform: "uLead0",
                    factors: &[],
                    hover: ::badge_runtime::Quickening::Fixed(2f32),
                },
            ],
        ),
    ),
    is_translucent: false,
    is_endless: true,
};

/// `veil`: A wash of blue and violet that lets any page show through
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const VEIL: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "veil",
    id: 0x130324ba50f6e8c5,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 p){vec2 q=fract(p*vec2(.7548777,.5698403))+vec2(1.25,2.5);float s=q.x*q.y;q+=fract(s*s*32.);return fract(q.x*q.y*8.);}float speck(vec2 p,vec2 o){return hash(floor(p)+floor(o*100.))-.5;}vec4 corners(vec2 c){vec2 w=c*.015625;vec4 C=fract(vec4(w,w+.015625))+vec2(2.1064453,2.4492188).xyxy;C*=C;return fract((C.xz*64.).xyxy*C.yyww);}float noise(vec2 p){vec2 c=floor(p);vec2 f=p-c;vec2 u=f*f*(3.-2.*f);vec4 C=corners(c);vec2 r=mix(C.xz,C.yw,u.x);return mix(r.x,r.y,u.y);}vec3 toSrgb(vec3 l){return mix(l*12.92,1.055*pow(max(l,.003),vec3(1./2.4))-.055,step(.0031308,l));}vec3 fromCones(vec3 c){mat3 l=mat3(4.0767417,-1.268438,-.0041961,-3.3077116,2.6097574,-.7034186,.2309699,-.3413194,1.7076147);return toSrgb(l*(c*c*c));}void main(){vec2 p=gl_FragCoord.xy-uOrigin;float t=uTime;vec2 o=uSeed*vec2(13.7,7.3);float a=1.;vec2 P=p/uResolution.y*vec2(.9,1.)+o+t*vec2(.12,0.);float c=t*2.;vec2 b=P+.45000002*sin(P.yx*2.3+c*vec2(.25,-.2));float s=.5+.5*sin(b.x*2.4+b.y*1.6);float f=smoothstep(0.,1.,vec3(mix(noise(b+vec2(0.,c*.05)),s,.45),noise(b+vec2(9.1-c*.06,4.7)),s).x);vec3 C=vec3(.27139148,.30214795,.35993335);float O=.4;float r=clamp(f/.5,0.,1.);C=mix(C,vec3(.108532414,.11638018,.1568895),r);O=mix(O,.18,r);r=clamp((f-.5)/.5,0.,1.);C=mix(C,vec3(.26894912,.25558716,.34709355),r);O=mix(O,.4,r);C=C/max(O,1e-6);a=a*O;C=fromCones(C);C+=speck(p.yx,o)/255.;gl_FragColor=vec4(clamp(C,0.,1.)*a,a);}",
    coarse: ::core::option::Option::None,
    fallback: "radial-gradient(95% 120% at 25% 25%, #c04cf766 0%, #6d7cf82e 50%, #22b8f866 100%)",
    word_style: ::badge_runtime::WordStyle {
        color: "#ffffff",
        text_shadow: "0 1px 2px #0f0c4dd3, 0 -1px 2px #0f0c4dd3, 1px 0 2px #0f0c4dd3, -1px 0 2px #0f0c4dd3, 0 1px 3px #0f0c4dd3",
    },
    word_shadow: "0 1px 2px #0f0c4dd3, 0 -1px 2px #0f0c4dd3, 1px 0 2px #0f0c4dd3, -1px 0 2px #0f0c4dd3, 0 1px 3px #0f0c4dd3",
    palette_style: &[],
    params: &[],
    textures: &[],
    repeated: &[],
    motion: ::core::option::Option::None,
    is_translucent: true,
    is_endless: true,
};

#[rustfmt::skip]
#[allow(dead_code)]
impl BadgePreset {
    /// In the order of the presets file.
    pub const ALL: [Self; 31] = [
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
        Self::Graphite,
        Self::Midnight,
        Self::Forest,
        Self::Mist,
        Self::Pearl,
        Self::Cream,
        Self::Storm,
        Self::Iris,
        Self::Veil,
    ];
    /// Its shader, fallback and word style.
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
            Self::Graphite => &GRAPHITE,
            Self::Midnight => &MIDNIGHT,
            Self::Forest => &FOREST,
            Self::Mist => &MIST,
            Self::Pearl => &PEARL,
            Self::Cream => &CREAM,
            Self::Storm => &STORM,
            Self::Iris => &IRIS,
            Self::Veil => &VEIL,
        }
    }
}

::badge_runtime::registry_traits!(BadgePreset);
