//! My projects: named projects with their earlier versions, in a storage that other tabs share.
//!
//! Each change is one transaction, guarded by the entry that it started from. If another tab got
//! there first, it starts again.

mod archive;
mod entry;
mod linked_file;

use std::cmp::Reverse;
use std::rc::Rc;

pub(crate) use archive::zip;
pub(crate) use entry::{Entry, Naming, ProjectId, Version, VersionId, free_name, is_same_name};
pub(crate) use linked_file::LinkedFile;

use super::clock::unix_milliseconds;
pub(crate) use super::common::storage::{Bytes, Storage, Transaction};
#[cfg(test)]
pub(crate) use super::common::storage::{FileHandle, Reply, Task};
use crate::base::{Message, message};

#[derive(Clone)]
pub(crate) struct Library {
    pub storage: Rc<dyn Storage>,
}

/// Where a save goes.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub naming: Naming,
    /// The version that it follows. Without one it makes a new project.
    pub base: Option<VersionId>,
}

/// A deleted project, with all that is needed to put it back.
pub(crate) struct Deleted {
    pub entry: Entry,
    texts: Vec<(String, Option<Bytes>)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Whose {
    Everyone,
    Owner(String),
}

impl Whose {
    pub(crate) fn includes(&self, owner: &str) -> bool {
        match self {
            Self::Everyone => true,
            Self::Owner(own) => is_same_name(own, owner),
        }
    }
}

impl Library {
    /// Latest first.
    pub(crate) async fn entries(&self) -> Result<Vec<Entry>, Message> {
        let mut entries = Vec::new();
        for id in self.storage.keys().await?.iter().filter_map(|key| ProjectId::of_key(key)) {
            entries.extend(self.find(id).await?.map(|(entry, _)| entry));
        }
        entries.sort_by_key(|entry| Reverse((entry.latest.saved_at, entry.id().0)));
        Ok(entries)
    }

    pub(crate) async fn entry(&self, id: ProjectId) -> Result<Entry, Message> {
        Ok(self.find(id).await?.ok_or_else(|| message!("library-gone"))?.0)
    }

    pub(crate) async fn text(&self, version: VersionId) -> Result<Bytes, Message> {
        self.storage.get(&version.key()).await?.ok_or_else(|| message!("library-gone"))
    }

    /// Adds a version. If the project has been deleted, or saved from elsewhere since `place.base`,
    /// this makes a new project instead, under a name that is free.
    pub(crate) async fn save(
        &self,
        place: &Place,
        text: Bytes,
        thumbnail: Bytes,
    ) -> Result<Entry, Message> {
        loop {
            let found = match place.base {
                Some(base) => self.find(base.project).await?.filter(|it| it.0.latest.id == base),
                None => None,
            };
            let (entry, before, dropped) = match found {
                Some((mut entry, before)) => {
                    let latest = entry.latest.id;
                    if self.storage.get(&latest.key()).await?.as_ref() == Some(&text) {
                        return Ok(entry);
                    }
                    let id = VersionId { number: latest.number + 1, ..latest };
                    let dropped = entry.add_version(Version::now(id, &text));
                    (Entry { thumbnail: thumbnail.clone(), ..entry }, Some(before), dropped)
                }
                None => (self.new_entry(&place.naming, &text, &thumbnail).await?, None, Vec::new()),
            };
            let mut changes: Vec<_> = dropped.iter().map(|it| (it.id.key(), None)).collect();
            changes.push((entry.latest.id.key(), Some(text.clone())));
            changes.push((entry.id().key(), Some(entry.encode())));
            if self.commit(entry.id(), before, changes).await? {
                return Ok(entry);
            }
        }
    }

    pub(crate) async fn rename(&self, id: ProjectId, naming: Naming) -> Result<(), Message> {
        loop {
            let (entry, before) = self.find(id).await?.ok_or_else(|| message!("library-gone"))?;
            let renamed = Entry { naming: naming.clone(), ..entry };
            if self.commit(id, Some(before), vec![(id.key(), Some(renamed.encode()))]).await? {
                return Ok(());
            }
        }
    }

    pub(crate) async fn duplicate(&self, id: ProjectId) -> Result<(), Message> {
        let Entry { naming, latest, thumbnail, .. } = self.entry(id).await?;
        let text = self.text(latest.id).await?;
        self.save(&Place { naming, base: None }, text, thumbnail).await.map(drop)
    }

    /// Frees the room at once, since that may be why it is deleted.
    pub(crate) async fn delete(&self, id: ProjectId) -> Result<Deleted, Message> {
        loop {
            let (entry, before) = self.find(id).await?.ok_or_else(|| message!("library-gone"))?;
            let mut texts = Vec::new();
            for key in entry.versions().map(|it| it.id.key()) {
                let text = self.storage.get(&key).await?;
                texts.push((key, text));
            }
            let keys = texts.iter().map(|(key, _)| key.clone()).chain([id.key()]);
            let removals = keys.map(|key| (key, None)).collect();
            if self.commit(id, Some(before), removals).await? {
                return Ok(Deleted { entry, texts });
            }
        }
    }

    /// Under a name that is free, since another project may have taken its own.
    pub(crate) async fn restore(&self, Deleted { entry, texts }: &Deleted) -> Result<(), Message> {
        let naming = entry.naming.free_among(&self.entries().await?);
        let restored = (entry.id().key(), Some(Entry { naming, ..entry.clone() }.encode()));
        self.commit(entry.id(), None, [&texts[..], &[restored]].concat()).await.map(drop)
    }

    pub(crate) async fn clear(&self, whose: &Whose) -> Result<(), Message> {
        if let Whose::Everyone = whose {
            let changes = self.storage.keys().await?.into_iter().map(|key| (key, None)).collect();
            return self.storage.commit(Transaction { guard: None, changes }).await.map(drop);
        }
        for entry in self.entries().await?.iter().filter(|it| whose.includes(&it.naming.owner)) {
            self.delete(entry.id()).await?;
        }
        Ok(())
    }

    /// Also gives the entry as it is stored.
    async fn find(&self, id: ProjectId) -> Result<Option<(Entry, Bytes)>, Message> {
        let stored = self.storage.get(&id.key()).await?;
        Ok(stored.and_then(|stored| Some((Entry::decode(id, &stored)?, stored))))
    }

    async fn new_entry(
        &self,
        naming: &Naming,
        text: &[u8],
        thumbnail: &Bytes,
    ) -> Result<Entry, Message> {
        let others = self.entries().await?;
        // By the time, so that a deleted project's id, which a tab may hold, is not used again.
        let id = others.iter().map(|it| it.id().0 + 1).fold(unix_milliseconds(), u64::max);
        Ok(Entry {
            naming: naming.free_among(&others),
            latest: Version::now(VersionId { project: ProjectId(id), number: 1 }, text),
            earlier: Vec::new(),
            thumbnail: thumbnail.clone(),
        })
    }

    async fn commit(
        &self,
        id: ProjectId,
        before: Option<Bytes>,
        changes: Vec<(String, Option<Bytes>)>,
    ) -> Result<bool, Message> {
        self.storage.commit(Transaction { guard: Some((id.key(), before)), changes }).await
    }
}
