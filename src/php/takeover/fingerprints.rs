//! Which files are replaced, and which releases a file's content belongs to.

use crate::dialect::Release;
use sha2::{Digest, Sha256};
use std::hash::BuildHasher;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A set of releases, with a bit for each.
pub type Releases = u8;

pub fn bit(release: Release) -> Releases {
    1 << release as u8
}

pub struct File {
    /// Below `wp-includes`.
    pub path: &'static str,
    /// The class that it declares, in lower case, if it declares one.
    pub class: Option<String>,
    hashes: Vec<(Release, &'static str)>,
}

impl File {
    fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or(self.path)
    }
}

pub const MAX_FILES: usize = 24;

static FILES: OnceLock<Vec<File>> = OnceLock::new();

pub fn load() {
    let mut files = Vec::<File>::new();
    for line in include_str!("../../../data/fingerprints.txt").lines().filter(|line| !line.starts_with('#')) {
        let [release, hash, path] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        let Some(release) = Release::from_name(release.as_bytes()) else { continue };
        if let Some(file) = files.iter_mut().find(|file| file.path == path) {
            file.hashes.push((release, hash));
        } else {
            let class = path.split_once("class-").map(|(_, name)| name.trim_end_matches(".php").replace('-', "_"));
            files.push(File { path, class, hashes: vec![(release, hash)] });
        }
    }
    assert!(files.len() <= MAX_FILES);
    FILES.get_or_init(|| files);
}

pub fn files() -> &'static [File] {
    FILES.get().map_or(&[], Vec::as_slice)
}

/// Which of [`files`] has this path's name.
pub fn recognize(path: &[u8]) -> Option<usize> {
    let name = &path[memchr::memrchr(b'/', path).map_or(0, |slash| slash + 1)..];
    files().iter().position(|file| {
        name.len() <= file.path.len() && file.path.as_bytes().ends_with(name) && file.name().len() == name.len()
    })
}

pub fn releases_of(file: usize, source: &[u8]) -> Releases {
    let hash = format!("{:x}", Sha256::digest(source));
    files()[file].hashes.iter().filter(|(_, known)| *known == hash).fold(0, |set, (release, _)| set | bit(*release))
}

/// What is known of files on disk: a hash of a file's identity and times, with its releases in the low byte.
static ON_DISK: [AtomicU64; 4096] = [const { AtomicU64::new(0) }; 4096];

/// The releases of a file that PHP has not loaded yet, beside the class files in `folder`.
///
/// It costs one `stat`, unless this process has not seen the file as it is now.
pub fn releases_on_disk(file: usize, folder: &Path) -> Releases {
    let listed = &files()[file];
    let path = if listed.path.contains('/') { folder.join(listed.name()) } else { folder.join("..").join(listed.path) };
    let Ok(found) = path.metadata() else { return 0 };
    let times = [found.mtime(), found.mtime_nsec(), found.ctime(), found.ctime_nsec()];
    let key = foldhash::quality::FixedState::default().hash_one((file, found.dev(), found.ino(), found.len(), times));
    let entry = &ON_DISK[(key >> 8) as usize % ON_DISK.len()];
    let known = entry.load(Relaxed);
    if known >> 8 == key >> 8 {
        return known as u8;
    }
    let releases = std::fs::read(path).map_or(0, |source| releases_of(file, &source));
    entry.store(key & !0xFF | u64::from(releases), Relaxed);
    releases
}
