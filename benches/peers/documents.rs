//! The input: the files under `CORPUS_DIR`, or generated documents of about their shape.

use html5ever::tendril::StrTendril;
use std::{env, fs, path::Path};

pub struct Document {
    pub name: String,
    /// In html5ever's own string type, so that it is not timed copying or validating its input.
    pub html: StrTendril,
}

impl Document {
    /// NOSCRIPT gets another name, as lol_html always takes its content for text and WordPress never does.
    pub fn new(name: &str, html: &str) -> Document {
        Document { name: name.to_owned(), html: html.replace("noscript", "noscrip-").into() }
    }

    pub fn bytes(&self) -> &[u8] {
        self.html.as_bytes()
    }
}

pub fn pages() -> Vec<Document> {
    from_corpus("pages").unwrap_or_else(|| generate(20, page))
}

pub fn posts() -> Vec<Document> {
    from_corpus("posts").unwrap_or_else(|| generate(100, |random| blocks(random, 15)))
}

fn from_corpus(folder: &str) -> Option<Vec<Document>> {
    let folder = Path::new(&env::var_os("CORPUS_DIR")?).join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: &Path| Document::new(&path.to_string_lossy(), &String::from_utf8_lossy(&fs::read(path).unwrap()));
    Some(paths.iter().map(|path| read(path)).collect())
}

fn generate(count: u64, write: fn(&mut fastrand::Rng) -> String) -> Vec<Document> {
    (0..count).map(|seed| Document::new(&format!("seed {seed}"), &write(&mut fastrand::Rng::with_seed(seed)))).collect()
}

fn page(random: &mut fastrand::Rng) -> String {
    let style = ".wp-block-group > p { margin: 0 auto; color: #111 }\n".repeat(random.usize(50..300));
    let script = "for (let i = 0; i < n; i++) { list.push('<li>' + i + '</li>'); }\n".repeat(random.usize(50..300));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>{}</title><style>{style}</style></head>\n\
         <body class=\"home\"><main>{}</main><script>{script}</script></body></html>",
        words(random, 8),
        blocks(random, 200),
    )
}

fn blocks(random: &mut fastrand::Rng, count: usize) -> String {
    (0..count).map(|_| block(random)).collect()
}

fn block(random: &mut fastrand::Rng) -> String {
    let (id, short, long) = (random.u32(..10_000), words(random, 6), words(random, 80));
    let (name, html) = match random.u8(..8) {
        0 => ("heading", format!("<h2 class=\"wp-block-heading\" id=\"h-{id}\">{short}</h2>")),
        1 => ("image", format!("<figure><img src=\"/uploads/{id}.jpg\" alt=\"{short}\" width=\"640\"/></figure>")),
        2 => ("list", format!("<ul>{}</ul>", format!("<li><a href=\"/?p={id}\">{short}</a></li>\n").repeat(5))),
        3 => ("table", format!("<table>{}</table>", format!("<tr><td>{id}</td><td>{short}</td></tr>").repeat(3))),
        4 => ("group", format!("<div class=\"wp-block-group is-layout-flow\">{}</div>", blocks(random, 3))),
        _ => ("paragraph", format!("<p>{long} <strong>{short}</strong></p>")),
    };
    format!("<!-- wp:{name} -->\n{html}\n<!-- /wp:{name} -->\n\n")
}

fn words(random: &mut fastrand::Rng, most: usize) -> String {
    const WORDS: &[&str] = &["the", "of", "a", "publish", "garden", "morning", "through", "editor", "café", "&amp;"];
    (0..random.usize(1..=most)).map(|_| WORDS[random.usize(..WORDS.len())]).collect::<Vec<_>>().join(" ")
}
