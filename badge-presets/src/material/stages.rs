//! Which stages a preset calls, in which order, and with which options.

use super::View;
use super::coarse::{Carrier, stipples};
use super::coat::Coat;
use super::interface::Interface;
use super::main_function::{Argument, Main, stage};
use crate::glsl::tree::{Expr, Operator, Statement, Type};
use crate::key;
use crate::spec::HookKind;
use crate::spec::options::{Blend, Field, GrainMode, Options, TintMode};

/// What a coat's stages leave.
pub(super) struct Picture {
    pub pixel: Expr,
    /// It is not premultiplied.
    pub col: Expr,
    /// In 0..1. An opaque picture has none.
    pub alpha: Option<Expr>,
}

/// What stages hand to one another.
struct Shared {
    pixel: Expr,
    uv: Expr,
    aspect: Expr,
    t: Expr,
    o: Expr,
    seed: Expr,
    /// The place in the field before it drifts.
    rest: Expr,
    /// The field: its raw value, a slower one for veins, and one more of its own.
    w: Expr,
    f: Expr,
    /// The share of the palette's last colour.
    crest: Expr,
    normal: Expr,
    col: Expr,
    alpha: Expr,
}

/// The colours of the palette, and their alphas if it is translucent.
struct Palette {
    colors: Vec<Expr>,
    alphas: Option<Vec<Expr>>,
}

/// Those of the present coat.
pub(super) fn write(main: &mut Main<'_>, view: View, carrier: &mut Carrier) -> Picture {
    let Coat { spec, hooks, clock, .. } = main.coat;
    let (options, time) = (&spec.options, clock.reading(None, main.interface, main.program));
    let [resolution, origin, _, seed] = Interface::UNIFORMS.map(|uniform| main.uniform(uniform));
    let mut new = |name: &str, width: u8| main.variable(name, width);
    let shared = Shared {
        pixel: new("pixel", 2),
        uv: new("uv", 2),
        aspect: new("aspect", 1),
        t: new("t", 1),
        o: new("o", 2),
        seed,
        rest: new("rest", 2),
        w: new("w", 3),
        f: new("f", 1),
        crest: new("crest", 1),
        normal: new("normal", 3),
        col: new("col", 3),
        alpha: new("alpha", 1),
    };
    let Shared { pixel, uv, aspect, t, o, seed, f, col, alpha, .. } = &shared;
    let palette = palette(main);
    let hook = |main: &mut Main<'_>, kind: HookKind| hooks.call(kind, [uv, aspect, t, o, f, col], alpha, main);
    let is_staged = spec.in_place_of_stages().is_none();

    stage!(main, chip(pixel, uv, aspect, t, o, resolution, origin, time, seed, clock.rate));
    main.push(alpha.clone().set(1.0.to_expr()));
    carrier.load(main, pixel);
    hook(main, HookKind::Uv);
    if let Some(pasted) = &hooks.pasted {
        let bent = || uv.clone().with(Operator::Multiply, resolution.clone().swizzle(&[1]));
        // What the shader discards is black for the stages to work on. What a hook has discarded stays so.
        let earlier = main.program.discarded.filter(|_| spec.has_hook(HookKind::Uv)).map(|flag| {
            let earlier = main.variable("earlier", 1);
            main.push(earlier.clone().set(Expr::construct(Type::FLOAT, vec![main.program.global(flag)])));
            Expr::construct(Type::BOOL, vec![earlier])
        });
        pasted.call(col, if spec.has_hook(HookKind::Uv) { bent() } else { pixel.clone() }, [t, seed], main);
        blacken_if_discarded(main, col, earlier);
    }
    if is_staged {
        field(main, options, &shared);
    }
    hook(main, HookKind::Field);
    hook(main, HookKind::Body);
    if is_staged {
        if stipples(options) {
            carrier.carry(main, f, 1.0);
            stage!(main, stipple(f, pixel, o; grain.amount));
        }
        ramp(main, options, &palette, &shared);
    }
    hook(main, HookKind::Color);
    if is_staged {
        let last = &palette.colors[palette.colors.len() - 1];
        let height = land(main, options, last, &shared, carrier);
        light(main, options, last, height, &shared, carrier);
        if options.grain.on && options.grain.mode == GrainMode::Film {
            stage!(main, film(col, pixel, o; grain.amount));
        }
        if options.mono {
            stage!(main, col = mono(col));
        }
    }
    hook(main, HookKind::Final);
    if is_staged && options.dither {
        stage!(main, dither(col, pixel, o));
    }
    blacken_if_discarded(main, col, None);
    if hooks.sets_alpha {
        main.push(alpha.clone().set(Expr::builtin("clamp", vec![alpha.clone(), 0.0.to_expr(), 1.0.to_expr()])));
    }
    let alpha = (view == View::Color && main.coat.is_translucent()).then(|| alpha.clone());
    Picture { pixel: pixel.clone(), col: shown(view, &shared), alpha }
}

/// As the sites that publish shaders show it. The pixel then counts as discarded only if it `stays`.
fn blacken_if_discarded(main: &mut Main<'_>, col: &Expr, stays: Option<Expr>) {
    if let Some(discarded) = main.program.discarded.map(|id| main.program.global(id)) {
        let settled =
            vec![col.clone().set(Expr::floats(&[0.0; 3])), discarded.clone().set(stays.unwrap_or(Expr::flag(false)))];
        main.push(Statement::when(discarded, settled));
    }
}

fn palette(main: &Main<'_>) -> Palette {
    let (spec, program) = (main.coat.spec, main.program);
    let is_translucent = spec.options.has_translucent_palette();
    let open = spec.has_open_palette.then(|| program.global(main.interface.params[0].global(program)));
    let (colors, alphas): (Vec<_>, Vec<_>) = spec
        .options
        .colors()
        .iter()
        .enumerate()
        .map(|(index, own)| match open.clone().map(|all| all.element(index)) {
            Some(given) if is_translucent => (given.clone().swizzle(&[0, 1, 2]), given.swizzle(&[3])),
            given => (given.unwrap_or(own.color.to_expr()), own.alpha.to_expr()),
        })
        .unzip();
    Palette { colors, alphas: is_translucent.then_some(alphas) }
}

fn field(main: &mut Main<'_>, options: &Options, Shared { uv, t, o, rest, w, f, col, .. }: &Shared) {
    let (p, churn) = (main.variable("p", 2), main.variable("churn", 1));
    let [drift_time, drift] = main.motion(t, key!(speed.drift), &options.speed.drift);
    let [churn_time, rate] = main.motion(t, key!(speed.churn), &options.speed.churn);
    stage!(main, position(rest, p, churn, uv, o, drift_time, drift, churn_time, rate; scale, spread));
    match options.field {
        Field::Warp => stage!(main, w = warpField(p, churn; warp.strength)),
        Field::Brushed => stage!(main, w = brushedField(p, churn; warp.strength)),
        Field::Cells => stage!(main, w = cellsField(p, churn; warp.strength)),
        Field::Caustics => stage!(main, w = causticsField(p, churn; warp.strength)),
        Field::Silk => stage!(main, w = silkField(p, churn; warp.strength)),
        Field::Dunes => stage!(main, w = dunesField(p, churn; warp.strength)),
        Field::Mesh => stage!(main, w = meshField(p, churn; warp.strength)),
        Field::Contour => stage!(main, w = contourField(p, churn; warp.strength, scale)),
        Field::Foil => stage!(main, w = foilField(p, churn; warp.strength)),
        Field::Dots => stage!(main, w = dotsField(p, churn, uv; warp.strength, scale)),
        Field::Shader => stage!(main, w = shaderField(col)),
    }
    let range = main.option(key!(stretch), &options.field_stretch());
    stage!(main, f = stretch(w.clone().swizzle(&[0]), range));
}

fn ramp(main: &mut Main<'_>, options: &Options, palette: &Palette, Shared { f, crest, col, alpha, .. }: &Shared) {
    let conversions = match options.blend {
        Blend::Srgb => None,
        Blend::Linear => Some(("toLinear", "toSrgb")),
        Blend::Oklab => Some(("toCones", "fromCones")),
    };
    let colors = palette.colors.iter().enumerate().map(|(index, color)| {
        let color = conversions.map_or(color.clone(), |(into, _)| main.call(into, vec![color.clone()]));
        palette.alphas.iter().fold(color, |color, alphas| color.with(Operator::Multiply, alphas[index].clone()))
    });
    let (colors, cover): (Vec<Expr>, _) = (colors.collect(), main.variable("cover", 1));
    main.push(col.clone().set(colors[0].clone()));
    palette.alphas.iter().for_each(|alphas| main.push(cover.clone().set(alphas[0].clone())));
    for (next, stop) in (1..).zip(options.blends().iter()) {
        stage!(main, blend(col, crest, f, colors[next], stop, options.ease));
        if let Some(alphas) = &palette.alphas {
            main.push(
                cover.clone().set(Expr::builtin("mix", vec![cover.clone(), alphas[next].clone(), crest.clone()])),
            );
        }
    }
    if palette.alphas.is_some() {
        stage!(main, col = unmultiplied(col, cover));
        main.push(alpha.clone().set(alpha.clone().with(Operator::Multiply, cover)));
    }
    if let Some((_, back)) = conversions {
        main.push(col.clone().set(main.call(back, vec![col.clone()])));
    }
}

/// `last` is the palette's last colour. Gives the height, for the sheen.
fn land(main: &mut Main<'_>, options: &Options, last: &Expr, shared: &Shared, carrier: &mut Carrier) -> Expr {
    let (Shared { w, crest, col, .. }, tint) = (shared, &options.tint);
    let mut height = w.clone().swizzle(&[0]);
    if tint.on {
        let color = main.option(key!(tint.color), &tint.color.map_or(last.clone(), |color| color.to_expr()));
        let (vein, is_crest) = (main.variable("vein", 1), tint.mode == TintMode::Crest);
        main.push(vein.clone().set(w.clone().swizzle(&[1])));
        if stipples(options) {
            carrier.carry(main, &vein, 1.0);
        }
        stage!(main, tint(col, vein, crest, last, color, is_crest; tint.amount, tint.range));
    }
    if options.hill.on {
        height = height.with(Operator::Add, hill(main, options, shared));
    }
    if !stipples(options) {
        // A tint may take it past white, from where grain and ribs must not bring it back.
        let brightest = tint.color.map_or(1.0, |color| color.0.into_iter().fold(0.0, f32::max));
        let added = if tint.on && tint.mode == TintMode::Add { tint.amount * brightest } else { 0.0 };
        carrier.carry(main, col, 1.0 + added);
    }
    height
}

/// Gives how lit its ground is. The hill is opaque, whatever its sky is.
fn hill(main: &mut Main<'_>, options: &Options, Shared { uv, t, o, seed, col, alpha, .. }: &Shared) -> Expr {
    let [ridge, ground, land] = ["ridge", "ground", "land"].map(|name| main.variable(name, 1));
    let ([shaded, lit], is_translucent) = (options.hill_colors(), main.coat.is_translucent());
    let [churn_time, churn] = main.motion(t, key!(hill.churn), &options.hill.churn);
    let [drift_time, drift] = main.motion(t, key!(hill.drift), &options.hill.drift);
    stage!(main, ridge = hillSwell(uv, seed; hill.height, hill.swell, hill.frequency, hill.phase));
    stage!(main, hillBumps(ridge, uv, o, churn_time, churn; hill.roughness, hill.bumps));
    if is_translucent {
        main.push(col.clone().set(col.clone().with(Operator::Multiply, alpha.clone())));
    }
    stage!(main, hill(col, land, ground, ridge, uv, o, drift_time, drift, shaded, lit; hill.softness, hill.scale, hill.range));
    if is_translucent {
        main.push(alpha.clone().set(Expr::builtin("mix", vec![alpha.clone(), 1.0.to_expr(), land])));
        stage!(main, col = unmultiplied(col, alpha));
    }
    ground
}

fn light(main: &mut Main<'_>, options: &Options, last: &Expr, height: Expr, shared: &Shared, carrier: &mut Carrier) {
    let Shared { pixel, uv, aspect, t, seed, rest, normal, col, .. } = shared;
    let Options { sheen, glint, .. } = options;
    if sheen.on {
        let light = main.variable("light", 1);
        let [orbit_time, orbit] = main.motion(t, key!(sheen.orbit), &sheen.orbit);
        let [sweep_time, speed] = main.motion(t, key!(sheen.speed), &sheen.speed);
        stage!(main, light = sheenGlow(height; sheen.glow));
        stage!(main, normal = sheenSurface(rest; sheen.relief));
        stage!(main, sheenHighlight(
            light, normal, orbit_time, orbit; sheen.specular, sheen.exponent, sheen.tilt, sheen.elevation
        ));
        stage!(main, sheenSweep(
            light, uv, aspect, seed, sweep_time, speed; sheen.sweep, sheen.slant, sheen.sharpness, sheen.gap
        ));
        carrier.carry(main, &light, (2.0 * sheen.glow + sheen.specular + sheen.sweep).max(1.0));
        stage!(main, sheen(col, light, pixel; sheen.color, sheen.rib, sheen.pitch, sheen.lean, sheen.weave));
    }
    if glint.on {
        let color = main.option(key!(glint.color), &glint.color.map_or(last.clone(), |color| color.to_expr()));
        let (star, open, shine) = (main.variable("star", 2), main.variable("open", 1), main.variable("shine", 1));
        let [time, rate] = main.motion(t, key!(glint.rate), &glint.rate);
        stage!(main, glintPlace(star, open, aspect, seed, time, rate; glint.timing, glint.height, glint.wander));
        stage!(main, shine = glintLight(uv, star, open; glint.strength, glint.arms, glint.thinness, glint.core));
        // Only its very centre is brighter.
        carrier.carry(main, &shine, (1.5 * glint.strength).max(1.0));
        stage!(main, glint(col, shine, color));
    }
}

fn shown(view: View, Shared { w, f, normal, col, .. }: &Shared) -> Expr {
    match view {
        View::Color => col.clone(),
        View::Field => Expr::construct(Type::floats(3), vec![f.clone()]),
        View::Warp => w.clone().swizzle(&[1, 2, 0]),
        View::Normal => normal.clone().with(Operator::Multiply, 0.5.to_expr()).with(Operator::Add, 0.5.to_expr()),
    }
}
