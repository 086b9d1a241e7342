//! `badgekit check`.

use badge_presets::{Diagnostic, Frame, Outcome, Preset, Request, limits};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::cli::{Check, ReportFormat};
use crate::findings::{self, Finding, Severity};
use crate::input;
use crate::report::{self, Failure, Result, say};

pub fn run(arguments: &Check) -> Result {
    let request = Request { only: arguments.only.names(), ..Request::default() };
    let outcome = input::compile(&arguments.source.find().read(), &request);
    let findings = outcome.presets.par_iter().map(findings::of).collect::<Result<Vec<_>>>()?;
    let checked: Vec<(&Preset, &Vec<Finding>)> = outcome.presets.iter().zip(&findings).collect();
    match arguments.format {
        ReportFormat::Json => say(&format!("{:#}", as_json(&checked, &outcome)))?,
        ReportFormat::Text if checked.is_empty() => {}
        ReportFormat::Text => say(&as_text(&checked))?,
    }
    report::warn(&outcome.warnings);
    let fails = |finding: &Finding| finding.severity == Severity::Error || arguments.strict;
    let failed: Vec<&str> =
        checked.iter().filter(|(_, findings)| findings.iter().any(fails)).map(|(preset, _)| preset.name()).collect();
    if !failed.is_empty() {
        return Err(Failure::new(
            format!("the check failed for `{}`", failed.join("`, `")),
            "each finding names the option to change",
        ));
    }
    Failure::unless_empty(outcome.diagnostics)?;
    if arguments.strict && !outcome.warnings.is_empty() {
        return Err(Failure::new("the check failed on the warnings above", "mend them, or leave out `--strict`"));
    }
    Ok(())
}

fn version(preset: &Preset) -> &'static str {
    if preset.needs_webgl2().is_some() { "3.00" } else { "1.00" }
}

/// Billions of operations a second, as a chip and as a large surface.
fn loads(preset: &Preset) -> [f64; 2] {
    [Frame::CHIP, [2400, 800]].map(|[width, height]| f64::from(width * height) * 30.0 * preset.work() as f64 / 1e9)
}

fn as_text(checked: &[(&Preset, &Vec<Finding>)]) -> String {
    let width = checked.iter().map(|(preset, _)| preset.name().len()).fold("preset".len(), usize::max);
    let mut text = format!("{:width$}  GLSL ES   bytes  operations a pixel  as a chip  as a surface", "preset");
    for (preset, _) in checked {
        let (name, bytes, work, [chip, surface]) = (preset.name(), preset.glsl().len(), preset.work(), loads(preset));
        text +=
            &format!("\n{name:width$}  {:>7}  {bytes:>6}  {work:>18}  {chip:>9.2}  {surface:>12.0}", version(preset));
    }
    text += "\n\nThe last two are billions of operations a second, at 48 x 28 and at 1200 x 400, at 2x and 30 fps.";
    for (name, construct) in checked.iter().filter_map(|(preset, _)| Some((preset.name(), preset.needs_webgl2()?))) {
        text += &format!("\n`{name}` needs WebGL2, for {construct}. Without it, its fallback shows.");
    }
    for (preset, finding) in
        checked.iter().flat_map(|(preset, findings)| findings.iter().map(move |finding| (preset, finding)))
    {
        let severity = if finding.severity == Severity::Error { "error" } else { "warning" };
        text += &format!(
            "\n\n{severity}[{}]: {}: {}\n  = help: {}",
            finding.kind,
            preset.name(),
            finding.message,
            finding.help
        );
    }
    text
}

fn as_json(checked: &[(&Preset, &Vec<Finding>)], outcome: &Outcome) -> Value {
    let preset = |(preset, findings): &(&Preset, &Vec<Finding>)| {
        json!({
            "name": preset.name(),
            "version": version(preset),
            "bytes": preset.glsl().len(),
            "operationsPerPixel": preset.work(),
            "billionsPerSecond": { "chip": loads(preset)[0], "surface": loads(preset)[1] },
            "findings": findings,
        })
    };
    let fault =
        |fault: &Diagnostic| json!({ "location": fault.location(), "message": fault.message, "help": fault.help });
    let shown = |faults: &[Diagnostic]| faults.iter().take(limits::FAULTS_SHOWN).map(fault).collect::<Value>();
    let presets: Value = checked.iter().map(preset).collect();
    json!({ "presets": presets, "errors": shown(&outcome.diagnostics), "warnings": shown(&outcome.warnings) })
}
