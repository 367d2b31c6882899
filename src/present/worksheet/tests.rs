//! Tests of worksheets, as text and as SVG.

use resvg::usvg::roxmltree::{Document, Node};
use serde_json::{Value, json};

use super::*;
use crate::format;
use crate::simulator::examples::EXAMPLES;

fn world_with(players: Value) -> World {
    let project = json!({"ticktoys": 1, "players": players}).to_string();
    format::read_project(project.as_bytes()).unwrap().document.present
}

fn elements<'a>(svg: &'a Document<'_>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(move |node| node.has_tag_name(name))
}

fn number(node: Node<'_, '_>, attribute: &str) -> f32 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

#[test]
fn text_has_each_script_of_a_family_once_under_its_heading() {
    let world = world_with(json!([
        {"name": "World"},
        {"name": "Car", "scripts": [
            {"name": "drive", "status": "ticking", "every": 3, "tiles": "if x > 9:\n  hop(2)"},
            {"name": "hop", "parameters": [{"name": "far", "type": "number"}], "tiles": "forward(far)"},
        ]},
        {"name": "Van", "sibling_of": "Car"},
    ]));
    assert_eq!(
        text(&world, &all_scripts(&world).unwrap()),
        "Car drive: ticking, every 3 ticks\n  if x > 9:\n    hop(2)\n\nCar hop(far)\n  forward(far)\n"
    );
}

#[test]
fn a_tile_has_the_colour_of_its_category_and_its_words_on_it() {
    let world = world_with(json!([
        {"name": "World"},
        {"name": "Car", "scripts": [{"name": "drive", "status": "paused", "tiles": "forward(5)"}]},
    ]));
    let file = picture(&world, &all_scripts(&world).unwrap(), "Cars");
    let svg = Document::parse(&file).unwrap();
    let words: Vec<_> = elements(&svg, "text").collect();
    let said: Vec<_> = words.iter().filter_map(Node::text).collect();
    assert_eq!(said, ["Car", "drive", "paused", "Car", "forward by", "5"]);
    let tile =
        elements(&svg, "rect").find(|rect| rect.attribute("fill") == Some("#c6e0ff")).unwrap();
    let mut left = number(tile, "x");
    for &word in &words[3..] {
        assert!(number(word, "x") > left);
        left = number(word, "x") + number(word, "textLength");
        assert!((0.0..number(tile, "height")).contains(&(number(word, "y") - number(tile, "y"))));
    }
    assert!(left < number(tile, "x") + number(tile, "width"));
}

#[test]
fn markup_and_control_characters_in_a_project_stay_text() {
    let world = world_with(json!([
        {"name": "World"},
        {"name": "<b>&amp;", "scripts": [
            {"name": "\"'/><g>", "tiles": "# </text><script>\u{ffff}\nsay(\"]]>\u{1b}[2J\")\n<svg \u{1}"},
        ]},
    ]));
    let scripts = all_scripts(&world).unwrap();
    let file = picture(&world, &scripts, "</title><script>\0");
    let svg = Document::parse(&file).unwrap();
    let ours = ["", "svg", "title", "rect", "polygon", "path", "text"];
    assert!(svg.descendants().all(|node| ours.contains(&node.tag_name().name())));
    let said: String =
        svg.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect();
    for part in ["</title><script>�", "<b>&amp;", "\"'/><g>", "</text><script>�", "]]>", "<svg"]
    {
        assert!(said.contains(part), "no {part} in {said}");
    }
    assert!(!text(&world, &scripts).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn the_scripts_of_every_example_fit_across_a_page() {
    // A4 less margins of 15 mm, at 96 pixels to the inch.
    const PAGE: f32 = 180.0 / 25.4 * 96.0;
    for (index, example) in EXAMPLES.iter().enumerate() {
        let world = format::read_project(example.json.as_bytes()).unwrap().document.present;
        let file = picture(&world, &all_scripts(&world).unwrap(), "");
        let svg = Document::parse(&file).unwrap();
        let [width, height] = ["width", "height"].map(|name| number(svg.root_element(), name));
        assert!(width <= PAGE, "example {index} is {width} wide");
        for word in elements(&svg, "text") {
            assert!(number(word, "x") + number(word, "textLength") < width, "example {index}");
            assert!(number(word, "y") < height, "example {index}");
        }
    }
}

/// The `svg` elements of a worksheet for a Car with these scripts.
fn pictures_on_pages(scripts: Value) -> Vec<String> {
    let world = world_with(json!([{"name": "World"}, {"name": "Car", "scripts": scripts}]));
    let file = pages(&world, &all_scripts(&world).unwrap(), "</title><script>");
    assert!(!file.contains("<script"));
    let pictures = file.trim_end().trim_end_matches("</html>").split("<svg xmlns").skip(1);
    pictures.map(|rest| format!("<svg xmlns{rest}")).collect()
}

/// The whole numbers on a picture, which must fit a page and show each of them uncut.
fn numbers_on(picture: &str) -> Vec<u32> {
    let svg = Document::parse(picture).unwrap();
    assert!(number(svg.root_element(), "height") <= pages::PAGE_HEIGHT);
    let read = |word: Node<'_, '_>| {
        let (value, band) = (word.text()?.parse().ok()?, word.parent()?);
        let baseline = number(word, "y") - number(band, "y");
        assert!((10.0..number(band, "height")).contains(&baseline), "{value} is cut");
        Some(value)
    };
    elements(&svg, "text").filter_map(read).collect()
}

#[test]
fn a_script_that_is_taller_than_a_page_is_split_between_its_lines() {
    let lines = (1..=50).map(|n| format!("  forward({n})"));
    let long: Vec<_> = ["forever:".to_owned()].into_iter().chain(lines).collect();
    let pictures = pictures_on_pages(
        json!([{"name": "long", "tiles": long}, {"name": "short", "tiles": "turn(51)"}]),
    );
    // Fifty lines of 40 pixels need three pages.
    assert_eq!(pictures.len(), 3 + 1);
    assert!(pictures[1].contains(">long<") && pictures[1].contains(">part 2 of 3<"));
    assert!(!pictures[3].contains(">part "));
    let numbers: Vec<_> = pictures.iter().flat_map(|it| numbers_on(it)).collect();
    assert_eq!(numbers, Vec::from_iter(1..=51));
}

#[test]
fn a_line_that_is_taller_than_a_page_is_split_between_its_rows() {
    let items = Vec::from_iter(1_000_000..1_000_300_u32);
    let pictures = pictures_on_pages(json!([{"name": "go", "tiles": format!("print({items:?})")}]));
    assert!(pictures.len() > 1);
    assert_eq!(pictures.iter().flat_map(|it| numbers_on(it)).collect::<Vec<_>>(), items);
}
