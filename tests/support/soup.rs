//! Tag soup. Each case draws on a few themes only, so that the pieces of one theme meet often.

use fastrand::Rng;

/// Pieces are separated by `|`.
const COMMON: &str = "x|y| |\n|<div>|</div>|<p>|</p>|<span>|</span>|<!--c-->|<br>|<b>|</b>";
const THEMES: &[&str] = &[
    "<a>|</a>|<a href=1>|<b>|<b>|</b>|<b id=1>|<i>|</i>|<nobr>|</nobr>|<font size=1>|</font>|<b><b><b>|<em>|</em>",
    "<object>|</object>|<marquee>|</marquee>|<applet>|<button>|</button>|<a>|</a>|<i>|<address>|</address>",
    "<table>|</table>|<tr>|</tr>|<td>|</td>|<th>|<tbody>|</tbody>|<thead>|<table><tr><td>|</td></tr></table>|<table><td>",
    "<table>|</table>|<caption>|</caption>|<colgroup>|</colgroup>|<col>|<tfoot>|<input type=hidden>|<table><caption>|\t",
    "<form>|</form>|<form id=f>|<input>|<button>|<fieldset>|</fieldset>|<table><td>|</table>|<table><form>",
    "<select>|</select>|<option>|</option>|<optgroup>|</optgroup>|<hr>|<input>|<keygen>|<option selected>|<datalist>|<selectedcontent></selectedcontent>",
    "<template>|</template>|<template>|</template>|<td>|<tr>|<col>|<form>|</form>|<body a>|<html b>",
    "<svg>|</svg>|<g>|</g>|<g/>|<foreignObject>|</foreignObject>|<desc>|</desc>|<svg><title>|</title>|<svg><desc>|<a>",
    "<math>|</math>|<mi>|</mi>|<mtext>|<mglyph>|<annotation-xml>|<annotation-xml encoding=text/html>|</annotation-xml>|\
     <mrow>|</mrow>|<svg>|<math><mi>",
    "<svg>|</svg>|<![CDATA[|]]>|<![CDATA[x]]>|<![CDATA[>|<svg><desc>|</desc></svg>|<!--|-->|<style>|</style>|<font color>|\
     <svg><template>|<svg><html>|<svg><tr>|<svg><select>|<g a=b/>|<svg><form>|<svg><option>",
    "<ul>|</ul>|<li>|</li>|<ol>|<dl>|</dl>|<dd>|<dt>|</dd>|<h1>|</h1>|<h2>|</h2>|<section>|</section>|<button>",
    "<ruby>|</ruby>|<rt>|</rt>|<rb>|<rp>|<rtc>|<x-y>|</x-y>|</br>|<image>|<img>|<hr>|<div/>|<pre>|</pre>|<listing>",
    "<noscript>|</noscript>|<noscript>|</noscript>|<i title='</noscript>'>|<!--</noscript>-->|<link>|<head>|</noscript |</nos|\
     cript>|<style></noscript></style>",
    "<html>|</html>|<head>|</head>|<body>|</body>|<body a>|<html b>|<meta>|<title>t</title>|<!DOCTYPE html>|</body></html>",
    "<frameset>|</frameset>|<frame>|<noframes>n</noframes>|<body>|</body>|</html>|<html>|<input type=hidden>|\0",
    "<script>|</script>|<script>s</script>|<!--<script>|<textarea>|</textarea>|<title>|</title>|<xmp>|</xmp>|<iframe>|\
     </iframe>|<noembed>|<plaintext>|</script a='>'>|</script='>|</title\x0C>|<script><</script>|<style></style>",
    "<|</|<!|<!-|<!--|-->|--!>|>|<i|<i a='|'|\"|<i a=|</i |</>|</3>|<?|<?pi d?>|<?TD ?>|<!DOCTYPE|<!-->|/|=",
    "&|&am|p;|&amp;|&#|&#3|2;|&#x20;|&#10;|&not|in;|\r|\r\n|\n|\0|\x0C|é|<pre>|</pre>|<textarea>\n</textarea>|<i\0>|</i\0>",
    "<svg viewbox=1 xlink:href=a xml:lang>|<math definitionurl>|<clippath>|<DIV A=1 a=2>|<i a='&amp=&lt;\r\0'>|<search>|</search>|<dialog>|<menu>|<main>|<isindex>|<param>|<basefont>|<frame>|<!DOCTYPE html PUBLIC '-//W3C//DTD HTML 4.01 Frameset//'>|<table>|&#x80;|&#xD800;|&NotEqualTilde;",
];

static PIECES: std::sync::LazyLock<Vec<Vec<&str>>> =
    std::sync::LazyLock::new(|| [COMMON].iter().chain(THEMES).map(|theme| theme.split('|').collect()).collect());

pub struct Soup([&'static [&'static str]; 4]);

impl Soup {
    pub fn new(rng: &mut Rng) -> Soup {
        let mut theme = || &PIECES[rng.usize(1..PIECES.len())][..];
        let first = theme();
        Soup([&PIECES[0], first, theme(), if rng.bool() { first } else { &PIECES[rng.usize(..PIECES.len())] }])
    }

    pub fn piece(&self, rng: &mut Rng) -> &'static str {
        let theme = self.0[rng.usize(..self.0.len())];
        theme[rng.usize(..theme.len())]
    }

    /// At most `most` pieces. Many start tags get their end tags, or few edits would be accepted.
    pub fn write(&self, rng: &mut Rng, most: usize) -> String {
        let (mut html, mut open) = (String::new(), Vec::new());
        let tidiness = rng.u8(..4);
        for _ in 0..rng.usize(most / 4..=most) {
            if rng.u8(..8) < tidiness {
                html.extend(open.pop().into_iter().flat_map(|name| ["</", name, ">"]));
            }
            let piece = self.piece(rng);
            html.push_str(piece);
            let names = piece.split('<').skip(1).filter_map(|tag| tag.split([' ', '>']).next());
            open.extend(names.filter(|name| name.starts_with(char::is_alphabetic) && !piece.contains("</")));
        }
        if tidiness >= 2 {
            html.extend(open.into_iter().rev().flat_map(|name| ["</", name, ">"]));
        }
        html
    }

    /// Drops a piece into `html`, mostly between tokens.
    pub fn spoil(&self, rng: &mut Rng, html: &mut String) {
        let anywhere = rng.u8(..8) == 0;
        let fits = |at: &usize| html.is_char_boundary(*at) && (anywhere || html[*at..].starts_with('<'));
        let at = (rng.usize(..=html.len())..html.len()).find(fits).unwrap_or(html.len());
        html.insert_str(at, self.piece(rng));
    }
}
