//! Rewrites WordPress's files as they are compiled.
//!
//! What is cached must serve every site that shares the cache, so it holds every choice and makes none. Additions go on
//! the first line or after the last, which keeps line numbers.

use super::fingerprints::releases_of;
use super::shell::{Shell, Variant};
use super::shell_of;

pub fn rewrite(file: usize, source: &[u8]) -> Option<Vec<u8>> {
    let releases = releases_of(file, source);
    let call = format!(r"\WpHtmlNative\Internal\loading( {file}, {releases}, __DIR__ )");
    let Some(shell) = shell_of(file) else {
        return (releases != 0).then(|| [source, b"\n", call.as_bytes(), b";\n"].concat());
    };
    // An unknown class file is rewritten too, as a site may force a release on it.
    let own = source.strip_prefix(b"<?php").filter(|own| is_one_class(own, shell))?;
    let case = |variant: Variant| format!("case {}: {} break; ", variant.number(), shell.source(variant));
    let opening =
        format!("<?php namespace {{ switch ( {call} ) {{ {}default: ", Variant::all().map(case).collect::<String>());
    let complete = Variant::all().next().filter(|_| shell == Shell::Processor).map_or(String::new(), |variant| {
        format!(r" namespace WpHtmlNative {{ if ( Internal\is_native() ) {{ {} }} }}", Shell::Complete.source(variant))
    });
    Some([opening.as_bytes(), own, b"\n} }", complete.as_bytes()].concat())
}

/// Whether the code is just this one class and comments, laid out as WordPress does. Only then can it go in a block.
fn is_one_class(code: &[u8], shell: Shell) -> bool {
    let Some(body) = skip_comments(code).strip_prefix(format!("class {} ", shell.class()).as_bytes()) else {
        return false;
    };
    let Some(end) = memchr::memmem::find(body, b"\n}") else { return false };
    let is_inside = |line: &[u8]| line.first().is_none_or(u8::is_ascii_whitespace);
    code.first().is_some_and(u8::is_ascii_whitespace)
        && body[..end].split(|&byte| byte == b'\n').skip(1).all(is_inside)
        && skip_comments(&body[end + 2..]).is_empty()
}

fn skip_comments(mut code: &[u8]) -> &[u8] {
    loop {
        code = code.trim_ascii_start();
        let end = match code {
            [b'/', b'*', rest @ ..] => memchr::memmem::find(rest, b"*/").map(|at| at + 4),
            [b'#', b'[', ..] => None,
            [b'/', b'/', ..] | [b'#', ..] => Some(memchr::memchr2(b'\n', b'\r', code).unwrap_or(code.len()))
                .filter(|&end| memchr::memmem::find(&code[..end], b"?>").is_none()),
            _ => None,
        };
        let Some(end) = end else { return code };
        code = &code[end..];
    }
}
