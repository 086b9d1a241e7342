//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::emit::Target;
use crate::export::Tone;
use crate::input::{DEFAULT_PRESETS, Input};
use crate::preview::View;

const EXAMPLES: &str = "\
Examples:
  badgekit init                 start a presets.toml
  badgekit dev                  see every preset live while you edit
  badgekit gen                  write the code, to where the file's [gen] says
  badgekit render --out all.png draw a contact sheet, with no browser
  badgekit check                look for flat, still or flashing materials
  badgekit gen --only a,b       just two presets
  badgekit gen --check          in CI: fail if the files are out of date";

/// Turns TOML presets into live WebGL badges.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the code for a target
    Gen(Gen),
    /// Start a presets file
    Init(Init),
    /// Show the presets
    List(List),
    /// Validate the presets, and look for what spoils a badge
    Check(Check),
    /// Draw a badge, a material or a contact sheet of all to a picture, still or moving
    Render(Render),
    /// Serve the editor, on this machine only
    Dev(Dev),
    /// Print the JSON Schema of a presets file
    Schema,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Source {
    /// The presets file [default: presets.toml here or above, within the repository, or else the built-ins]
    #[arg(long, value_name = "FILE")]
    presets: Option<PathBuf>,
}

impl Source {
    pub(crate) fn find(&self) -> Input {
        Input::find(self.presets.as_deref())
    }
}

#[derive(Args)]
pub struct Only {
    /// Only these presets, from the file or the built-ins
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Option<Vec<String>>,
}

impl Only {
    pub(crate) fn names(&self) -> Option<Vec<String>> {
        self.only.as_ref().map(|names| names.iter().map(|name| name.trim().to_owned()).collect())
    }
}

#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    pub source: Source,
    /// The folder to write to [default: `out` under [gen], or else components/badge, under src if the app is there; for rust, src]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// What to write [default: `target` under [gen], or else next, or react for a React app without Tailwind 4]
    #[arg(long, value_enum, ignore_case = true)]
    pub target: Option<Target>,
    #[command(flatten)]
    pub only: Only,
    /// Write nothing, and exit with 1 if the files are out of date
    #[arg(long, conflicts_with = "force")]
    pub check: bool,
    /// Write again whenever the presets or a GLSL file change
    #[arg(long, conflicts_with = "check")]
    pub watch: bool,
    /// Keep the GLSL's names and layout, as the targets that write shader files always do
    #[arg(long)]
    pub readable: bool,
    /// Overwrite files that badgekit did not write, that were edited since, or that came from a presets file
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Init {
    /// The file to create
    #[arg(long, value_name = "FILE", default_value = DEFAULT_PRESETS)]
    pub presets: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub source: Source,
    /// Show the built-ins, whatever the presets file holds
    #[arg(long, conflicts_with = "presets")]
    pub built_in: bool,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub only: Only,
    #[arg(long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
    /// Exit with 1 on warnings too
    #[arg(long)]
    pub strict: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct Render {
    /// The preset to draw [default: a contact sheet of all]
    pub preset: Option<String>,
    #[command(flatten)]
    pub source: Source,
    /// A .png, or an animated .svg, .webp, .gif or .apng
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Draw the whole badge, with this word on its chip [default: the material alone]
    #[arg(long, value_name = "WORD", requires = "preset", conflicts_with = "size")]
    pub label: Option<String>,
    /// The sentence beside the chip
    #[arg(long, value_name = "SENTENCE", requires = "label")]
    pub text: Option<String>,
    /// The pill [default: dark]
    #[arg(long, value_enum, requires = "label")]
    pub tone: Option<Tone>,
    /// A .ttf, .otf, .woff or .woff2 [default: Inter]
    #[arg(long, value_name = "FILE", requires = "label")]
    pub font: Option<PathBuf>,
    /// Device pixels to a CSS pixel [default: 2]
    #[arg(long, conflicts_with = "size", value_parser = within(1.0, 16.0))]
    pub scale: Option<f64>,
    /// Where in the field, 0..1
    #[arg(long, default_value_t = 0.0, value_parser = within(0.0, 1.0))]
    pub seed: f64,
    /// The badge's clock, in seconds
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true, value_parser = within(-1e12, 1e12))]
    pub time: f64,
    /// The chip, in device pixels [default: 96x56, or 160x56 on a sheet]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// The length of the loop [default: 4, or 3 with no label]
    #[arg(long, value_name = "SECONDS", value_parser = within(0.0, 600.0))]
    pub duration: Option<f64>,
    /// Hover over it here, in shares of the picture from its bottom left
    #[arg(long, value_name = "X,Y", value_parser = place)]
    pub pointer: Option<[f32; 2]>,
    /// What to show
    #[arg(long, value_enum, default_value_t)]
    pub view: View,
    /// Fill a texture from a picture; may be repeated
    #[arg(long, value_name = "NAME=FILE", value_parser = named_file)]
    pub texture: Vec<(String, PathBuf)>,
}

#[derive(Args)]
pub struct Dev {
    #[command(flatten)]
    pub source: Source,
    /// The port on 127.0.0.1 [default: 4870, or any free one if that is taken]
    #[arg(long)]
    pub port: Option<u16>,
}

fn within(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| (min..=max).contains(number))
            .ok_or_else(|| format!("use a number from {min} to {max}"))
    }
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| *side > 0);
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or("write a width and a height, such as 96x56")
}

fn place(text: &str) -> Result<[f32; 2], &'static str> {
    let share = |share: &str| share.trim().parse().ok().filter(|share| (0.0..=1.0).contains(share));
    text.split_once(',')
        .and_then(|(x, y)| Some([share(x)?, share(y)?]))
        .ok_or("write two numbers in 0..1, such as 0.5,0.5")
}

fn named_file(text: &str) -> Result<(String, PathBuf), &'static str> {
    text.split_once('=')
        .map(|(name, file)| (name.into(), file.into()))
        .ok_or("write a name and a file, such as mask=logo.png")
}
