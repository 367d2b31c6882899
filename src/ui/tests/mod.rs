//! Interface tests. They work the real window's code through its accessible names, with no display.

mod aiming;
mod changing;
mod constructs;
mod cursor;
mod displacing;
mod dragging;
mod drawer;
mod driver;
mod files;
mod halo;
mod hands_off;
mod importing;
mod main_job;
mod monkey;
mod names;
mod observing;
mod playing;
mod pointing;
mod runaways;
mod script_text;
mod settings;
mod sounds;
mod undo;
