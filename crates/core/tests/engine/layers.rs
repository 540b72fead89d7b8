//! The modules of the engine and of the reader keep to their layers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(name).join("src")
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// What follows each `crate::` in the code of a file.
fn imports(file: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(file).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    // An exported macro names things as other crates do.
    let code = code.filter(|line| !line.contains("$crate::"));
    code.flat_map(|line| line.split("crate::").skip(1)).map(String::from).collect()
}

#[test]
fn a_module_imports_only_from_earlier_ones_and_names_the_owner() {
    for source in ["core", "read"].map(source) {
        let root = std::fs::read_to_string(source.join("lib.rs")).unwrap();
        let declared = root.lines().map(|line| line.trim_start_matches("pub "));
        let layers: Vec<_> =
            declared.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
        assert!(layers.len() >= 10);
        for (place, &layer) in layers.iter().enumerate() {
            for file in files(source.join(layer)) {
                for path in imports(&file) {
                    let owner = path.split([':', ';', ')']).next().unwrap();
                    assert!(layers[..=place].contains(&owner), "{file:?}: {path}");
                }
            }
        }
    }
}

#[test]
fn the_files_of_the_reader_import_each_other_in_no_circle() {
    let source = source("read");
    let owner = |path: &String| {
        let parts: Vec<&str> = path.trim_end_matches(';').split("::").collect();
        let inner = parts.get(1).map(|name| source.join(parts[0]).join(format!("{name}.rs")));
        inner.filter(|file| file.exists()).unwrap_or(source.join(parts[0]).join("mod.rs"))
    };
    let mut left = BTreeMap::new();
    for file in files(source.clone()) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains("super::"), "{file:?}");
        left.insert(file.clone(), BTreeSet::from_iter(imports(&file).iter().map(owner)));
    }
    // A file whose imports are all gone is in no circle.
    while let Some(free) =
        left.keys().find(|&file| left[file].iter().all(|owner| !left.contains_key(owner))).cloned()
    {
        left.remove(&free);
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
