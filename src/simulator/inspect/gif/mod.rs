//! Records the last seconds of a run as a GIF, by replaying them.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::task::Poll;

use crate::base::{Job, Message, ShouldYield, limits, message};
use crate::format::Animation;
use crate::model::Plots;
use crate::present::stage::FrameRasterizer;
use crate::simulator::core::{Simulator, plots, watchers};
use crate::simulator::timeline::{LogEntry, Replay, Segment, Timeline};

pub(crate) struct GifRecorder {
    pub ticks: RangeInclusive<u64>,
    /// It shows ticks that the project has yet to run.
    pub is_ahead: bool,
    replay: Replay,
    later_segments: VecDeque<Arc<Segment>>,
    plots: Plots,
    rasterizer: FrameRasterizer,
    ticks_per_second: f64,
    /// From the first of `ticks` on.
    animation: Option<Animation>,
    most_bytes: usize,
}

pub(crate) struct Gif {
    pub bytes: Vec<u8>,
    /// The tick at which it ends, if it grew too large to reach the last.
    pub cut_at: Option<u64>,
}

impl GifRecorder {
    /// Of the last seconds up to the simulator's tick, or of the next seconds if there are none.
    pub(in crate::simulator) fn new(
        timeline: &Timeline,
        simulator: &Simulator,
    ) -> Result<Self, Message> {
        let now = simulator.world().tick;
        let ticks_per_second = simulator.world().definitions().settings.ticks_per_second;
        let ticks_in = |seconds: f64| (seconds * ticks_per_second).ceil() as u64;
        let first = now.saturating_sub(ticks_in(limits::RECORDED_SECONDS));
        let first = first.max(*timeline.reach().start());
        let is_ahead = first >= now;
        let (ticks, mut segments): (_, VecDeque<_>) = if is_ahead {
            let last = (now + ticks_in(limits::SECONDS_RECORDED_AHEAD)).min(limits::LAST_TICK);
            (now..=last, coming_segment(simulator).into_iter().collect())
        } else {
            let is_wanted = |it: &&Arc<Segment>| it.last_tick > first && it.keyframe.tick <= now;
            (first..=now, timeline.segments.iter().filter(is_wanted).cloned().collect())
        };
        let first_segment = segments.pop_front().ok_or_else(|| message!("recording-still"))?;
        Ok(Self {
            ticks,
            is_ahead,
            replay: Replay::new(&first_segment, None),
            later_segments: segments,
            plots: simulator.plots().clone(),
            rasterizer: FrameRasterizer::new(),
            ticks_per_second,
            animation: None,
            most_bytes: limits::RECORDING_BYTES,
        })
    }

    /// Returns the GIF if that was its last frame.
    fn add_frame(&mut self) -> Result<Option<Gif>, Message> {
        let tick = self.replay.world.tick;
        while let Some(next) = self.later_segments.pop_front_if(|it| it.keyframe.tick <= tick) {
            self.replay = Replay::new(&next, None);
        }
        if tick < *self.ticks.start() {
            return Ok(None);
        }
        let Replay { engine, world, .. } = &mut self.replay;
        if self.is_ahead {
            plots::sample_all(&mut self.plots, engine, world);
        }
        let mut update =
            || watchers::frame_update(engine, world, &self.plots, &mut self.rasterizer);
        let is_last = tick >= *self.ticks.end();
        match &mut self.animation {
            Some(animation) => animation.add(is_last, update)?,
            None => self.animation = Some(Animation::new(&update(), self.ticks_per_second)?),
        }
        let ended = self.animation.take_if(|it| is_last || it.bytes() > self.most_bytes);
        let bytes = ended.map(Animation::finish).transpose()?;
        Ok(bytes.map(|bytes| Gif { bytes, cut_at: (!is_last).then_some(tick) }))
    }
}

/// The present with its waiting input. `None` if no script would run from there.
fn coming_segment(simulator: &Simulator) -> Option<Arc<Segment>> {
    let world = simulator.world();
    let would_run = world.tickers().next().is_some() || world.has_due_runs();
    let mut segment = would_run.then(|| Segment::new(0, world))?;
    segment.log(LogEntry::Start(simulator.start().clone().into()), 0);
    for input in &simulator.input {
        segment.log(LogEntry::Input(input.clone()), 0);
    }
    Some(Arc::new(segment))
}

impl Job for GifRecorder {
    type Output = Result<Gif, Message>;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Self::Output> {
        loop {
            if !self.replay.engine.is_busy()
                && let Some(outcome) = self.add_frame().transpose()
            {
                return Poll::Ready(outcome);
            }
            if self.replay.advance(should_yield).is_none() || should_yield() {
                return Poll::Pending;
            }
        }
    }

    fn progress(&self) -> Option<f32> {
        let (first, last) = (*self.ticks.start(), *self.ticks.end());
        Some(self.replay.world.tick.saturating_sub(first) as f32 / (last - first).max(1) as f32)
    }
}

#[cfg(test)]
mod tests;
