//! Deleting the project's pictures and sounds.

use super::{costumes, sounds};
use crate::base::{Message, Name, message};
use crate::edit::history::{Attempt, Gesture, History};
use crate::edit::ops::Edit;
use crate::edit::usage::{MediaKind, User, media_uses};
use crate::model::Document;

/// Removes all that nothing can reach, if there is any.
pub(crate) fn remove_unused(document: &Document) -> Option<Gesture> {
    let unused = |kind| {
        media_uses(document, kind).into_iter().filter(|(_, uses)| uses.is_empty()).map(|it| it.0)
    };
    let pictures = unused(MediaKind::Picture).map(|name| Edit::Picture(name, None));
    let sounds = unused(MediaKind::Sound).map(|name| Edit::Sound(name, None));
    let edits: Vec<_> = pictures.chain(sounds).collect();
    (!edits.is_empty()).then(|| Gesture::new(message!("gesture-remove-unused"), edits))
}

/// Tiles that name it stay, and then cannot work.
pub(crate) fn delete(document: &Document, kind: MediaKind, name: &Name) -> Attempt {
    match kind {
        MediaKind::Picture => delete_picture(document, name),
        MediaKind::Sound => Ok(sounds::delete(name)),
    }
}

/// Takes it out of each player's costumes first. It fails if anything would be left holding it.
fn delete_picture(document: &Document, name: &Name) -> Attempt {
    let (mut after, mut history, mut edits) = (document.clone(), History::default(), Vec::new());
    for &id in document.present.all_players() {
        for index in (0..after.present[id].properties.costumes().len()).rev() {
            if after.present[id].properties.costumes().get(index) == Some(name) {
                let gesture = costumes::delete(&after.present, id, index)?;
                edits.extend(gesture.edits.iter().cloned());
                history.perform(&mut after, gesture)?;
            }
        }
    }
    let uses = media_uses(&after, MediaKind::Picture).remove(name).unwrap_or_default();
    if let Some(refusal) = uses.iter().find_map(|it| refusal_by(&it.user, name)) {
        return Err(refusal);
    }
    edits.push(Edit::Picture(name.clone(), None));
    Ok(Gesture::new(message!("gesture-delete", name = name), edits))
}

/// Why a picture must stay, if `user` holds it and does not only name it.
fn refusal_by(user: &User, name: &Name) -> Option<Message> {
    match user {
        User::Wearer(player)
        | User::Owner(player)
        | User::AtStart(player)
        | User::Erased(player)
        | User::Variable { player, .. } => {
            Some(message!("media-still-held", name = name, player = player))
        }
        User::Rest => Some(message!("media-held-by-a-run", name = name)),
        User::UsualSound(_) | User::Script(..) | User::Watcher(_) | User::Test => None,
    }
}
