//! The simulated user saves and reopens the project.

use super::{Snapshot, User};
use crate::edit::tests::moment::assert_same_text;
use crate::format::tests::resume;
use crate::format::{read_document, without_leftovers};
use crate::model::Document;
use crate::present::say;
use crate::simulator::Session;

/// Sets a limit that stops a runaway just after the engine first offers to yield.
pub(super) fn with_low_step_limit(mut document: Document) -> Document {
    document.present.edit_definitions(|definitions| definitions.settings.step_limit = 21_000);
    document.start.set_definitions(document.present.definitions().clone());
    document
}

impl User {
    /// One time in four the user continues with the reopened project, which has no history.
    pub(super) fn save_and_open(&mut self) -> bool {
        let (saved, write) = (self.now.clone(), self.implementation.write);
        let file = write(&saved.document);
        let (document, warnings) = read_document(file.as_bytes())
            .unwrap_or_else(|cause| panic!("what was saved is refused: {}", say(&cause)));
        assert_eq!(warnings.iter().map(say).collect::<Vec<_>>(), [""; 0], "warnings on opening");
        let opened = Snapshot::of(document);
        Snapshot::of(without_leftovers(&saved.document, "").into_owned())
            .assert_is(&opened, "saving and opening");
        assert_same_text(&file, &write(&opened.document), "saved again, the file");

        let mut simulators = [&saved, &opened].map(|it| resume::recording(it.document.clone()));
        for _ in 0..2 {
            let input = resume::random_input(&mut self.generator.0);
            let [straight, resumed] = simulators.each_mut().map(|simulator| {
                simulator.send(input.clone());
                simulator.tick()
            });
            assert_eq!(straight, resumed, "the trace after opening");
        }
        let [straight, resumed] =
            simulators.map(|it| without_leftovers(it.document(), "").present.digest());
        assert_same_text(&straight, &resumed, "two ticks after opening, the present");
        if self.generator.below(4) == 0 {
            self.open(opened.document.clone());
        }
        true
    }

    pub(super) fn open(&mut self, document: Document) {
        self.session = Session::new(with_low_step_limit(document));
        self.expected_after_undo.clear();
        self.expected_after_redo.clear();
        self.snapshots_by_tick.clear();
        self.check_state();
    }
}
