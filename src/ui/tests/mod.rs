//! Interface tests. They work the real window's code through its accessible names, with no display.

mod driver;
mod main_job;
