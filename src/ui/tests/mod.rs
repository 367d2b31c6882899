//! Interface tests. They work the real window's code through its accessible names, with no display.

mod aiming;
mod changing;
mod constructs;
mod displacing;
mod dragging;
mod driver;
mod halo;
mod main_job;
mod playing;
mod pointing;
