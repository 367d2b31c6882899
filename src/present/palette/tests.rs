use super::{every_tile, help_of_line, help_of_value, search, search_statuses, sections};
use crate::edit::Fragment;
use crate::format::read_project;
use crate::model::{Line, Status, World};
use crate::present::Language;
use crate::present::layout::lay_out_folded;
use crate::syntax::{self, Scope};
use crate::tiles::Category;

fn world() -> World {
    let json = br##"{"ticktoys": 1, "players": [{"name": "World", "variables": {"score": 0}},
        {"name": "Car", "color": "#123456"}]}"##;
    read_project(json).unwrap().document.present
}

/// The first tile that the Car's viewer finds, as script text.
fn first_found(world: &World, query: &str) -> String {
    let car = world.player_named("Car").unwrap();
    let mut scope = Scope::of_player(world, car);
    match search(world, car, query).first().map(|offer| &offer.fragment) {
        Some(Fragment::Value(value)) => syntax::write_value(&scope, value),
        Some(Fragment::Lines(lines)) => syntax::write_block(&mut scope, lines).concat(),
        None => String::new(),
    }
}

#[test]
fn the_words_of_scratch_and_etoys_find_the_tile_first() {
    let world = world();
    for (locale, query, tile) in [
        ("en", "increase", "World.score += 1"),
        ("en", "multiply by", "World.score *= 2"),
        ("en", "change y by", "y += 1"),
        ("en", "set score", "World.score = 1"),
        ("en", "touching", "overlaps(?)"),
        ("en", "touching edge?", "obtrudes"),
        ("en", "obtrudes", "obtrudes"),
        ("en", "clone", "copy()"),
        ("en", "next backdrop", "World.next_costume()"),
        ("en", "restart", "start_again()"),
        ("en", "move 10 steps", "forward(5)"),
        ("en", "repeat until", "while ?:"),
        ("en", "color sees", "color_sees(#123456, #2f6bff)"),
        ("es", "clon", "copy()"),
        ("es", "sumar score", "World.score += 1"),
        ("de", "neustart", "start_again()"),
        ("de", "falls", "if ?:"),
        ("fr", "avancer de 10 pas", "forward(5)"),
        ("fr", "répéter indéfiniment", "forever:"),
        ("pt", "mova 10 passos", "forward(5)"),
        ("pt", "repita até que", "while ?:"),
    ] {
        let _speaking = Language::of_locale(locale).unwrap().set_scoped();
        assert_eq!(first_found(&world, query), tile, "{query}");
    }
}

#[test]
fn when_finds_every_status_that_runs_a_script_by_itself() {
    for (locale, when) in
        [("en", "when"), ("es", "cuando"), ("de", "wenn"), ("fr", "quand"), ("pt", "quando")]
    {
        let _speaking = Language::of_locale(locale).unwrap().set_scoped();
        assert_eq!(search_statuses(when).len(), Status::ALL.len() - 2, "{when}");
    }
    assert_eq!(search_statuses("green flag"), [Status::Opening]);
    assert_eq!(search_statuses("clone"), [Status::Copied]);
}

#[test]
fn no_tile_is_red_before_it_is_used() {
    let world = world();
    let car = world.player_named("Car").unwrap();
    let every = Category::ALL.iter().flat_map(|&category| every_tile(&world, car, category));
    for offer in every.chain(search(&world, car, "")) {
        let scope = Scope::of_player(&world, car);
        let layout = lay_out_folded(scope, car, &offer.fragment, 300.0, &|_, _| 10.0);
        assert!(layout.items.iter().all(|item| item.problem.is_none()), "{}", layout.sentence());
    }
}

#[test]
fn every_tile_that_is_offered_has_help_in_a_script() {
    let world = world();
    let car = world.player_named("Car").unwrap();
    let scope = Scope::of_player(&world, car);
    let help = |line| help_of_line(&scope, world[car].kind, line);
    let offers: Vec<_> = Category::ALL.iter().flat_map(|&it| every_tile(&world, car, it)).collect();
    for offer in &offers {
        match &offer.fragment {
            Fragment::Lines(lines) => {
                assert!(!help(&lines[0]).is_empty(), "{lines:?}");
                let is_assignment = matches!(lines[0], Line::Assign { .. });
                assert!(is_assignment || help(&lines[0]) == offer.help, "{lines:?}");
            }
            Fragment::Value(value) => {
                assert_eq!(help_of_value(&scope, world[car].kind, value), offer.help, "{value:?}");
            }
        }
    }
}

#[test]
fn random_and_join_come_first_in_their_categories_and_only_once() {
    let world = world();
    for (category, tile) in [(Category::Math, "random"), (Category::Lists, "join")] {
        let offers = sections(&world, world.root(), category).into_iter().flat_map(|it| it.offers);
        let places = offers.enumerate().filter(|(_, offer)| offer.tile == Some(tile));
        assert_eq!(places.map(|(place, _)| place).collect::<Vec<_>>(), [0]);
    }
}

#[test]
fn the_words_of_a_text_are_its_first_value() {
    let json =
        br#"{"ticktoys": 1, "players": [{"name": "World"}, {"name": "Sign", "kind": "text"}]}"#;
    let world = read_project(json).unwrap().document.present;
    let basic = sections(&world, world.player_named("Sign").unwrap(), Category::Basic);
    let mut offers = basic.into_iter().flat_map(|it| it.offers);
    let first = offers.find(|offer| matches!(offer.fragment, Fragment::Value(_))).unwrap();
    assert_eq!(first.tile, Some("characters"));
}

#[test]
fn what_a_new_tile_says_is_in_the_language_of_the_window() {
    let world = world();
    assert_eq!(first_found(&world, "ask"), r#"ask("What is your name?")"#);
    let _speaking = Language::of_locale("de").unwrap().set_scoped();
    assert_eq!(first_found(&world, "ask"), r#"ask("Wie heißt du?")"#);
}
