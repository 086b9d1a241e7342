//! `badgekit check`.

use badge_presets::{Diagnostic, Outcome, Preset, Request, limits};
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

fn as_text(checked: &[(&Preset, &Vec<Finding>)]) -> String {
    let width = checked.iter().map(|(preset, _)| preset.name().len()).fold("preset".len(), usize::max);
    let mut text = format!("{:width$}  GLSL bytes  operations a pixel", "preset");
    for (preset, _) in checked {
        text += &format!("\n{:width$}  {:>10}  {:>18}", preset.name(), preset.glsl().len(), preset.work());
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
    let preset = |(preset, findings): &(&Preset, &Vec<Finding>)| json!({ "name": preset.name(), "bytes": preset.glsl().len(), "operationsPerPixel": preset.work(), "findings": findings });
    let fault =
        |fault: &Diagnostic| json!({ "location": fault.location(), "message": fault.message, "help": fault.help });
    let shown = |faults: &[Diagnostic]| faults.iter().take(limits::FAULTS_SHOWN).map(fault).collect::<Value>();
    let presets: Value = checked.iter().map(preset).collect();
    json!({ "presets": presets, "errors": shown(&outcome.diagnostics), "warnings": shown(&outcome.warnings) })
}
