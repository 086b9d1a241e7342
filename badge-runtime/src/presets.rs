// Generated: edit the presets and run `badgekit gen`. badgekit checksum 9c8beee1305a172f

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
}

/// `smoke`: Cream smoke on navy, stippled, with a glint
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const SMOKE: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "smoke",
    id: 0xc26e58aeab7e32e4,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(.55,1.15)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;vec3 m=warp(g,h,2.);i=m.x;j=smoothstep(.26,.7,i);j+=speck(a,e)*.22;l=vec3(.098,.118,.161);k=smoothstep(.18,.55,j);l=mix(l,vec3(.302,.604,.812),k);k=smoothstep(.58,.94,j);l=mix(l,vec3(.961,.929,.78),k);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);gl_FragColor=vec4(l,1.);}",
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
    id: 0x841918f572667a9d,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;float l;float m;vec3 n;f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);g=f+d*vec2(.2,0.);h=d*2.;vec3 o=warp(g,h,1.8);i=o.x;j=o.y;k=smoothstep(.42,.72,i);n=vec3(.063,.337,.557);l=clamp((k-0.)/1.,0.,1.);n=mix(n,vec3(.69,.6,.82),l);float p=smoothstep(.4,.75,j)*1.;n+=(vec3(.96,.965,.99)-vec3(.69,.6,.82))*p*l;float q=.4+.16*sin(b.x*1.3+.9+uSeed*6.);q+=.12*(fbm(vec2(b.x*1.4+e.x,d*.05))-.5);float r=smoothstep(-.03,.03,q-b.y);float s=fbm(b*vec2(1.2,2.2)+e+vec2(d*.02,0.));n=mix(n,mix(vec3(.063,.157,.047),vec3(.38,.56,.2),smoothstep(.3,.62,s)),r);m=r*s;float t=.05*(i+m);vec3 u=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 v=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));t+=.35*pow(max(dot(u,v),0.),12.);float w=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;t+=.45*exp(-w*w*6.);float x=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));n*=1.+.07*(.286-x);t*=1.-.4*x;n+=vec3(.96,.965,.99)*t;gl_FragColor=vec4(n,1.);}",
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
    id: 0x1e50129929de608d,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;float k;vec3 l;e=b*vec2(1.4,2.)+d*1.;f=e+c*vec2(.16,-.08);g=c*2.8;vec3 m=warp(f,g,2.);h=m.x;i=m.y;j=smoothstep(.36,.64,h);l=vec3(.047,.11,.42);k=smoothstep(.1,.5,j);l=mix(l,vec3(.133,.29,.88),k);k=smoothstep(.55,.95,j);l=mix(l,vec3(.31,.62,1.),k);float n=smoothstep(.55,.85,i)*.45;l+=vec3(.2,.1,.45)*n;l+=speck(a,d)*.14;gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(120% 100% at 70% 70%, #4f9eff 0%, #224ae0 45%, #0c1c6b 100%)",
    word_shadow: "0 1px 3px #0006, 0 -1px 3px #0006, 1px 0 3px #0006, -1px 0 3px #0006, 0 0 2px #0006",
    params: &[],
    textures: &[],
};

/// `aurora`: Teal and violet curtains on a night sky
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const AURORA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "aurora",
    id: 0x47b04a913057e6ad,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(.8,2.5)+d*1.;f=e+c*vec2(.14,0.);g=c*2.4;vec3 l=warp(f,g,2.);h=l.x;i=smoothstep(.26,.7,h);i+=speck(a,d)*.22;k=vec3(.098,.118,.161);j=smoothstep(.18,.55,i);k=mix(k,vec3(.1,.8,.6),j);j=smoothstep(.58,.94,i);k=mix(k,vec3(.6,.3,.9),j);gl_FragColor=vec4(k,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #994de6 0%, #1acc99 44%, #191e29 100%)",
    word_shadow: "0 1px 3px #0006, 0 -1px 3px #0006, 1px 0 3px #0006, -1px 0 3px #0006, 0 0 2px #0006",
    params: &[],
    textures: &[],
};

/// `lava`: Red and orange seams in black rock
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const LAVA: ::badge_runtime::Preset = ::badge_runtime::Preset {
    name: "lava",
    id: 0x5ad8991ae9810148,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uTime;vec2 d=uSeed*vec2(13.7,7.3);vec2 e;vec2 f;float g;float h;float i;float j;vec3 k;e=b*vec2(1.4,2.)+d*1.;f=e+c*vec2(.16,-.08);g=c*2.8;vec3 l=warp(f,g,2.);h=l.x;i=smoothstep(.36,.64,h);i+=speck(a,d)*.14;k=vec3(0.,0.,0.);j=smoothstep(.1,.5,i);k=mix(k,vec3(.8,.1,.05),j);j=smoothstep(.55,.95,i);k=mix(k,vec3(1.,.55,.1),j);gl_FragColor=vec4(k,1.);}",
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
    id: 0x3cb7c1e605fba925,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}vec2 noiseSlope(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);return 6.*c*(1.-c)*mix(e.yz-e.x,e.w-e.zy,d.yx);}vec2 fbmSlope(vec2 a){return .5*(noiseSlope(a)+noiseSlope(a*2.)+noiseSlope(a*4.));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;float l;vec3 m;f=b*vec2(1.5,2.55)+e*vec2(1.,1.7);g=f+d*vec2(.2,0.);h=d*2.;vec3 n=warp(g,h,1.8);i=n.x;j=n.y;k=smoothstep(.26,.66,i);m=vec3(.11,.122,.141);l=clamp((k-0.)/1.,0.,1.);m=mix(m,vec3(.663,.686,.722),l);float o=smoothstep(.4,.75,j)*1.;m+=(vec3(.96,.965,.99)-vec3(.663,.686,.722))*o*l;float p=.05*i;vec3 q=normalize(vec3(-fbmSlope(f)*vec2(.35,.595),1.));vec3 r=normalize(vec3(cos(d*.8),sin(d*.8)*.6,1.1));p+=.35*pow(max(dot(q,r),0.),30.);float s=b.x-b.y*.6-mod(d*.9+uSeed*4.,c+3.)+3.*.5;p+=.8*exp(-s*s*6.);float t=.5-.5*sin(dot(a,normalize(vec2(1.,.42))*6.2831/4.));m*=1.+.07*(.286-t);p*=1.-.4*t;m+=vec3(.96,.965,.99)*p;gl_FragColor=vec4(m,1.);}",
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
    id: 0xb323b018e185cfb2,
    glsl: "precision highp float;uniform vec2 uResolution;uniform vec2 uOrigin;uniform float uTime;uniform float uSeed;float hash(vec2 a){vec2 b=fract(a*vec2(.7548777,.5698403))+vec2(1.25,2.5);float c=b.x*b.y;b+=fract(c*c*32.);return fract(b.x*b.y*8.);}float speck(vec2 a,vec2 b){return hash(a+floor(b*100.))-.5;}vec4 corners(vec2 a){vec2 b=a*.015625;vec4 c=fract(vec4(b,b+.015625))+vec2(2.178711,2.6503906).xyxy;c*=c;return fract((c.xz*64.).xyxy*c.yyww);}float noise(vec2 a){vec2 b=floor(a);vec2 c=a-b;vec2 d=c*c*(3.-2.*c);vec4 e=corners(b);vec2 f=mix(e.xz,e.yw,d.x);return mix(f.x,f.y,d.y);}float fbm(vec2 a){return .5*noise(a)+.25*noise(a*2.)+.125*noise(a*4.);}vec3 warp(vec2 a,float b,float c){vec2 d=vec2(fbm(a+vec2(0.,b*.07)),fbm(a+vec2(5.2,1.3)-b*.05));vec2 e=a+c*d;vec2 f=vec2(fbm(e+vec2(1.7,9.2)+b*.04),fbm(e+vec2(8.3,2.8)-b*.03));return vec3(fbm(a+c*f),d);}float luminance(vec3 a){return dot(a,vec3(.299,.587,.114));}void main(){vec2 a=gl_FragCoord.xy-uOrigin;vec2 b=a/uResolution.y;float c=uResolution.x/uResolution.y;float d=uTime;vec2 e=uSeed*vec2(13.7,7.3);vec2 f;vec2 g;float h;float i;float j;float k;vec3 l;f=b*vec2(.55,1.15)+e*1.;g=f+d*vec2(.14,0.);h=d*2.4;vec3 m=warp(g,h,2.);i=m.x;j=smoothstep(.26,.7,i);j+=speck(a,e)*.22;l=vec3(.098,.118,.161);k=smoothstep(.18,.55,j);l=mix(l,vec3(.302,.604,.812),k);k=smoothstep(.58,.94,j);l=mix(l,vec3(.961,.929,.78),k);float n=d*.11+uSeed;float o=fract(n);float p=smoothstep(0.,.05+1e-6,o)-smoothstep(.05,.16,o);vec2 q=abs(b-vec2(c*(.5+.5*(hash(vec2(floor(n),3.1))-.5)),.52));vec2 r=exp(-q*vec2(5.,9.)-q.yx*70.);l+=vec3(.961,.929,.78)*((r.x+r.y+exp(-length(q)*22.))*p*1.4);l=vec3(luminance(l));gl_FragColor=vec4(l,1.);}",
    fallback: "radial-gradient(95% 120% at 25% 25%, #ebebeb 0%, #898989 44%, #1e1e1e 100%)",
    word_shadow: "0 1px 3px #000b, 0 -1px 3px #000b, 1px 0 3px #000b, -1px 0 3px #000b, 0 0 2px #000b",
    params: &[],
    textures: &[],
};

#[rustfmt::skip]
#[allow(dead_code)]
impl BadgePreset {
    /// In the order of the presets file.
    pub const ALL: [Self; 7] = [
        Self::Smoke,
        Self::Satin,
        Self::Blur,
        Self::Aurora,
        Self::Lava,
        Self::Chrome,
        Self::Mono,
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
        }
    }
}

::badge_runtime::registry_traits!(BadgePreset);
