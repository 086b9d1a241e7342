//! Which stages a preset calls, in which order, and with which options.

use super::View;
use super::coarse::{Carrier, Pass, stipples};
use super::hooks::Hooks;
use super::interface::Interface;
use super::main_function::{Argument, Main, stage};
use crate::glsl::tree::{Expr, ExprKind, Operator, Program, Statement, Type};
use crate::spec::options::{Blend, Field, GrainMode, Options, TintMode};
use crate::spec::{HookKind, Spec};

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
}

pub(super) fn write(main: &mut Main<'_>, spec: &Spec, interface: &Interface, hooks: &Hooks, view: View, pass: Pass) {
    let (program, options) = (main.program, &spec.options);
    let [resolution, origin, time, seed] = Interface::UNIFORMS.map(|uniform| program.global(uniform.global(program)));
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
    };
    let Shared { pixel, uv, aspect, t, o, seed, f, col, .. } = &shared;
    let palette = palette(options, interface, program);
    let hook = |main: &mut Main<'_>, kind: HookKind| hooks.call(kind, [uv, aspect, t, o, f, col], main);
    let is_staged = spec.in_place_of_stages().is_none();

    stage!(main, chip(pixel, uv, aspect, t, o, resolution, origin, time, seed, options.speed.rate));
    let stored = (pass == Pass::Second).then(|| Interface::read_coarse(pixel, program));
    let mut carrier = Carrier::new(main, pass, stored);
    hook(main, HookKind::Uv);
    if let Some(pasted) = &hooks.pasted {
        let bent = || uv.clone().with(Operator::Multiply, resolution.clone().swizzle(&[1]));
        pasted.call(col, if spec.has_hook(HookKind::Uv) { bent() } else { pixel.clone() }, [t, seed], main);
        blacken_if_discarded(main, col);
    }
    if is_staged {
        field(main, options, &shared);
    }
    hook(main, HookKind::Field);
    hook(main, HookKind::Body);
    if is_staged {
        if stipples(options) {
            carrier.carry(main, f, 1.0);
            stage!(main, stipple(f, pixel, o, options.grain.amount));
        }
        ramp(main, options, &palette, &shared);
    }
    hook(main, HookKind::Color);
    if is_staged {
        let last = &palette[palette.len() - 1];
        let height = land(main, options, last, &shared, &mut carrier);
        light(main, options, last, height, &shared, &mut carrier);
        if options.grain.on && options.grain.mode == GrainMode::Film {
            stage!(main, film(col, pixel, o, options.grain.amount));
        }
        if options.mono {
            stage!(main, col = mono(col));
        }
    }
    hook(main, HookKind::Final);
    if is_staged && options.dither {
        stage!(main, dither(col, pixel, o));
    }
    blacken_if_discarded(main, col);
    let color = Expr::new(ExprKind::Construct(vec![shown(view, &shared), 1.0.to_expr()]), Type::floats(4));
    main.push(program.global(Program::FRAG_COLOR).set(carrier.into_picture().unwrap_or(color)));
}

/// A chip is opaque, and the sites that publish shaders show black there.
fn blacken_if_discarded(main: &mut Main<'_>, col: &Expr) {
    if let Some(discarded) = main.program.discarded.map(|id| main.program.global(id)) {
        let settled = vec![col.clone().set(Expr::floats(&[0.0; 3])), discarded.clone().set(Expr::flag(false))];
        main.push(Statement::when(discarded, settled));
    }
}

fn palette(options: &Options, interface: &Interface, program: &Program) -> Vec<Expr> {
    let open =
        interface.params.iter().find(|param| param.length.is_some()).map(|param| program.global(param.global(program)));
    let colors = options.colors().iter().enumerate();
    colors.map(|(index, color)| open.clone().map_or_else(|| color.to_expr(), |all| all.element(index))).collect()
}

fn field(main: &mut Main<'_>, options: &Options, Shared { uv, t, o, rest, w, f, col, .. }: &Shared) {
    let (p, churn) = (main.variable("p", 2), main.variable("churn", 1));
    let Options { scale, spread, speed, warp, .. } = options;
    stage!(main, position(rest, p, churn, uv, t, o, scale, spread, speed.drift, speed.churn));
    match options.field {
        Field::Warp => stage!(main, w = warpField(p, churn, warp.strength)),
        Field::Brushed => stage!(main, w = brushedField(p, churn, warp.strength)),
        Field::Cells => stage!(main, w = cellsField(p, churn, warp.strength)),
        Field::Caustics => stage!(main, w = causticsField(p, churn, warp.strength)),
        Field::Silk => stage!(main, w = silkField(p, churn, warp.strength)),
        Field::Dunes => stage!(main, w = dunesField(p, churn, warp.strength)),
        Field::Mesh => stage!(main, w = meshField(p, churn, warp.strength)),
        Field::Contour => stage!(main, w = contourField(p, churn, warp.strength, scale)),
        Field::Foil => stage!(main, w = foilField(p, churn, warp.strength)),
        Field::Dots => stage!(main, w = dotsField(p, churn, warp.strength, scale, uv)),
        Field::Shader => stage!(main, w = shaderField(col)),
    }
    stage!(main, f = stretch(w.clone().swizzle(&[0]), options.field_stretch()));
}

fn ramp(main: &mut Main<'_>, options: &Options, palette: &[Expr], Shared { f, crest, col, .. }: &Shared) {
    let conversions = match options.blend {
        Blend::Srgb => None,
        Blend::Linear => Some(("toLinear", "toSrgb")),
        Blend::Oklab => Some(("toCones", "fromCones")),
    };
    let convert = |color: &Expr| conversions.map_or(color.clone(), |(into, _)| main.call(into, vec![color.clone()]));
    let colors: Vec<Expr> = palette.iter().map(convert).collect();
    main.push(col.clone().set(colors[0].clone()));
    for (next, stop) in colors[1..].iter().zip(options.blends().iter()) {
        stage!(main, blend(col, crest, f, next, stop, options.ease));
    }
    if let Some((_, back)) = conversions {
        main.push(col.clone().set(main.call(back, vec![col.clone()])));
    }
}

/// `last` is the palette's last colour. Gives the height, for the sheen.
fn land(main: &mut Main<'_>, options: &Options, last: &Expr, shared: &Shared, carrier: &mut Carrier) -> Expr {
    let Shared { uv, t, o, seed, w, crest, col, .. } = shared;
    let Options { tint, hill, .. } = options;
    let mut height = w.clone().swizzle(&[0]);
    if tint.on {
        let color = tint.color.map_or(last.clone(), |color| color.to_expr());
        let (vein, is_crest) = (main.variable("vein", 1), tint.mode == TintMode::Crest);
        main.push(vein.clone().set(w.clone().swizzle(&[1])));
        if stipples(options) {
            carrier.carry(main, &vein, 1.0);
        }
        stage!(main, tint(col, vein, crest, last, color, tint.amount, tint.range, is_crest));
    }
    if hill.on {
        let (ridge, ground, [shaded, lit]) =
            (main.variable("ridge", 1), main.variable("ground", 1), options.hill_colors());
        stage!(main, ridge = hillSwell(uv, seed, hill.height, hill.swell, hill.frequency, hill.phase));
        stage!(main, hillBumps(ridge, uv, t, o, hill.roughness, hill.bumps, hill.churn));
        stage!(
            main,
            hill(col, ground, ridge, uv, t, o, shaded, lit, hill.softness, hill.scale, hill.drift, hill.range)
        );
        height = height.with(Operator::Add, ground);
    }
    if !stipples(options) {
        // A tint may take it past white, from where grain and ribs must not bring it back.
        let brightest = tint.color.map_or(1.0, |color| color.0.into_iter().fold(0.0, f32::max));
        let added = if tint.on && tint.mode == TintMode::Add { tint.amount * brightest } else { 0.0 };
        carrier.carry(main, col, 1.0 + added);
    }
    height
}

fn light(main: &mut Main<'_>, options: &Options, last: &Expr, height: Expr, shared: &Shared, carrier: &mut Carrier) {
    let Shared { pixel, uv, aspect, t, seed, rest, normal, col, .. } = shared;
    let Options { sheen, glint, .. } = options;
    if sheen.on {
        let light = main.variable("light", 1);
        stage!(main, light = sheenGlow(height, sheen.glow));
        stage!(main, normal = sheenSurface(rest, sheen.relief));
        stage!(
            main,
            sheenHighlight(light, normal, t, sheen.specular, sheen.exponent, sheen.orbit, sheen.tilt, sheen.elevation)
        );
        stage!(
            main,
            sheenSweep(light, uv, aspect, t, seed, sheen.sweep, sheen.speed, sheen.slant, sheen.sharpness, sheen.gap)
        );
        carrier.carry(main, &light, (2.0 * sheen.glow + sheen.specular + sheen.sweep).max(1.0));
        stage!(main, sheen(col, light, pixel, sheen.color, sheen.rib, sheen.pitch, sheen.lean, sheen.weave));
    }
    if glint.on {
        let (color, star) = (glint.color.map_or(last.clone(), |color| color.to_expr()), main.variable("star", 2));
        let (open, shine) = (main.variable("open", 1), main.variable("shine", 1));
        stage!(main, glintPlace(star, open, aspect, t, seed, glint.rate, glint.timing, glint.height, glint.wander));
        stage!(main, shine = glintLight(uv, star, open, glint.strength, glint.arms, glint.thinness, glint.core));
        // Only its very centre is brighter.
        carrier.carry(main, &shine, (1.5 * glint.strength).max(1.0));
        stage!(main, glint(col, shine, color));
    }
}

fn shown(view: View, Shared { w, f, normal, col, .. }: &Shared) -> Expr {
    match view {
        View::Color => col.clone(),
        View::Field => Expr::new(ExprKind::Construct(vec![f.clone()]), Type::floats(3)),
        View::Warp => w.clone().swizzle(&[1, 2, 0]),
        View::Normal => normal.clone().with(Operator::Multiply, 0.5.to_expr()).with(Operator::Add, 0.5.to_expr()),
    }
}
