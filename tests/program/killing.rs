//! The real process is killed in the middle of saving.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, thread};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Folder, project, ticking};

const SAVE: &str = "run p.json --ticks 1 --save p.json";

impl Folder {
    /// Each file's size, by name.
    fn listing(&self) -> BTreeMap<String, Option<u64>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let size = |entry: &fs::DirEntry| entry.metadata().ok().map(|it| it.len());
        entries.map(|it| (it.file_name().into_string().unwrap(), size(&it))).collect()
    }

    /// Kills a save that long after it first touches the folder. Returns whether it left an
    /// unfinished file, which proves that the kill came inside the save.
    fn kill_a_save(&self, delay: Duration) -> bool {
        let before = self.listing();
        let mut child =
            self.command(SAVE).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while self.listing() == before && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_micros(50));
        }
        thread::sleep(delay);
        child.kill().unwrap();
        child.wait().unwrap();
        self.listing().keys().any(|name| !before.contains_key(name))
    }
}

/// `KILLS=200` asks for more, and `SEED` for other moments.
#[test]
fn a_killed_save_leaves_the_old_project_or_the_new() {
    let setting = |name, usual: u64| env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (wanted, seed) = (setting("KILLS", 10), setting("SEED", 1));
    let mut old = project(ticking("n += 1"));
    old["ballast"] = "heavy ".repeat(100_000).into();
    let (old, older) = (old.to_string(), "the version before".to_owned());
    let mut folder = Folder::new().with("p.json", &old);
    folder.run(SAVE).exits(0);
    let new = folder.read("p.json");
    assert_ne!(old, new);

    let (mut random, mut span) = (Pcg32::seed_from_u64(seed), Duration::from_millis(2));
    let (mut kills, mut inside, mut found) = (0, 0, BTreeMap::new());
    while inside < wanted {
        kills += 1;
        assert!(kills <= wanted * 100, "only {inside} kills came inside a save");
        folder = folder.with("p.json", &old).with("p.json.bak", &older);
        let is_inside =
            folder.kill_a_save(span.mul_f64(f64::from(random.next_u32()) / f64::from(u32::MAX)));
        let state = match (folder.read("p.json"), folder.read("p.json.bak")) {
            (file, previous) if file == old && previous == older => "old",
            (file, previous) if file == old && previous == old => "old, and kept as previous",
            (file, previous) if file == new && previous == old => "new",
            _ => panic!("kill {kills} of seed {seed} did damage: {:?}", folder.listing()),
        };
        *found.entry(state).or_insert(0) += 1;
        inside += u64::from(is_inside);
        // The span settles a little beyond the length of a save, on a disk of any speed.
        span = span.mul_f64(if state == "new" { 0.6 } else { 1.2 });
    }
    println!("{inside} of {kills} kills came inside a save, and left {found:?}");

    folder.run(SAVE).exits(0);
    assert_eq!(folder.listing().into_keys().collect::<Vec<_>>(), ["p.json", "p.json.bak"]);
}
