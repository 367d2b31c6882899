//! Ticktoys: players on a stage, and scripts that run tick by tick.
#![allow(dead_code, unused_imports, unused_macros)]

mod base;
mod cli;
mod engine;
mod format;
mod model;
mod platform;
mod present;
mod scene;
mod simulator;
mod syntax;
mod tiles;
