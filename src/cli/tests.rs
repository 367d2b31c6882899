//! What holds for every command.

use super::*;

/// The words of each example in a command's help, less any redirection or comment.
fn examples(command: &clap::Command) -> Vec<Vec<String>> {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let words = |line: &str| {
        // Every second piece was in quotes.
        let pieces = line.split('"').zip([false, true].into_iter().cycle());
        let words = pieces.flat_map(|(piece, is_quoted)| match is_quoted {
            true => vec![piece],
            false => piece.split_whitespace().collect(),
        });
        words
            .take_while(|word| !["<", ">", ">>", "|", "#"].contains(word))
            .map(str::to_owned)
            .collect()
    };
    help.replace("\\\n", "").lines().filter(|line| line.starts_with("  ")).map(words).collect()
}

#[test]
fn every_help_has_examples_of_its_command_that_parse() {
    let program = Arguments::command();
    for command in program.get_subcommands().chain([&program]) {
        let (name, examples) = (command.get_name(), examples(command));
        assert!(!examples.is_empty(), "{name} has no example");
        for words in examples {
            let given = Arguments::command().try_get_matches_from(&words);
            let given = given.unwrap_or_else(|error| panic!("{words:?}: {error}"));
            assert_eq!(words[0], "ticktoys");
            assert!(name == "ticktoys" || given.subcommand_name() == Some(name), "{words:?}");
        }
    }
}

#[test]
#[allow(clippy::disallowed_methods, reason = "this test makes the file")]
fn every_command_names_a_scratch_project_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let [file, output] = ["maze.sb3", "out.json"].map(|name| folder.path().join(name));
    std::fs::write(&file, crate::format::foreign::tests::kinds::zip_of(&["project.json"])).unwrap();
    let output = output.to_str().unwrap();
    for command in
        [&["run", "--ticks=1"][..], &["check"], &["test"], &["export"], &["import", "-o", output]]
    {
        let (mut out, mut err) = (Vec::new(), Vec::new());
        let words = command.iter().map(Into::into).chain([file.clone().into()]);
        let status = run(words, Console::new(&mut out, &mut err));
        let said = String::from_utf8([out, err].concat()).unwrap();
        assert!(status == 2 && said.contains("maze.sb3: this is a Scratch project"), "{said}");
    }
}

#[test]
#[cfg(feature = "gui")]
#[allow(clippy::disallowed_methods, reason = "this test makes the file")]
fn the_command_and_the_window_give_a_zipped_class_the_same_marks() {
    use crate::ui::tests::marking::{class_zip, saved_marks, starter};
    const MARKS: &str = "\
file,pupil,begins,goes on,passed,failed
=ana.json,'@Ana,ok,ok,2,0
Jörg.json,,REFUSED,REFUSED,0,2
Zoë_7_file/count.json,,RUNAWAY,RUNAWAY,0,2
ben.json,,ok,FAIL,1,1
total,,2,1,3,5
";
    let folder = tempfile::tempdir().unwrap();
    // The window leaves out the zip's path, so there a name could be taken for a formula.
    let in_window = format!("\u{feff}{}", MARKS.replace('=', "'="));
    assert_eq!(saved_marks(&folder).replace('\\', "/"), in_window);

    let (file, zip) = (folder.path().join("count.json"), class_zip(&folder));
    std::fs::write(&file, starter()).unwrap();
    let words = ["test".into(), file.into(), "--format=csv".into(), "--on".into(), (&zip).into()];
    let (mut out, mut err) = (Vec::new(), Vec::new());
    assert_eq!(run(words, Console::new(&mut out, &mut err)), 2);
    let printed = String::from_utf8(out).unwrap().replace(zip.join("").to_str().unwrap(), "");
    assert_eq!(printed.replace('\\', "/"), MARKS);
}
