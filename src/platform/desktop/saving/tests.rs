//! Tests of saving, most of them with a disk that fails at a chosen step.

use std::cell::RefCell;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use tempfile::TempDir;

use super::draft::Draft;
use super::*;
use crate::present::say;

const OLDER: &[u8] = b"the version before the old one";
const OLD: &[u8] = b"the old project";
const NEW: &[u8] = b"the new project, which is longer";

/// What the file and its previous version hold.
type Versions = [Vec<u8>; 2];

/// Holds `car.json` and its previous version.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.car(), OLD).unwrap();
        fs::write(folder.path("car.json.bak"), OLDER).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn car(&self) -> PathBuf {
        self.path("car.json")
    }

    fn versions(&self) -> Versions {
        ["car.json", "car.json.bak"].map(|name| fs::read(self.path(name)).unwrap_or_default())
    }

    fn count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn save(&self, bytes: &[u8], over: Overwrite) -> Result<Saved, SaveError> {
        replace_project(&RealDisk, &self.car(), bytes, over)
    }

    fn refusal(&self, disk: &dyn Disk) -> String {
        let refusal = replace_project(disk, &self.car(), NEW, Overwrite::Anything).unwrap_err();
        say(&refusal.in_file(&self.car()))
    }
}

/// Fails one step, and notes what a crash just before each step would have left.
struct Failing<'a> {
    folder: &'a Folder,
    at: usize,
    kind: ErrorKind,
    steps: RefCell<Vec<(&'static str, Versions)>>,
}

impl<'a> Failing<'a> {
    fn new(folder: &'a Folder, at: usize, kind: ErrorKind) -> Self {
        Self { folder, at, kind, steps: RefCell::default() }
    }

    fn step(&self, name: &'static str) -> io::Result<RealDisk> {
        let mut steps = self.steps.borrow_mut();
        steps.push((name, self.folder.versions()));
        if steps.len() - 1 == self.at { Err(self.kind.into()) } else { Ok(RealDisk) }
    }
}

impl Disk for Failing<'_> {
    fn create(&self, path: &Path) -> io::Result<File> {
        self.step("create")?.create(path)
    }

    fn write(&self, file: &File, bytes: &[u8]) -> io::Result<()> {
        let (first, rest) = bytes.split_at(bytes.len() / 2);
        self.step("write")?.write(file, first)?;
        self.step("write the rest")?.write(file, rest)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        self.step("sync")?.sync(file)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step("rename")?.rename(from, to)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        self.step("sync folder")?.sync_folder(folder)
    }
}

/// Returns each step with whether the save survived its failure, or else the first step whose
/// failure damaged or left a file.
fn fail_each_step(
    save: impl Fn(&dyn Disk, &Path) -> bool,
) -> Result<Vec<(&'static str, bool)>, &'static str> {
    let is_whole = |[file, previous]: &Versions| {
        [OLD, NEW].contains(&&file[..]) && [OLDER, OLD].contains(&&previous[..])
    };
    let mut outcomes = Vec::new();
    loop {
        let folder = Folder::new();
        let disk = Failing::new(&folder, outcomes.len(), ErrorKind::StorageFull);
        let is_saved = save(&disk, &folder.car());
        let (steps, end) = (disk.steps.take(), folder.versions());
        let Some(&(step, _)) = steps.get(disk.at) else {
            assert!(is_saved && end == [NEW, OLD]);
            return Ok(outcomes);
        };
        let is_harmless = steps.iter().all(|(_, versions)| is_whole(versions))
            && is_whole(&end)
            && (!is_saved || end[0] == NEW)
            && folder.count() == 2;
        if !is_harmless {
            return Err(step);
        }
        outcomes.push((step, is_saved));
    }
}

#[test]
fn failing_each_step_in_turn_leaves_the_old_project_or_the_new() {
    let outcomes =
        fail_each_step(|disk, path| replace_project(disk, path, NEW, Overwrite::Anything).is_ok());
    let (draft, commit) =
        (["create", "write", "write the rest", "sync"], ["rename", "sync folder"]);
    // The steps that keep the previous version come in the middle, and cannot stop the save.
    let parts = [(&draft[..], false), (&draft, true), (&commit, true), (&commit, false)];
    let expected =
        parts.iter().flat_map(|(steps, is_saved)| steps.iter().map(|step| (*step, *is_saved)));
    assert_eq!(outcomes, Ok(expected.collect()));
}

#[test]
fn failing_each_step_catches_a_plain_overwrite() {
    let overwrite = |disk: &dyn Disk, path: &Path| {
        File::create(path).and_then(|file| disk.write(&file, NEW)).is_ok()
    };
    assert_eq!(fail_each_step(overwrite), Err("write"));
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let folder = Folder::new();
    for (at, kind, cause) in [
        (2, ErrorKind::StorageFull, "the disk is full"),
        (3, ErrorKind::QuotaExceeded, "your share of the disk is full"),
        (0, ErrorKind::PermissionDenied, "you are not allowed to save in this folder"),
        (0, ErrorKind::ReadOnlyFilesystem, "the disk is read-only"),
    ] {
        let refusal = folder.refusal(&Failing::new(&folder, at, kind));
        assert!(refusal.ends_with(&format!("car.json: cannot be saved: {cause}")), "{refusal}");
    }
    let mut permissions = fs::metadata(folder.car()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.car(), permissions).unwrap();
    assert!(folder.refusal(&RealDisk).ends_with("the file is read-only"));
    assert_eq!(folder.versions(), [OLD, OLDER]);
}

#[test]
fn the_previous_version_is_the_last_that_differs_and_never_stops_a_save() {
    let folder = Folder::new();
    for _ in 0..2 {
        assert!(folder.save(NEW, Overwrite::Anything).unwrap().warning.is_none());
        assert_eq!(folder.versions(), [NEW, OLD]);
    }
    fs::remove_file(folder.path("car.json.bak")).unwrap();
    fs::create_dir(folder.path("car.json.bak")).unwrap();
    assert!(folder.save(OLD, Overwrite::Anything).unwrap().warning.is_some());
    assert_eq!((&folder.versions()[0][..], folder.count()), (OLD, 2));
}

#[test]
fn a_change_is_told_by_contents_and_not_by_time_or_size() {
    let (folder, over) = (Folder::new(), Overwrite::Only(Some(Fingerprint::of(OLD))));
    let time = fs::metadata(folder.car()).unwrap().modified().unwrap();
    fs::write(folder.car(), OLD.to_ascii_uppercase()).unwrap();
    File::options().write(true).open(folder.car()).unwrap().set_modified(time).unwrap();
    assert!(matches!(folder.save(NEW, over), Err(SaveError::Changed)));
    assert_eq!((folder.versions(), folder.count()), ([OLD.to_ascii_uppercase(), OLDER.into()], 2));
    fs::write(folder.car(), OLD).unwrap();
    folder.save(NEW, over).unwrap();
    fs::remove_file(folder.car()).unwrap();
    folder.save(NEW, over).unwrap();
}

#[test]
fn an_etoys_project_is_never_written_over() {
    let (folder, etoy) = (Folder::new(), etoys::tests::sample_file());
    fs::write(folder.car(), &etoy).unwrap();
    assert!(folder.refusal(&RealDisk).contains("another name"));
    assert_eq!(folder.versions(), [etoy, OLDER.into()]);
}

#[test]
fn an_abandoned_draft_is_removed_and_one_in_use_is_not() {
    let folder = Folder::new();
    let in_use = Draft::write(&RealDisk, &folder.car(), OLDER, None).unwrap();
    let names = [".car.json.a1b2c3.ticktoys-draft", ".car.json.backup"];
    for name in names {
        fs::write(folder.path(name), "half").unwrap();
    }
    folder.save(NEW, Overwrite::Anything).unwrap();
    assert_eq!(names.map(|name| folder.path(name).exists()), [false, true]);
    in_use.commit(&RealDisk).unwrap();
}

#[cfg(unix)]
#[test]
fn a_private_project_stays_private_and_any_name_can_be_saved() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    fs::set_permissions(folder.car(), fs::Permissions::from_mode(0o600)).unwrap();
    folder.save(NEW, Overwrite::Anything).unwrap();
    for name in ["car.json", "car.json.bak"] {
        assert_eq!(fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777, 0o600);
    }
    // 255 bytes.
    save(&folder.path(&"車".repeat(85)), NEW).unwrap();
}

#[test]
fn a_file_that_this_user_may_not_write_is_not_replaced() {
    /// The named file belongs to someone else.
    struct Shared(&'static str);
    impl Disk for Shared {
        fn forbids_writing(&self, file: &Path) -> bool {
            file.ends_with(self.0)
        }
    }
    let folder = Folder::new();
    assert!(folder.refusal(&Shared("car.json")).ends_with("the file is read-only"));
    assert_eq!(folder.versions(), [OLD, OLDER]);
    let saved = replace_project(&Shared("car.json.bak"), &folder.car(), NEW, Overwrite::Anything);
    assert!(saved.unwrap().warning.is_some());
    assert_eq!(folder.versions(), [NEW, OLDER]);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_whether_or_not_its_target_exists() {
    let folder = Folder::new();
    fs::create_dir(folder.path("links")).unwrap();
    for (link, target, is_saved) in [
        ("links/second", "../new.json", true),
        ("first", "links/second", true),
        ("unplugged", "stick/car.json", false),
        ("circle", "circle", false),
    ] {
        let link = folder.path(link);
        std::os::unix::fs::symlink(target, &link).unwrap();
        assert_eq!(replace_project(&RealDisk, &link, NEW, Overwrite::Anything).is_ok(), is_saved);
        assert!(link.is_symlink(), "{target}");
        if is_saved {
            assert_eq!(fs::read(folder.path("new.json")).unwrap(), NEW);
            fs::remove_file(folder.path("new.json")).unwrap();
        }
    }
}

#[test]
fn a_disk_that_cannot_sync_or_is_busy_for_a_moment_still_saves() {
    for (at, step, kind) in [
        (3, "sync", ErrorKind::Unsupported),
        (3, "sync", ErrorKind::InvalidInput),
        (10, "rename", ErrorKind::ResourceBusy),
        (11, "sync folder", ErrorKind::Unsupported),
    ] {
        let folder = Folder::new();
        let disk = Failing::new(&folder, at, kind);
        replace_project(&disk, &folder.car(), NEW, Overwrite::Anything).unwrap();
        assert_eq!(disk.steps.borrow()[at].0, step);
        assert_eq!(folder.versions(), [NEW, OLD]);
    }
}

#[test]
fn a_test_is_replaced_by_a_test_and_by_no_other_output() {
    let test = |ticks| format!(r#"{{"project": {{"ticktoys": 1}}, "ticks": {ticks}}}"#);
    let folder = Folder::new();
    save(&folder.car(), test(1).as_bytes()).unwrap();
    save(&folder.car(), test(2).as_bytes()).unwrap();
    save(&folder.car(), b"a picture").unwrap_err();
    assert_eq!(fs::read_to_string(folder.car()).unwrap(), test(2));
    fs::write(folder.car(), r#"{"ticktoys": 1}"#).unwrap();
    save(&folder.car(), test(1).as_bytes()).unwrap_err();
}
