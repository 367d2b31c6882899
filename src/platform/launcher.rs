//! The entry that puts Ticktoys into the menu of a Linux desktop.

use std::path::{Path, PathBuf};

use super::common::errors::{explain, in_file};
use super::host::saving::save;
use crate::base::{Message, message};

/// The logo, in the middle of a square.
pub(crate) const ICON: &str = concat!(
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="-5.5 0 40 40">"#,
    include_str!("../../assets/art/logo.svg"),
    "</svg>\n",
);
const ENTRY: &str = include_str!("../../assets/ticktoys.desktop");

/// Installs the entry for the current user, and returns the files written. The entry has the
/// program's full path, since the desktop's `PATH` may lack it.
pub(crate) fn install() -> Result<[PathBuf; 2], Message> {
    let has_xdg_menus = cfg!(all(unix, not(target_os = "macos")));
    let data =
        dirs::data_dir().filter(|_| has_xdg_menus).ok_or_else(|| message!("launcher-no-menu"))?;
    let program = std::env::current_exe().map_err(|error| explain(&error))?;
    let files = [
        ("applications", "ticktoys.desktop", entry_for(&program)),
        ("icons/hicolor/scalable/apps", "ticktoys.svg", ICON.to_owned()),
    ];
    let [entry, icon] = files.map(|(folder, name, contents)| {
        let (folder, file) = (data.join(folder), data.join(folder).join(name));
        std::fs::create_dir_all(&folder).map_err(|error| in_file(&folder, explain(&error)))?;
        save(&file, contents.as_bytes()).and(Ok(file))
    });
    Ok([entry?, icon?])
}

/// A path is escaped once as an argument, and again as a value of the file.
fn entry_for(program: &Path) -> String {
    let escape = |letter: char| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => letter.to_string(),
    };
    let escaped: String = program.to_string_lossy().chars().map(escape).collect();
    ENTRY.replace("\nExec=ticktoys ", &format!("\nExec=\"{escaped}\" "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_path_of_the_program_stays_one_argument() {
        let entry = super::entry_for("/a b/$HOME\"100%\n\\/ticktoys".as_ref());
        let exec = entry.lines().find(|line| line.starts_with("Exec="));
        assert_eq!(exec, Some(r#"Exec="/a b/\\$HOME\\"100%%\n\\\\/ticktoys" %f"#));
    }
}
