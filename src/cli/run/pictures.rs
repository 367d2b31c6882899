//! `--png` and `--gif`: the pictures that `ticktoys run` takes.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use crate::base::Message;
use crate::format::{self, Animation};
use crate::platform;
use crate::present::stage::{FrameRasterizer, Rasterizer};
use crate::simulator::Simulator;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Write a picture of the stage as it is after the last tick
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    png: Option<PathBuf>,
    /// Write the whole run as an animation
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    gif: Option<PathBuf>,
}

pub(super) struct Camera<'a> {
    frames: FrameRasterizer,
    png: Option<&'a Path>,
    gif: Option<(&'a Path, Animation)>,
}

impl<'a> Camera<'a> {
    /// `None` where no picture is wanted.
    pub(super) fn new(
        options: &'a Options,
        simulator: &mut Simulator,
    ) -> Result<Option<Self>, Message> {
        if options.png.is_none() && options.gif.is_none() {
            return Ok(None);
        }
        // A bad path is refused now, and not after a long run.
        for path in options.png.iter().chain(&options.gif) {
            platform::check_output(path, &[])?;
        }
        simulator.keep_plots();
        let (mut frames, rate) =
            (FrameRasterizer::new(), simulator.world().definitions().settings.ticks_per_second);
        let begin = |path| {
            Animation::new(&simulator.frame_update(&mut frames), rate)
                .map(|animation| (path, animation))
        };
        let gif = options.gif.as_deref().map(begin).transpose()?;
        Ok(Some(Self { frames, png: options.png.as_deref(), gif }))
    }

    pub(super) fn after_tick(
        &mut self,
        simulator: &mut Simulator,
        is_last: bool,
    ) -> Result<(), Message> {
        let Some((path, animation)) = &mut self.gif else { return Ok(()) };
        animation
            .add(is_last, || simulator.frame_update(&mut self.frames))
            .map_err(|cause| platform::in_file(path, cause))
    }

    /// Tries to write both files, even if the first fails.
    pub(super) fn finish(self, simulator: &mut Simulator) -> Result<(), Message> {
        let mut still = |path| {
            platform::save(path, &format::png_bytes(&simulator.picture(&mut Rasterizer::new())))
        };
        let png = self.png.map_or(Ok(()), &mut still);
        let Some((path, animation)) = self.gif else { return png };
        platform::save(path, &animation.finish().map_err(|cause| platform::in_file(path, cause))?)
            .and(png)
    }
}
