//! A browser's storage, downloads and file picker, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::ready;
use std::path::Path;
use std::rc::Rc;
use std::task::{Context, Waker};

use crate::base::{Message, message};
use crate::platform::library::{Bytes, FileHandle, Reply, Storage, Task, Transaction};

#[derive(Default)]
pub(super) struct Browser {
    pub records: RefCell<BTreeMap<String, Bytes>>,
    pub is_full: Cell<bool>,
    /// What another tab commits just before the next commit.
    pub racing: RefCell<Option<BTreeMap<String, Bytes>>>,
    pub downloads: RefCell<Vec<(String, Vec<u8>)>>,
    /// What the pickers give. Without it, the browser has none.
    pub file: RefCell<Option<Rc<File>>>,
}

#[derive(Default)]
pub(super) struct File(pub RefCell<Vec<u8>>);

fn reply<T: 'static>(outcome: Result<T, Message>) -> Reply<'static, T> {
    Box::pin(ready(outcome))
}

impl Storage for Browser {
    fn spawn(&self, mut task: Task<'static, ()>) {
        assert!(task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        reply(Ok(self.records.borrow().keys().cloned().collect()))
    }

    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<Bytes>> {
        reply(Ok(self.records.borrow().get(key).cloned()))
    }

    fn commit(&self, Transaction { guard, changes }: Transaction) -> Reply<'_, bool> {
        let mut records = self.records.borrow_mut();
        records.extend(self.racing.take().into_iter().flatten());
        if guard.is_some_and(|(key, expected)| records.get(&key) != expected.as_ref()) {
            return reply(Ok(false));
        }
        if self.is_full.get() && changes.iter().any(|(_, value)| value.is_some()) {
            return reply(Err(message!("browser-storage-full")));
        }
        for (key, value) in changes {
            match value {
                Some(value) => records.insert(key, value),
                None => records.remove(&key),
            };
        }
        reply(Ok(true))
    }

    fn download(&self, name: &str, contents: &[u8]) -> Result<(), Message> {
        self.downloads.borrow_mut().push((name.to_owned(), contents.to_vec()));
        Ok(())
    }

    fn take_opened_file(&self, _: &Path) -> Option<Rc<dyn FileHandle>> {
        Some(self.file.borrow().clone()?)
    }

    fn choose_file<'a>(&'a self, name: &'a str) -> Reply<'a, Option<Rc<dyn FileHandle>>> {
        reply(self.take_opened_file(name.as_ref()).map(Some).ok_or(message!("io-denied")))
    }
}

impl FileHandle for File {
    fn name(&self) -> String {
        "chosen.json".to_owned()
    }

    fn read(&self) -> Reply<'_, Vec<u8>> {
        reply(Ok(self.0.borrow().clone()))
    }

    fn write<'a>(&'a self, contents: &'a [u8]) -> Reply<'a, ()> {
        self.0.replace(contents.to_vec());
        reply(Ok(()))
    }
}
