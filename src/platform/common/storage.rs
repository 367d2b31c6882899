//! What the library of projects needs from its host. Only a browser has one, and tests have their own.

use std::path::Path;
use std::pin::Pin;
use std::rc::Rc;

use crate::base::Message;

pub(crate) type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;
pub(crate) type Reply<'a, T> = Task<'a, Result<T, Message>>;
pub(crate) type Bytes = Rc<[u8]>;

/// A key-value store that other tabs use too, and the ways to hand the user a file.
pub(crate) trait Storage {
    /// Runs a task that awaits this storage, whether or not the window gets any more frames.
    fn spawn(&self, task: Task<'static, ()>);

    fn keys(&self) -> Reply<'_, Vec<String>>;

    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<Bytes>>;

    /// Makes all of the changes or none. Gives false if the guard does not hold.
    fn commit(&self, transaction: Transaction) -> Reply<'_, bool>;

    /// Nothing tells whether the file arrives.
    fn download(&self, name: &str, contents: &[u8]) -> Result<(), Message>;

    /// The file that was last chosen for opening, if it has that name and can be written.
    fn take_opened_file(&self, name: &Path) -> Option<Rc<dyn FileHandle>>;

    /// Asks where to save. Gives nothing on Cancel, and fails if the host cannot ask.
    fn choose_file<'a>(&'a self, name: &'a str) -> Reply<'a, Option<Rc<dyn FileHandle>>>;
}

#[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code))]
pub(crate) struct Transaction {
    /// A key, and the value that it must still have.
    pub guard: Option<(String, Option<Bytes>)>,
    /// A key without a value is removed.
    pub changes: Vec<(String, Option<Bytes>)>,
}

/// A file on the user's disk that they have chosen.
pub(crate) trait FileHandle {
    fn name(&self) -> String;

    fn read(&self) -> Reply<'_, Vec<u8>>;

    /// Replaces the contents atomically.
    fn write<'a>(&'a self, contents: &'a [u8]) -> Reply<'a, ()>;
}
