//! Writes a preset's coats one over another, each group with its hover light, its opacity and its mask.

use std::slice::Iter;

use heck::ToLowerCamelCase;

use super::View;
use super::coarse::{Carrier, Pass};
use super::coat::Coat;
use super::interface::{Interface, global_named};
use super::main_function::{Argument, Main, stage};
use super::stages::{self, Picture};
use crate::glsl::tree::{Expr, Operator, Program, Statement, Type};
use crate::key;
use crate::spec::options::{MaskShape, Mode};

/// `coats` are those of [`crate::spec::Spec::with_layers`]. Tells whether the picture is translucent.
pub(super) fn write<'a>(main: &mut Main<'a>, coats: &'a [Coat<'a>], view: View, pass: Pass) -> bool {
    let mut carrier = Carrier::new(main, pass);
    let mut picture = stages::write(main, view, &mut carrier);
    if view == View::Color {
        finish(main, &mut picture, &mut coats[1..].iter());
    }
    let color = match &picture.alpha {
        Some(alpha) => main.call("premultiplied", vec![picture.col, alpha.clone()]),
        None => Expr::construct(Type::floats(4), vec![picture.col, 1.0.to_expr()]),
    };
    main.push(main.program.global(Program::FRAG_COLOR).set(carrier.into_picture().unwrap_or(color)));
    picture.alpha.is_some()
}

/// What follows the stages of the present coat. It takes that one's layers from `coats`.
fn finish<'a>(main: &mut Main<'a>, picture: &mut Picture, coats: &mut Iter<'a, Coat<'a>>) {
    let own = main.coat;
    for _ in &own.spec.layers {
        main.coat = coats.next().expect("each layer has a coat");
        let mut carrier = Carrier::new(main, Pass::Whole);
        let mut layer = stages::write(main, View::Color, &mut carrier);
        finish(main, &mut layer, coats);
        cover(main, picture, &layer);
    }
    main.coat = own;
    // No hook has bent this one.
    let uv = picture.pixel.clone().with(Operator::Divide, main.uniform(Interface::RESOLUTION).swizzle(&[1]));
    if own.spec.options.hover.on {
        let [pointer, hover] = [Interface::POINTER, Interface::HOVER].map(|uniform| main.uniform(uniform));
        stage!(main, hoverLight(picture.col, uv, pointer, hover; hover.light));
    }
    if own.spec.is_veiled() {
        let mask = own.spec.options.mask.on.then(|| mask(main, &uv));
        let shares = picture.alpha.clone().into_iter().chain(mask);
        let opacity = main.option(key!(opacity), &own.spec.options.opacity);
        let alpha = picture.alpha.insert(main.variable("alpha", 1));
        main.push(alpha.clone().set(shares.fold(opacity, |product, share| product.with(Operator::Multiply, share))));
    }
}

/// Lays the present coat's finished picture over another.
fn cover(main: &mut Main<'_>, Picture { col, alpha, .. }: &Picture, layer: &Picture) {
    let (mode, over, mixed) = (main.coat.spec.options.mode, &layer.col, main.variable("mixed", 3));
    let share = layer.alpha.clone().unwrap_or(1.0.to_expr());
    stage!(main, col = shown(col));
    stage!(main, over = shown(over));
    let function = format!("{}Mode", mode.name().to_lower_camel_case());
    main.push(mixed.clone().set(main.call(&function, vec![col.clone(), over.clone()])));
    match (alpha, &layer.alpha) {
        (Some(alpha), _) => stage!(main, cover(col, alpha, over, mixed, share, mode == Mode::PlusLighter)),
        (None, Some(_)) => main.push(col.clone().set(Expr::builtin("mix", vec![col.clone(), mixed, share]))),
        (None, None) => main.push(col.clone().set(mixed)),
    }
}

fn mask(main: &mut Main<'_>, uv: &Expr) -> Expr {
    let (options, share, size) = (&main.coat.spec.options.mask, main.variable("mask", 1), main.variable("size", 2));
    let [width, height] = [0, 1].map(|axis| main.uniform(Interface::RESOLUTION).swizzle(&[axis]));
    let top = 1.0.to_expr().with(Operator::Add, main.uniform(Interface::OVERFLOW));
    main.push(size.clone().set(Expr::construct(size.ty, vec![width.with(Operator::Divide, height), top])));
    match (&options.texture, options.shape) {
        (Some(name), _) => {
            let picture = main.program.global(global_named(&Interface::uniform_name(&name.0), main.program));
            stage!(main, share = textureMask(uv, size, picture));
        }
        (None, MaskShape::Linear) => stage!(main, share = linearMask(uv, size; mask.angle, mask.range)),
        (None, MaskShape::Radial) => stage!(main, share = radialMask(uv, size; mask.range)),
        (None, MaskShape::Edge) => stage!(main, share = edgeMask(uv, size; mask.range)),
    }
    if options.invert { 1.0.to_expr().with(Operator::Subtract, share) } else { share }
}
