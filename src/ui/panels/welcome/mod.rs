//! The first screen: a new project, the tour, recent files and the examples.

mod gallery;
mod lesson;
mod previews;

use std::path::{Path, PathBuf};

use egui::{Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use self::gallery::Gallery;
use self::previews::Previews;
use super::library::{self, Listing};
use super::stage::Textures;
use super::tiles;
use crate::base::Name;
use crate::edit::{Fragment, players};
use crate::present::layout::lay_out_fragment;
use crate::present::tr;
use crate::syntax::{self, Scope};
use crate::ui::command::{Command, Destination, LibraryCommand, Purpose};
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::tokens::{
    BODY, CAPTION, HERO, PANEL_RADIUS, TITLE, bold, plain, semibold, tokens,
};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// The welcome screen's thumbnails. Each is made when it first becomes visible.
#[derive(Default)]
pub(crate) struct Welcome {
    gallery: Gallery,
    previews: Previews,
    textures: Textures,
}

/// The work that a person can go on with.
pub(crate) struct EarlierWork<'a> {
    pub recent: &'a [PathBuf],
    /// Where there is a library, it takes the place of the recent files.
    pub library: Option<&'a Listing>,
    pub has_leftovers: bool,
}

impl EarlierWork<'_> {
    fn count(&self) -> usize {
        self.library.map_or(self.recent.len(), |listing| listing.projects.len())
    }
}

const GAP: f32 = 16.0;
const RECENT_ROW: f32 = library::ROW_HEIGHT;

impl Welcome {
    /// `open_project` is the title of the project to go back to, if there is one.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        work: &EarlierWork<'_>,
        open_project: Option<String>,
        commands: &mut Vec<Command>,
    ) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let is_narrow = ui.available_width() < 1000.0;
            let margin =
                if is_narrow { GAP } else { ((ui.available_width() - 1500.0) / 2.0).max(40.0) };
            ui.spacing_mut().item_spacing.y = 0.0;
            let row =
                |ui: &mut Ui, height| widgets::next_row(ui, height).shrink2(vec2(margin, 0.0));
            let top = row(ui, 76.0);
            commands.extend(top_row(ui, top, open_project));
            if work.has_leftovers {
                let (label, rect) = (tr!("recovery-menu"), row(ui, 36.0));
                let button = Button::new(&label).icon(Icon::Clock).text_size(BODY);
                let button =
                    button.emphasis(Emphasis::Warm).left_in(ui, &mut RowLayout(rect), 36.0);
                commands.extend(button.clicked().then_some(Command::OfferRecovery));
                ui.add_space(GAP);
            }
            let banner = row(ui, 236.0);
            if is_narrow {
                commands.extend(hero(ui, banner));
                if work.count() > 0 || work.library.is_some() {
                    ui.add_space(GAP);
                    let list = row(ui, 54.0 + RECENT_ROW * work.count().clamp(1, 3) as f32);
                    commands.extend(self.recent(ui, list, work));
                }
            } else {
                let list = banner.with_min_x(banner.right() - 332.0);
                commands.extend(hero(ui, banner.with_max_x(list.left() - GAP)));
                commands.extend(self.recent(ui, list, work));
            }
            commands.extend(self.gallery.show(ui, margin));
        });
    }

    fn recent(&mut self, ui: &mut Ui, rect: Rect, work: &EarlierWork<'_>) -> Option<Command> {
        let tokens = tokens(ui);
        widgets::panel(ui.painter(), rect);
        let (heading, list) =
            rect.shrink2(vec2(10.0, 8.0)).split_top_bottom_at_y(rect.top() + 46.0);
        let (title, words) = match work.library {
            Some(_) => (tr!("library"), tr!("library-empty")),
            None => (tr!("welcome-recent"), tr!("welcome-no-recent")),
        };
        let mut heading = RowLayout(heading.shrink2(vec2(10.0, 0.0)));
        let shows_all = work.library.is_some()
            && Button::new(&tr!("library-show-all")).right_in(ui, &mut heading, 30.0).clicked();
        widgets::label(ui, heading.0, &title, bold(TITLE), tokens.ink);
        if work.count() == 0 {
            let galley = ui.painter().layout(words, plain(BODY), tokens.muted, list.width() - 20.0);
            widgets::place(ui.painter(), list.shrink(10.0), Align2::LEFT_TOP, galley);
        }
        let rows = |ui: &mut Ui| match work.library {
            Some(listing) => {
                let latest = listing.projects.iter().take(3);
                latest.fold(None, |chosen, project| {
                    let rect = widgets::next_row(ui, RECENT_ROW);
                    project.show(ui, rect).or(chosen)
                })
            }
            None => work.recent.iter().filter_map(|file| self.recent_file(ui, file)).last(),
        };
        let region = &mut widgets::region(ui, list, "recent");
        let chosen = ScrollArea::vertical().auto_shrink(false).show(region, rows).inner;
        chosen.or(shows_all.then(|| LibraryCommand::Show.into()))
    }

    fn recent_file(&mut self, ui: &mut Ui, file: &Path) -> Option<Command> {
        let (tokens, rect) = (tokens(ui), widgets::next_row(ui, RECENT_ROW));
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let response =
            widgets::named_control(ui, rect, ui.scope_id().with(file), &name, Sense::click())
                .on_hover_text(file.display().to_string());
        let fill = widgets::hover_fill(tokens.panel, &response);
        ui.painter().rect_filled(rect, PANEL_RADIUS, fill);
        let mut row = RowLayout(rect.shrink2(vec2(10.0, 0.0)));
        let picture = row.left([84.0, 46.0], 12.0);
        ui.painter().rect_filled(picture, 0.0, tokens.normal.fill);
        match ui.is_rect_visible(rect).then(|| self.previews.get(ui.ctx(), file)).flatten() {
            Some(thumbnail) => thumbnail.paint(ui.painter(), picture, &mut self.textures),
            None => Icon::File.paint(ui.painter(), picture.center(), 22.0, tokens.muted),
        }
        round_corners(ui, picture, 8.0, fill, Stroke::NONE);
        Icon::Right.paint(ui.painter(), row.right([16.0, 16.0], 4.0).center(), 15.0, tokens.muted);
        let (upper, lower) = row.0.shrink2(vec2(0.0, 11.0)).split_top_bottom_at_fraction(0.52);
        widgets::text(ui.painter(), upper, &name, semibold(BODY), tokens.ink);
        let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        widgets::text(ui.painter(), lower, &folder, plain(CAPTION), tokens.muted);
        response.clicked().then(|| Command::Leave(Destination::File(file.to_owned())))
    }
}

/// Rounds the corners of a painted rectangle by painting over them.
fn round_corners(ui: &Ui, rect: Rect, radius: f32, behind: egui::Color32, edge: Stroke) {
    ui.painter_at(rect).rect_stroke(
        rect,
        radius,
        Stroke::new(radius / 2.0, behind),
        StrokeKind::Outside,
    );
    ui.painter().rect_stroke(rect, radius, edge, StrokeKind::Inside);
}

fn top_row(ui: &Ui, rect: Rect, open_project: Option<String>) -> Option<Command> {
    let mut row = RowLayout(rect);
    Art::Logo.paint(ui.painter(), row.left([36.0, 48.0], 10.0));
    row.0.min.x =
        widgets::label(ui, row.0, &tr!("product"), bold(22.0), tokens(ui).ink).right() + GAP;
    let help =
        Button::new(&tr!("help")).icon(Icon::Help).text_size(BODY).right_in(ui, &mut row, 36.0);
    let back = open_project.map(|title| tr!("welcome-back", title = title));
    let back = back.is_some_and(|label| {
        let button = Button::new(&label).icon(Icon::Left).text_size(BODY).emphasis(Emphasis::Soft);
        let width = button.size(ui, 36.0).x.min(row.0.width());
        button.at(ui, row.right([width, 36.0], 0.0)).clicked()
    });
    help.clicked().then_some(Command::ShowHelp).or(back.then_some(Command::ShowWelcome(false)))
}

fn hero(ui: &Ui, rect: Rect) -> Option<Command> {
    let (tokens, painter) = (tokens(ui), ui.painter());
    widgets::panel(painter, rect);
    let has_picture = rect.width() > 880.0;
    if has_picture {
        let picture =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(330.0, 234.0), rect.shrink(1.0));
        Art::Hero.paint(painter, picture);
        let world = players::empty_world(Name::new(&tr!("stock-car")));
        let mut scope = Scope::of_player(&world, world.root());
        let lines = Fragment::Lines(syntax::read_block(&mut scope, "forward(5)\nturn(5)"));
        tiles::paint(
            painter,
            picture.min + vec2(40.0, 36.0),
            &lay_out_fragment(scope, world.root(), &lines, 260.0, &tiles::measure(ui)),
            None,
        );
    }
    let inside = rect.shrink(32.0);
    let (title, size) = (tr!("welcome-title"), if inside.width() > 440.0 { HERO } else { 26.0 });
    let room = inside.width() - if has_picture { 320.0 } else { 8.0 };
    let size = (size * room / widgets::text_width(painter, &title, bold(size))).floor().min(size);
    widgets::label(
        ui,
        Rect::from_min_size(inside.min, vec2(inside.width(), 46.0)),
        &title,
        bold(size),
        tokens.ink,
    );
    let galley =
        painter.layout(tr!("welcome-text"), plain(TITLE), tokens.muted, inside.width().min(400.0));
    painter.galley(inside.min + Vec2::DOWN * 58.0, galley, tokens.muted);
    let mut row = RowLayout(inside.with_min_y(inside.bottom() - 48.0));
    let buttons = [
        (tr!("new-project"), Icon::Plus, Emphasis::Primary, Command::Leave(Destination::Blank)),
        (tr!("open"), Icon::Open, Emphasis::Outline, Command::ChooseFile(Purpose::Open)),
        (tr!("take-the-tour"), Icon::Tour, Emphasis::Warm, Command::Leave(Destination::Tour)),
    ];
    let show = |(label, icon, emphasis, command): (String, _, _, _)| {
        let size = if inside.width() > 560.0 { TITLE } else { BODY };
        let button = Button::new(&label).icon(icon).emphasis(emphasis).text_size(size);
        button.left_in(ui, &mut row, 48.0).clicked().then_some(command)
    };
    buttons.into_iter().filter_map(show).last()
}
