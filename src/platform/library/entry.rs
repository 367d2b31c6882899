//! What the library knows about a project without reading it, and how that is stored.

use std::time::Duration;

use serde_json::{Value, json};

use super::Bytes;
use crate::base::limits;
use crate::platform::clock::unix_milliseconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ProjectId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VersionId {
    pub project: ProjectId,
    /// Counts a project's saves from 1.
    pub number: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Version {
    pub id: VersionId,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    pub bytes: u64,
}

/// What a project is called, and whose it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Naming {
    pub name: String,
    /// Empty if nobody has said.
    pub owner: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub naming: Naming,
    pub latest: Version,
    /// Oldest first.
    pub earlier: Vec<Version>,
    /// A PNG of the stage.
    pub thumbnail: Bytes,
}

/// Whether two names differ at most in case, as people and some disks see it.
pub(crate) fn is_same_name(first: &str, second: &str) -> bool {
    first.to_lowercase() == second.to_lowercase()
}

/// `name`, or else the first of "`name` 2", "`name` 3" and so on that is free.
pub(crate) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{name} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

impl Naming {
    /// With a number added, if its owner has a project of that name already.
    pub(super) fn free_among(&self, others: &[Entry]) -> Self {
        let is_taken = |name: &str| others.iter().any(|it| it.naming.is_like(name, &self.owner));
        Self { name: free_name(&self.name, is_taken), owner: self.owner.clone() }
    }

    pub(crate) fn is_like(&self, name: &str, owner: &str) -> bool {
        is_same_name(&self.name, name) && is_same_name(&self.owner, owner)
    }
}

impl ProjectId {
    pub(super) fn key(self) -> String {
        format!("entry/{}", self.0)
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        key.strip_prefix("entry/")?.parse().ok().map(Self)
    }
}

impl VersionId {
    pub(super) fn key(self) -> String {
        format!("text/{}/{}", self.project.0, self.number)
    }
}

impl Version {
    pub(super) fn now(id: VersionId, text: &[u8]) -> Self {
        Self { id, saved_at: unix_milliseconds(), bytes: text.len() as u64 }
    }

    pub(crate) fn age(&self) -> Duration {
        Duration::from_millis(unix_milliseconds().saturating_sub(self.saved_at))
    }
}

impl Entry {
    pub(crate) fn id(&self) -> ProjectId {
        self.latest.id.project
    }

    pub(super) fn versions(&self) -> impl Iterator<Item = &Version> {
        self.earlier.iter().chain([&self.latest])
    }

    /// Returns the versions that make room for it. Those go first that were soonest replaced, so a
    /// burst of saves does not push out last week's work.
    pub(super) fn add_version(&mut self, version: Version) -> Vec<Version> {
        self.earlier.push(std::mem::replace(&mut self.latest, version));
        let mut dropped = Vec::new();
        while self.earlier.len() > limits::EARLIER_VERSIONS
            || self.earlier.iter().map(|it| it.bytes).sum::<u64>() > limits::EARLIER_VERSION_BYTES
        {
            // The one just before the latest has no pair here, and so always stays.
            let lives = self.earlier.windows(2).map(|it| it[1].saved_at.abs_diff(it[0].saved_at));
            let Some((index, _)) = lives.enumerate().min_by_key(|&(_, life)| life) else { break };
            dropped.push(self.earlier.remove(index));
        }
        dropped
    }

    /// A line of JSON, and then the thumbnail.
    pub(super) fn encode(&self) -> Bytes {
        let version =
            |it: &Version| json!({"number": it.id.number, "saved": it.saved_at, "bytes": it.bytes});
        let versions: Vec<_> = self.versions().map(version).collect();
        let Naming { name, owner } = &self.naming;
        let head = json!({"name": name, "owner": owner, "versions": versions});
        [format!("{head}\n").as_bytes(), &self.thumbnail].concat().into()
    }

    pub(super) fn decode(project: ProjectId, stored: &[u8]) -> Option<Self> {
        let (head, thumbnail) = stored.split_at(memchr::memchr(b'\n', stored)? + 1);
        let head: Value = serde_json::from_slice(head).ok()?;
        let version = |it: &Value| {
            let id = VersionId { project, number: it["number"].as_u64()? };
            Some(Version { id, saved_at: it["saved"].as_u64()?, bytes: it["bytes"].as_u64()? })
        };
        let mut earlier: Vec<_> =
            head["versions"].as_array()?.iter().map(version).collect::<Option<_>>()?;
        let text = |key: &str| head[key].as_str().map(str::to_owned);
        let naming = Naming { name: text("name")?, owner: text("owner")? };
        Some(Self { naming, latest: earlier.pop()?, earlier, thumbnail: thumbnail.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers_after(times: impl IntoIterator<Item = u64>, bytes: u64) -> Vec<u64> {
        let mut versions = times.into_iter().zip(1..).map(|(saved_at, number)| Version {
            id: VersionId { project: ProjectId(1), number },
            saved_at,
            bytes,
        });
        let (naming, latest) = (Naming::default(), versions.next().unwrap());
        let mut entry = Entry { naming, latest, earlier: Vec::new(), thumbnail: [].into() };
        for version in versions {
            entry.add_version(version);
        }
        entry.versions().map(|it| it.id.number).collect()
    }

    #[test]
    fn a_burst_of_saves_leaves_the_work_of_earlier_days() {
        const DAY: u64 = 86_400_000;
        let kept = numbers_after([0, DAY].into_iter().chain(2 * DAY..2 * DAY + 50), 100);
        assert_eq!(kept.len(), limits::EARLIER_VERSIONS + 1);
        assert!(kept.starts_with(&[1, 2]) && kept.ends_with(&[51, 52]), "{kept:?}");
    }

    #[test]
    fn a_huge_project_keeps_one_earlier_version() {
        assert_eq!(numbers_after(0..5, limits::EARLIER_VERSION_BYTES + 1), [4, 5]);
    }

    #[test]
    fn a_stored_entry_stays_readable() {
        let stored = b"{\"name\":\"Car\",\"owner\":\"Ana\",\"versions\":[{\"number\":3,\"saved\":9,\"bytes\":7}]}\nP\nG";
        let entry = Entry::decode(ProjectId(5), stored).unwrap();
        assert!(entry.naming.is_like("car", "ANA"));
        assert_eq!((&*entry.latest.id.key(), &*entry.thumbnail), ("text/5/3", &b"P\nG"[..]));
        assert_eq!(*entry.encode(), *stored);
    }
}
