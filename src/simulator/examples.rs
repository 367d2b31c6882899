//! The projects that are built into the program.

pub(crate) struct Example {
    /// Its path under `projects`, without the extension.
    pub id: &'static str,
    pub json: &'static str,
}

macro_rules! examples {
    ($($id:literal,)+) => {
        &[$(Example { id: $id, json: include_str!(concat!("../../projects/", $id, ".json")) }),+]
    };
}

/// In the order in which to try them.
pub(crate) const EXAMPLES: &[Example] = examples![
    "drive-a-car",
    "control/three-ways",
    "control/five-scripts",
    "control/add-and-mult",
    "control/stop-itself",
    "control/pause-and-stop",
    "control/fires-per-tick",
    "control/door",
    "control/counted-ticker",
];
