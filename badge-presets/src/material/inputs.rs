//! The params and textures of a preset and its layers, in which each name is one input.

use super::interface::{Interface, Param};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::spec::options::Kind;
use crate::spec::{ParamType, Spec};
use crate::{key, limits};

/// A param, and where it was declared.
struct Claim<'a> {
    param: Param,
    span: Option<&'a Span>,
    /// The preset's own declaration gives the default for its layers too.
    has_last_word: bool,
}

pub(super) fn gathered(spec: &Spec) -> Result<Interface, Diagnostic> {
    let (mut claims, mut interface) = (Vec::<Claim<'_>>::new(), Interface::default());
    for (index, each) in spec.with_layers().into_iter().enumerate() {
        for claim in claims_of(each, index == 0) {
            let uniform = Interface::uniform_name(&claim.param.name);
            match claims.iter().find(|earlier| Interface::uniform_name(&earlier.param.name) == uniform) {
                Some(earlier) => agree(earlier, &claim)?,
                None => claims.push(claim),
            }
        }
        let mask = each.options.mask.texture.iter().filter(|_| each.options.mask.on).map(|name| &*name.0);
        for name in each.textures.iter().map(|texture| &*texture.name).chain(mask) {
            interface.textures.extend((!interface.textures.iter().any(|known| known == name)).then(|| name.into()));
        }
    }
    let is_texture = |claim: &&Claim<'_>| interface.textures.contains(&claim.param.name.replace('.', "_"));
    if let Some(both) = claims.iter().find(is_texture) {
        let fault =
            Diagnostic::unplaced(format!("`{}` is both a param and a texture", both.param.name), "rename one of them");
        return Err(Diagnostic { span: both.span.cloned(), ..fault });
    }
    interface.params = claims.into_iter().map(|claim| claim.param).collect();
    interface.params.sort_by_key(|param| param.length.is_none());
    fit_webgl1(&interface).map(|()| interface)
}

pub(super) fn fit_webgl1(interface: &Interface) -> Result<(), Diagnostic> {
    let params: usize = interface.params.iter().map(|param| param.length.unwrap_or(1)).sum();
    let (vectors, textures) = (params + interface.driven().len(), interface.textures.len());
    if vectors > limits::PARAM_VECTORS {
        let message = format!("this takes {vectors} uniforms, and WebGL1 promises room for {}", limits::PARAM_VECTORS);
        let help =
            "use fewer; a param, a colour of an open palette or a mask takes one, a live speed two, and hover three";
        return Err(Diagnostic::unplaced(message, help));
    }
    let message = format!("this takes {textures} textures, and WebGL1 promises room for {}", limits::TEXTURES);
    if textures > limits::TEXTURES { Err(Diagnostic::unplaced(message, "use fewer")) } else { Ok(()) }
}

fn claims_of(spec: &Spec, is_outermost: bool) -> impl Iterator<Item = Claim<'_>> {
    let (options, colors) = (&spec.options, spec.options.colors());
    let palette = spec.has_open_palette.then(|| {
        let ty = if options.has_translucent_palette() { ParamType::Vec4 } else { ParamType::Color };
        let channels = colors.iter().flat_map(|paint| paint.color.0.into_iter().chain([paint.alpha]).take(ty.width()));
        let param = Param { name: key!(palette).into(), ty, length: Some(colors.len()), default: channels.collect() };
        Claim { param, span: None, has_last_word: false }
    });
    let declared = spec.params.iter().map(move |own| Claim {
        param: Param { name: own.name.clone(), ty: own.ty, length: None, default: own.default.clone() },
        span: Some(&own.declared),
        has_last_word: is_outermost,
    });
    let live = spec.live.iter().map(|live| {
        let ty = match live.option.kind {
            Kind::Number => ParamType::Float,
            Kind::Color => ParamType::Color,
            _ => ParamType::Vec2,
        };
        let param = Param { name: live.name.clone(), ty, length: None, default: options.numbers(live.option) };
        Claim { param, span: Some(&live.declared), has_last_word: false }
    });
    palette.into_iter().chain(declared).chain(live)
}

fn agree(first: &Claim<'_>, second: &Claim<'_>) -> Result<(), Diagnostic> {
    let (a, b) = (&first.param, &second.param);
    let (message, help) = if a.name != b.name {
        (format!("`{}` and `{}` become the same uniform", a.name, b.name), "rename one of them".into())
    } else if (a.ty, a.length) != (b.ty, b.length) || (a.default != b.default && !first.has_last_word) {
        let shown = |param: &Param| match (a.ty == b.ty, param.length) {
            (true, Some(length)) if a.length != b.length => format!("{length} colours"),
            (true, _) => format!("{:?}", param.default),
            (false, _) => format!("a `{}`", param.ty.name()),
        };
        let help =
            format!("layers share a param of one name; make them agree, or give one `params.{:?} = false`", a.name);
        (format!("the param `{}` starts as {} here, and as {} under this layer", a.name, shown(b), shown(a)), help)
    } else {
        return Ok(());
    };
    Err(Diagnostic { span: second.span.cloned(), ..Diagnostic::unplaced(message, help) })
}
