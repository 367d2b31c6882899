//! Running a `.test.json` file through the public API.

use std::fmt;
use std::path::Path;

use super::Error;
use crate::format::{Opened, Test};
use crate::model::Document;
use crate::platform;
use crate::present::say;
use crate::simulator::verify;

/// A `.test.json` file, with the project that it names or holds.
///
/// ```
/// use ticktoys::TestFile;
///
/// let outcome = TestFile::open("projects/drive-a-car.test.json")?.run();
/// assert!(outcome.passed(), "{outcome:?}");
/// # Ok::<(), ticktoys::Error>(())
/// ```
pub struct TestFile {
    test: Test,
    document: Document,
    warnings: Vec<String>,
}

/// The result of [`TestFile::run`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "the test may have failed"]
pub struct TestOutcome {
    failures: Vec<String>,
}

impl TestFile {
    /// Opens a test file and its project.
    ///
    /// # Errors
    ///
    /// If either cannot be read or is not valid.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let (Opened { document, mut warnings, .. }, test) =
            platform::open_test(path).map_err(Error::opening)?;
        let in_test = |cause| platform::in_file(path, cause);
        let ticks = verify::coming_ticks(&document.present, test.ticks)
            .map_err(|cause| Error::opening(in_test(cause)))?;
        warnings.extend(test.input.missed_by(&ticks).map(in_test));
        Ok(Self { test, document, warnings: warnings.iter().map(say).collect() })
    }

    /// The file's `about`, which says what it tests. It may be empty.
    pub fn about(&self) -> &str {
        &self.test.about
    }

    /// Problems that did not stop the files from opening, such as input for a tick that is not run.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Runs the test on a fresh copy of its project, as `ticktoys test` does.
    pub fn run(&self) -> TestOutcome {
        let failures = verify::failures(&self.test, self.document.clone());
        TestOutcome { failures: failures.iter().map(say).collect() }
    }
}

impl fmt::Debug for TestFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TestFile").field("about", &self.about()).finish_non_exhaustive()
    }
}

impl TestOutcome {
    /// Whether the run gave all that the test expects, with no unexpected fault or failed check.
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// Each difference on the first tick that has any, in words that may change between releases.
    pub fn failures(&self) -> impl Iterator<Item = &str> {
        self.failures.iter().map(String::as_str)
    }
}
