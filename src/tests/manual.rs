//! The manual has no broken link.

use super::sources::files;

#[test]
fn every_link_between_pages_leads_to_a_heading_or_a_file() {
    let pages = files("docs", ".md");
    let readme =
        ("../README.md".to_owned(), include_str!("../../README.md").replace("](docs/", "]("));
    let anchor = |heading: &str| {
        let letters = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        letters.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, text) in pages.iter().chain([&readme]) {
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let page_name = if file.is_empty() { name } else { file };
            let target = pages.iter().find(|(name, _)| name == page_name);
            let is_there = match target {
                Some((_, page)) if !heading.is_empty() => {
                    page.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
                }
                _ => root.join("docs").join(file).exists() || root.join(file).exists(),
            };
            assert!(is_there, "{name} links to {link}");
        }
    }
}
