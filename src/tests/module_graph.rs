//! Which module of the crate names which, read from the source for the tests of the layers.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// The segments of a path. For a module they count from the crate's root.
pub(super) type Path = Vec<String>;

/// The product's modules. Code that is compiled only for tests is left out.
#[derive(Default)]
pub(super) struct ModuleGraph(BTreeMap<Path, Module>);

#[derive(Default)]
struct Module {
    /// Every path of two or more segments in its code, as written.
    paths: Vec<Path>,
    /// What its `use` items bring in, by local name.
    imports: BTreeMap<String, Path>,
}

impl ModuleGraph {
    /// Takes the path from `src` and the code of each file.
    pub(super) fn read(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let (mut graph, mut test_modules) = (Self::default(), Vec::new());
        for (file, code) in files {
            let segments = file.as_ref().trim_end_matches(".rs").split('/');
            let path = segments.filter(|name| !["mod", "lib", "main"].contains(name));
            let tokens = code.as_ref().parse().unwrap();
            graph.scan(&path.map(str::to_owned).collect(), tokens, &mut test_modules);
        }
        graph.0.retain(|path, _| !test_modules.iter().any(|test| path.starts_with(test)));
        graph
    }

    /// Each path in the code, with the module that it is written in.
    pub(super) fn paths(&self) -> impl Iterator<Item = (&Path, &Path)> {
        self.0.iter().flat_map(|(from, module)| module.paths.iter().map(move |path| (from, path)))
    }

    pub(super) fn is_folder(&self, module: &[String]) -> bool {
        self.0.keys().any(|path| path.len() > module.len() && path.starts_with(module))
    }

    /// The module that a path leads to. Re-exports are followed within the layer of `from`.
    /// A path into another crate leads to the module that imports it.
    pub(super) fn resolve(&self, from: &Path, path: &[String]) -> Path {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "self" => {}
                "super" => _ = module.pop(),
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    let import = self.0[&module].imports.get(name);
                    return match import.filter(|_| module.first() == from.first()) {
                        Some(to) => self.resolve(&module, &[to, &path[index + 1..]].concat()),
                        None => module,
                    };
                }
            }
        }
        module
    }

    fn scan(&mut self, module: &Path, code: TokenStream, test_modules: &mut Vec<Path>) {
        self.0.entry(module.clone()).or_default();
        let tokens = Vec::from_iter(code);
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match first {
                TokenTree::Group(group) if is_test_attribute(group) => {
                    let end = after.iter().position(ends_item).unwrap_or(after.len());
                    if let [.., keyword, name] = &after[..end]
                        && keyword.to_string() == "mod"
                    {
                        test_modules.push([&module[..], &[name.to_string()]].concat());
                    }
                    after.get(end + 1..).unwrap_or_default()
                }
                TokenTree::Group(group) => {
                    self.scan(module, group.stream(), test_modules);
                    after
                }
                TokenTree::Ident(word) => {
                    let module = self.0.get_mut(module).unwrap();
                    let is_use = word == "use" && matches!(after, [TokenTree::Ident(_), ..]);
                    module.read_path(Vec::new(), if is_use { after } else { rest }, is_use)
                }
                _ => after,
            };
        }
    }
}

impl Module {
    /// Reads a path or a `use` tree that continues `path`, and returns the tokens after it.
    fn read_path<'t>(
        &mut self,
        mut path: Path,
        mut tokens: &'t [TokenTree],
        is_use: bool,
    ) -> &'t [TokenTree] {
        while let [TokenTree::Ident(name), rest @ ..] = tokens {
            if name != "self" || path.is_empty() {
                path.push(name.to_string());
            }
            tokens = rest;
            match rest {
                [a, b, rest @ ..] if is_punct(a, ':') && is_punct(b, ':') => tokens = rest,
                _ => break,
            }
            if let [TokenTree::Group(group), rest @ ..] = tokens {
                for branch in Vec::from_iter(group.stream()).split(|token| is_punct(token, ',')) {
                    if !branch.is_empty() {
                        self.read_path(path.clone(), branch, is_use);
                    }
                }
                return rest;
            }
        }
        if let [first, .., last] = &path[..] {
            let local_name = match tokens {
                [TokenTree::Ident(word), alias, ..] if word == "as" => alias.to_string(),
                _ => last.clone(),
            };
            // Following `use a::a` would never end.
            if is_use && local_name != *first {
                self.imports.insert(local_name, path.clone());
            }
            self.paths.push(path);
        }
        tokens
    }
}

fn is_test_attribute(group: &Group) -> bool {
    group.delimiter() == Delimiter::Bracket
        && ["[cfg(test)]", r#"[cfg(any(test,feature="fuzzing"))]"#]
            .contains(&group.to_string().replace(' ', "").as_str())
}

fn ends_item(token: &TokenTree) -> bool {
    is_punct(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}
