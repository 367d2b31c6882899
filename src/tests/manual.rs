//! The manual points only at what is there.

use super::sources::files;

#[test]
fn every_test_that_a_promise_names_exists() {
    let (_, page) = &files("docs", "promises.md")[0];
    let code = [files("src", ".rs"), files("tests", ".rs")].concat();
    let cases = files("tests/cases/limits", ".test.json");
    let cells = page.lines().filter_map(|row| row.strip_suffix(" |")?.rsplit('|').next());
    let names: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(names.len() > 30);
    for name in names.into_iter().filter(|it| !it.starts_with("--")) {
        let is_a_test = code.iter().any(|(_, it)| it.contains(&format!("fn {name}() {{")));
        assert!(is_a_test || cases.iter().any(|(file, _)| file == name), "{name}");
    }
}

#[test]
fn every_link_between_pages_leads_to_a_heading_or_a_file() {
    let pages = files("docs", ".md");
    let readme =
        ("../README.md".to_owned(), include_str!("../../README.md").replace("](docs/", "]("));
    let anchor = |heading: &str| {
        let letters = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        letters.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', "")
    };
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, text) in pages.iter().chain([&readme]) {
        let links = text.split("](").skip(1).filter_map(|it| Some(it.split_once(')')?.0));
        for link in links.filter(|it| !it.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = pages.iter().find(|it| it.0 == if file.is_empty() { name } else { file });
            let is_there = match target {
                Some((_, page)) if !heading.is_empty() => {
                    page.lines().any(|it| it.starts_with('#') && anchor(it) == heading)
                }
                _ => root.join("docs").join(file).exists() || root.join(file).exists(),
            };
            assert!(is_there, "{name} links to {link}");
        }
    }
}
