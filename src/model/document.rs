use super::{Plots, World};

/// Everything that a file holds.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub present: World,
    /// What Reset goes back to. It has the same definitions as the present.
    pub start: World,
    /// The points of the run that led to the present.
    pub plots: Plots,
}

impl Document {
    /// A project whose start is its present.
    pub(crate) fn starting_at(present: World) -> Self {
        Self { start: present.clone(), present, plots: Plots::new() }
    }

    /// Whether a name is in use now, or would be after a Reset.
    pub(crate) fn has_player_named(&self, name: &str) -> bool {
        self.present.player_named(name).or(self.start.player_named(name)).is_some()
    }
}
