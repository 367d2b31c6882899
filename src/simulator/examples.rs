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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read_project;
    use crate::tests::sources::files;

    #[test]
    fn every_project_is_listed_and_has_a_test() {
        let mut listed: Vec<_> = (EXAMPLES.iter())
            .flat_map(|it| [format!("{}.json", it.id), format!("{}.test.json", it.id)])
            .collect();
        listed.sort();
        let found: Vec<_> = files("projects", ".json").into_iter().map(|(path, _)| path).collect();
        assert_eq!(listed, found);
    }

    #[test]
    fn each_opens_with_no_warning() {
        for Example { id, json } in EXAMPLES {
            let opened = read_project(json.as_bytes()).unwrap();
            assert_eq!(opened.warnings, [], "{id}");
        }
    }
}
