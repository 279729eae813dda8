//! Generates the table of named character references and a build id.

use std::{collections::hash_map::DefaultHasher, env, fs, hash::Hasher, io, path::Path};

include!("src/tokenizer/reference_hash.rs");

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    write_references(Path::new(&out))?;

    // Code cached on disk by one build must not be run by another.
    let mut id = DefaultHasher::new();
    for input in ["src", "data"] {
        println!("cargo:rerun-if-changed={input}");
        hash_folder(Path::new(input), &mut id)?;
    }
    println!("cargo:rustc-env=BUILD_ID={:016x}", id.finish());
    Ok(())
}

/// Writes `records`, a run of `[name length, text length, name, text]`, and `slots`, an open-addressed table of
/// little-endian offsets into it. Neither holds a pointer, so loading the library relocates nothing.
fn write_references(out: &Path) -> io::Result<()> {
    let mut records = vec![0];
    let mut slots = vec![0u16; SLOT_COUNT];
    for entity in &entities::ENTITIES {
        let name = &entity.entity.as_bytes()[1..];
        let text: String = match entity.codepoints {
            entities::Codepoints::Single(a) => [a].into_iter().filter_map(char::from_u32).collect(),
            entities::Codepoints::Double(a, b) => [a, b].into_iter().filter_map(char::from_u32).collect(),
        };
        let mut slot = first_slot(name);
        while slots[slot] != 0 {
            slot = (slot + 1) % SLOT_COUNT;
        }
        slots[slot] = u16::try_from(records.len()).expect("the records fit in 64 KiB");
        records.extend([name.len() as u8, text.len() as u8]);
        records.extend(name.iter().chain(text.as_bytes()));
    }
    fs::write(out.join("reference_records"), records)?;
    fs::write(out.join("reference_slots"), slots.iter().flat_map(|slot| slot.to_le_bytes()).collect::<Vec<_>>())
}

fn hash_folder(folder: &Path, id: &mut impl Hasher) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() { hash_folder(&path, id)? } else { id.write(&fs::read(path)?) }
    }
    Ok(())
}
