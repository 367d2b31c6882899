//! Thumbnails and words that lead to a page.

use super::emitter::Emitter;
use crate::etoys::analyze::{Morph, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::reference;
use crate::etoys::unpack::Object;
use crate::model::Status;

impl Emitter<'_, '_, '_> {
    pub(super) fn set_link(&self, id: NodeId, entry: &mut JsonObject) {
        let morph = self.tree[id].morph;
        let page = match self.tree[id].role {
            Role::Sketch if morph.field("flipOnClick").is_true() => self.page(morph.field("page")),
            Role::Sketch => self.page(morph.field("page").field("contentsMorph")),
            Role::Text => self.page_linked_by_words(morph),
            _ => None,
        };
        if let Some(page) = page {
            entry.script(
                &self.tree.family(id).free_name("link"),
                Status::MouseUp,
                self.go_to(page),
            );
        }
    }

    /// The script text that opens a page.
    pub(super) fn go_to(&self, page: NodeId) -> Vec<String> {
        vec![format!("$go_to_page({})", reference(self.name(page)))]
    }

    /// `None` unless the morph is a page of one of the project's books.
    pub(super) fn page(&self, morph: Object<'_>) -> Option<NodeId> {
        self.tree.of_morph(Morph::new(morph)).filter(|&id| self.is_page(id))
    }

    fn is_page(&self, id: NodeId) -> bool {
        self.tree[id].container.is_some_and(|book| self.tree[book].role == Role::Book)
    }

    /// Here a whole text is the link, so it leads where its first linked words did.
    fn page_linked_by_words(&self, text: Morph<'_>) -> Option<NodeId> {
        let runs = text.field("text").field("runs").field("values").slots();
        let link = runs.flat_map(Object::slots).find(|it| it.class() == "TextSqkPageLink")?;
        let (tree, address) = (self.tree, link.field("url").text()?);
        let mut pages =
            tree.ids().take_while(|_| tree.graph.spend(1)).filter(|&id| self.is_page(id));
        pages.find(|&id| {
            let page = tree[id].morph;
            [page.property("SqueakPage").field("url").text(), page.name()].contains(&Some(address))
        })
    }
}
