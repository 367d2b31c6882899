//! A grid's numbers in files, in memory and through undo.

use super::*;
use crate::base::{Random, message};
use crate::edit::{History, players};
use crate::model::{Grid, PortableValue};

/// Two grids with awkward numbers near one corner.
fn stirred() -> Document {
    let mut simulator = Simulator::new(open(with_players(
        r#"{"name": "Heat", "kind": "grid", "columns": 60, "rows": 50, "scripts": [
              {"name": "stir", "status": "ticking",
               "tiles": ["set_cell(random(9), random(9), random_between(-9, 99))", "diffuse(0.3)"]}]},
           {"name": "Twin", "sibling_of": "Heat", "rows": 9},
           {"name": "Box", "sibling_of": "Heat", "kind": "rectangle",
            "scripts": [{"name": "stir", "status": "normal"}]}"#,
    )));
    for _ in 0..4 {
        simulator.tick();
    }
    simulator.document().clone()
}

#[test]
fn cells_are_saved_exactly_and_compactly() {
    let document = stirred();
    assert_ne!(value(&reopened(&document).present, "Heat.total"), "0");
    let saved: serde_json::Value = serde_json::from_str(&write_project(&document)).unwrap();
    // At most 13 by 13 of the 3,000 cells are warm, and base64 takes 11 characters for one.
    assert!(saved["state"]["cells"]["Heat"]["zlib"].as_str().unwrap().len() < 3_000);
    assert!(saved["start"].get("cells").is_none());
}

#[test]
fn damaged_cells_get_a_warning() {
    let saved = write_project(&stirred());
    let (document, warnings) =
        open_with_warnings(edited(&saved, r#""zlib": ""#, r#""zlib": "AAAA"#));
    assert!(matches!(&warnings[..], [only] if only.contains("grid are damaged")), "{warnings:?}");
    assert_eq!(value(&document.present, "Heat.total"), "0");
}

#[test]
fn a_small_file_cannot_ask_for_endless_cells() {
    let grid = |n| format!(r#"{{"name": "G{n}", "kind": "grid", "columns": 4096, "rows": 4096}}"#);
    let file = with_players(&(0..9).map(grid).collect::<Vec<_>>().join(","));
    assert!(say(&read_project(file.as_bytes()).unwrap_err()).contains("MiB of memory"));
}

#[test]
fn undoing_a_resize_brings_the_lost_cells_back() {
    let (mut document, mut history) = (stirred(), History::default());
    let (before, world) = (document.clone(), &document.present);
    let heat = world.player_named("Heat").unwrap();
    let name = message!("gesture-set", player = "Heat", name = "columns");
    let narrowing = players::set(world, heat, name, &[("columns", PortableValue::Number(2.0))]);
    history.perform(&mut document, narrowing).unwrap();
    let after = document.clone();
    assert_ne!(value(&after.present, "Heat.total"), value(&before.present, "Heat.total"));
    for _ in 0..2 {
        history.undo(&mut document).unwrap().unwrap();
        assert_same(&document, &before);
        history.redo(&mut document).unwrap().unwrap();
        assert_same(&document, &after);
    }
}

#[test]
fn a_snapshot_shares_cells_until_they_change() {
    let kept = stirred().present;
    let (mut later, heat) = (kept.clone(), kept.player_named("Heat").unwrap());
    later[heat].properties_mut().max_value = 5.0;
    let (shared, digest) = (kept.unshared_bytes(Some(&later)), later.digest());
    std::sync::Arc::make_mut(later[heat].properties_mut().grid.as_mut().unwrap())
        .set([59, 49], 1.0);
    assert_eq!(kept.unshared_bytes(Some(&later)) - shared, 60 * 50 * 8);
    assert_ne!(later.digest(), digest);
    assert_eq!(value(&kept, "Heat.cell(60, 50)"), "0");
}

#[test]
fn diffusion_agrees_with_giving_cell_by_cell_on_every_shape() {
    let mut generator = crate::tests::random_tiles::Generator(Random::from_seed(1));
    for size @ [columns, rows] in [[1, 1], [1, 5], [5, 1], [2, 2], [9, 7]] {
        let values = (0..columns * rows).map(|_| generator.below(100) as f64).collect();
        let grid = Grid::of_values(columns, values).unwrap();
        let diffused = grid.diffused(0.5);
        for cell in (0..columns * rows).map(|at| [at % columns, at / columns]) {
            // Sixteenths of whole numbers are exact.
            let gains = grid.neighbours(cell).map(|(_, theirs)| (theirs - grid.get(cell)) / 16.0);
            assert_eq!(diffused.get(cell), grid.get(cell) + gains.sum::<f64>(), "{size:?}");
        }
        assert_eq!(diffused.total(), grid.total());
    }
}
