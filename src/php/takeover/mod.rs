//! Decides, for each request, whether the classes are native.
//!
//! Each file whose behaviour is replaced reports its fingerprint as it runs. The first class file decides for all, by
//! those reports and, for files that are still to come, by what is on disk. Should a later file then turn out to
//! differ, its class stays WordPress's own, which works on a native parent as any subclass does.

pub mod fingerprints;
mod rewrite;
mod shell;

pub use rewrite::rewrite;
pub use shell::{Shell, UNLOCK_CODE};

use super::engine::{self, Class, Thrown};
use super::request;
use super::settings::MODE;
use crate::dialect::Release;
use fingerprints::{MAX_FILES, Releases, bit, files};
use shell::Variant;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

#[derive(Clone, Copy)]
enum Refusal {
    Off,
    UnknownMode,
    UnknownFile(usize),
    OtherRelease(usize),
}

#[derive(Clone, Copy)]
pub struct Takeover {
    reported: [Option<Releases>; MAX_FILES],
    variant: Option<Variant>,
    is_forced: bool,
    refusal: Option<Refusal>,
    is_native: [bool; Shell::ALL.len()],
}

fn shell_of(file: usize) -> Option<Shell> {
    let class = files().get(file)?.class.as_ref()?;
    Shell::ALL.into_iter().find(|shell| shell.class().eq_ignore_ascii_case(class))
}

fn is_loaded(file: usize) -> bool {
    match &files()[file].class {
        Some(class) => Class::declared(class).is_some(),
        None => engine::has_global("html5_named_character_references"),
    }
}

/// The release that the setting forces, if any.
fn forced_release() -> Result<Option<Release>, Refusal> {
    engine::ini_value(MODE, |mode| match &mode.to_ascii_lowercase()[..] {
        b"auto" => Ok(None),
        // php.ini reads a bare `off` as the empty string.
        b"off" | b"" | b"0" => Err(Refusal::Off),
        name => Release::from_name(name).map(Some).ok_or(Refusal::UnknownMode),
    })
}

fn variant_for(release: Release) -> Variant {
    let has_buffer = engine::ini_value("opcache.jit_buffer_size", |size| !matches!(size, b"" | b"0"));
    Variant { release, keeps_layout: has_buffer && engine::ini_value("opcache.jit", |jit| jit != b"disable") }
}

impl Takeover {
    pub const UNDECIDED: Takeover = Takeover {
        reported: [None; MAX_FILES],
        variant: None,
        is_forced: false,
        refusal: None,
        is_native: [false; Shell::ALL.len()],
    };

    pub fn release(&self) -> Option<Release> {
        self.variant.map(|variant| variant.release)
    }

    pub fn shell_named(&self, class: &[u8]) -> Option<Shell> {
        Shell::ALL.into_iter().find(|&shell| self.is_native[shell as usize] && shell.class().as_bytes() == class)
    }

    /// The latest release of `allowed` that every file belongs to. Those not loaded yet are looked for in `folder`.
    fn common_release(&self, mut allowed: Releases, folder: Option<&Path>) -> Result<Release, Refusal> {
        // Loaded files come first, as they cost nothing to check.
        let loaded =
            (0..files().len()).filter_map(|file| Some((file, self.reported[file].or(is_loaded(file).then_some(0))?)));
        let pending = (0..files().len()).filter(|&file| self.reported[file].is_none());
        let on_disk = pending.filter_map(|file| Some((file, fingerprints::releases_on_disk(file, folder?))));
        for (file, releases) in loaded.chain(on_disk) {
            allowed &= releases;
            if allowed == 0 {
                return Err(if releases == 0 { Refusal::UnknownFile(file) } else { Refusal::OtherRelease(file) });
            }
        }
        Ok(Release::ALL.into_iter().rfind(|&release| allowed & bit(release) != 0).unwrap_or(Release::LATEST))
    }

    fn choose(&mut self, shell: Shell, folder: &Path) -> Result<Variant, Refusal> {
        self.refusal.map_or(Ok(()), Err)?;
        let variant = match self.variant {
            Some(variant) if self.is_forced => variant,
            Some(variant) => self.common_release(bit(variant.release), None).map(|_| variant)?,
            None => {
                let forced = forced_release()?;
                self.is_forced = forced.is_some();
                variant_for(forced.map_or_else(|| self.common_release(!0, Some(folder)), Ok)?)
            }
        };
        if shell == Shell::Processor && !self.is_native[Shell::TagProcessor as usize] {
            let parent = (0..files().len()).find(|&file| shell_of(file) == Some(Shell::TagProcessor));
            return Err(Refusal::UnknownFile(parent.unwrap_or_default()));
        }
        (self.variant, self.is_native[shell as usize]) = (Some(variant), true);
        self.is_native[Shell::Complete as usize] = self.is_native[Shell::Processor as usize];
        Ok(variant)
    }
}

/// Takes a file's report. For a class file, returns the number of the shell to declare, or 0 for WordPress's class.
pub fn loading(file: usize, releases: Releases, folder: &[u8]) -> i64 {
    let mut takeover = request::with(|request| request.takeover.get());
    if let Some(report) = takeover.reported.get_mut(file) {
        *report = Some(releases);
    }
    let choice = shell_of(file).map(|shell| takeover.choose(shell, Path::new(OsStr::from_bytes(folder))));
    takeover.refusal = takeover.refusal.or(choice.and_then(Result::err));
    request::with(|request| request.takeover.set(takeover));
    choice.and_then(Result::ok).map_or(0, Variant::number)
}

/// The release that the classes are native as, or why they are not.
pub fn status() -> Result<Release, String> {
    let takeover = request::with(|request| request.takeover.get());
    let declared = |shell: Shell| Class::declared(&shell.class().to_ascii_lowercase());
    let foreign = Shell::ALL.into_iter().filter(|&shell| !takeover.is_native[shell as usize]).find_map(declared);
    let refusal = takeover.refusal.or_else(|| forced_release().err().filter(|_| takeover.variant.is_none()));
    Err(match (refusal, foreign, takeover.release()) {
        (Some(Refusal::Off), ..) => format!("{MODE} is off."),
        (Some(Refusal::UnknownMode), ..) => {
            format!("{MODE} must be auto, off, or one of {}.", Release::ALL.map(Release::name).join(", "))
        }
        (Some(Refusal::UnknownFile(file)), ..) => {
            format!("{} is not as any known release has it, or was preloaded.", files()[file].path)
        }
        (Some(Refusal::OtherRelease(file)), ..) => {
            format!("{} is from another release than the files beside it.", files()[file].path)
        }
        (None, Some(class), _) => {
            let (name, file) =
                (String::from_utf8_lossy(class.name()), String::from_utf8_lossy(class.file().unwrap_or(b"?")));
            format!("{name} is declared by {file}, which is not as any known release has it, or was preloaded.")
        }
        (None, None, Some(release)) if takeover.is_native[Shell::TagProcessor as usize] => return Ok(release),
        (None, None, _) => "WordPress's HTML API has not been loaded.".into(),
    })
}

/// Declares the classes where nothing else has. Returns whether they are native.
pub fn load() -> Result<bool, Thrown> {
    let mut takeover = request::with(|request| request.takeover.get());
    let is_taken = Shell::ALL.iter().any(|shell| Class::declared(&shell.class().to_ascii_lowercase()).is_some());
    if let (false, false, Ok(forced)) = (is_taken, engine::is_preloading(), forced_release()) {
        let variant = variant_for(forced.unwrap_or(Release::LATEST));
        (takeover.variant, takeover.is_native) = (Some(variant), [true; Shell::ALL.len()]);
        request::with(|request| request.takeover.set(takeover));
        engine::evaluate(include_str!("standalone.php").trim_start_matches("<?php"))?;
        for shell in Shell::ALL {
            let namespace = shell.class().rsplit_once('\\').map_or("", |(namespace, _)| namespace);
            engine::evaluate(&format!("namespace {namespace} {{ {} }}", shell.source(variant)))?;
        }
    }
    Ok(status().is_ok())
}
