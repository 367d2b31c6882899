//! Makes a GIF of a run, a little at a time, from copies of what the timeline keeps.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::replay::Replay;
use super::timeline::LogEntry;
use super::{Simulator, looking, plotting};
use crate::base::{Message, limits, message};
use crate::format::Animation;
use crate::model::{Plots, World};
use crate::present::stage::Rasterizer;

/// A keyframe, and what the person did after it.
type Scene = (World, Vec<(u64, LogEntry)>);

pub(crate) struct Filming {
    pub ticks: RangeInclusive<u64>,
    /// It shows ticks that the project has yet to run.
    pub is_ahead: bool,
    replay: Replay<'static>,
    later_scenes: VecDeque<Scene>,
    plots: Plots,
    rasterizer: Rasterizer,
    ticks_per_second: f64,
    /// From the first of `ticks` on.
    animation: Option<Animation>,
    most_bytes: usize,
}

pub(crate) struct Film {
    pub gif: Vec<u8>,
    /// The tick at which it ends, if it grew too large to reach the last.
    pub cut_at: Option<u64>,
}

impl Simulator {
    /// Of the last seconds up to the moment that is shown, or of the next if there are none. Ask
    /// between ticks.
    pub(crate) fn film(&mut self) -> Result<Filming, Message> {
        self.catch_up();
        let (world, now) = (self.world(), self.world().tick);
        let ticks_per_second = world.definitions().settings.ticks_per_second;
        let ticks_in = |seconds: f64| (seconds * ticks_per_second).ceil() as u64;
        let kept_from = self.timeline.as_ref().map_or(now, |it| *it.reach().start());
        let first = now.saturating_sub(ticks_in(limits::RECORDED_SECONDS)).max(kept_from);
        let is_ahead = first >= now;
        let (ticks, mut scenes) = if is_ahead {
            let last = (now + ticks_in(limits::SECONDS_RECORDED_AHEAD)).min(limits::LAST_TICK);
            (now..=last, self.next_scene().into_iter().collect())
        } else {
            (first..=now, self.scenes_between(first, now))
        };
        Ok(Filming {
            ticks,
            is_ahead,
            replay: play(scenes.pop_front().ok_or_else(|| message!("recording-still"))?),
            later_scenes: scenes,
            plots: self.document.plots.clone(),
            rasterizer: Rasterizer::new(),
            ticks_per_second,
            animation: None,
            most_bytes: limits::RECORDING_BYTES,
        })
    }

    /// `None` if no script would run in it.
    fn next_scene(&self) -> Option<Scene> {
        let world = self.world();
        let input = self.input.iter().map(|it| (world.tick, LogEntry::Input(it.clone())));
        let would_run = world.tickers().next().is_some() || world.waiting_runs().next().is_some();
        would_run.then(|| (world.clone(), input.collect()))
    }

    fn scenes_between(&self, first: u64, last: u64) -> VecDeque<Scene> {
        let segments = self.timeline.iter().flat_map(|it| &it.segments);
        let wanted = segments.filter(|it| it.last_tick > first && it.keyframe.tick <= last);
        wanted.map(|it| (it.keyframe.clone(), it.log.clone())).collect()
    }
}

fn play((keyframe, log): Scene) -> Replay<'static> {
    Replay::of_log(keyframe, log.into(), None)
}

impl Filming {
    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let (first, last) = (*self.ticks.start(), *self.ticks.end());
        self.replay.world.tick.saturating_sub(first) as f32 / (last - first).max(1) as f32
    }

    /// Goes on until `should_wait` says so. Gives the film once it is whole.
    pub(crate) fn advance(
        &mut self,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Film>, Message> {
        loop {
            if !self.replay.engine.is_busy()
                && let Some(film) = self.take_in_the_moment()?
            {
                return Ok(Some(film));
            }
            if self.replay.advance(should_wait).is_none() || should_wait() {
                return Ok(None);
            }
        }
    }

    fn take_in_the_moment(&mut self) -> Result<Option<Film>, Message> {
        let tick = self.replay.world.tick;
        while let Some(scene) = self.later_scenes.pop_front_if(|(it, _)| it.tick <= tick) {
            self.replay = play(scene);
        }
        if tick < *self.ticks.start() {
            return Ok(None);
        }
        let Replay { engine, world, .. } = &mut self.replay;
        if self.is_ahead {
            plotting::extend(&mut self.plots, engine, world);
        }
        let mut picture = || looking::picture(engine, world, &self.plots, &mut self.rasterizer);
        let is_last = tick >= *self.ticks.end();
        match &mut self.animation {
            Some(animation) => animation.add(is_last, picture)?,
            None => self.animation = Some(Animation::new(picture(), self.ticks_per_second)?),
        }
        let ended = self.animation.take_if(|it| is_last || it.bytes() > self.most_bytes);
        let gif = ended.map(Animation::finish).transpose()?;
        Ok(gif.map(|gif| Film { gif, cut_at: (!is_last).then_some(tick) }))
    }
}

#[cfg(test)]
mod tests;
