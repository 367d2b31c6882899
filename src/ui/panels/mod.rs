//! What the person sees. Each panel is given a [`view::Editor`], through which it reads the session
//! and sends commands.

pub(super) mod actions;
pub(super) mod class;
pub(super) mod clipboard;
pub(super) mod costumes;
pub(super) mod drawer;
pub(super) mod language;
pub(super) mod library;
pub(super) mod media;
pub(super) mod menus;
pub(super) mod paint;
pub(super) mod panes;
pub(super) mod player_picker;
pub(super) mod popover;
pub(super) mod project_settings;
pub(super) mod scripts;
pub(super) mod shortcuts;
pub(super) mod sounds;
pub(super) mod stage;
pub(super) mod starter;
pub(super) mod tiles;
pub(super) mod time;
pub(super) mod top_bar;
pub(super) mod tour;
pub(super) mod transport;
pub(super) mod view;
pub(super) mod viewer;
pub(super) mod welcome;
