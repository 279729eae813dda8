//! Interned tag names, and the sets of them that the standard names.

macro_rules! tags {
    ($($tag:ident = $name:literal,)*) => {
        /// An element name that some rule tests or that is common, or the name of a node that is no element.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Tag {
            /// Any name that is not listed.
            #[default]
            Other,
            $($tag,)*
        }

        impl Tag {
            pub const ALL: &[Tag] = &[Tag::Other, $(Tag::$tag,)*];
            const NAMES: &[&str] = &["", $($name,)*];
        }
    };
}

tags! {
    TextNode = "#text", CommentNode = "#comment", FunkyComment = "#funky-comment", PresumptuousTag = "#presumptuous-tag",
    CdataNode = "#cdata-section", ProcessingInstruction = "#processing-instruction", DoctypeNode = "html",
    A = "A", Abbr = "ABBR", Address = "ADDRESS", AnnotationXml = "ANNOTATION-XML", Applet = "APPLET",
    Area = "AREA", Article = "ARTICLE", Aside = "ASIDE", Audio = "AUDIO", B = "B", Base = "BASE",
    Basefont = "BASEFONT", Bgsound = "BGSOUND", Big = "BIG", Blockquote = "BLOCKQUOTE", Body = "BODY", Br = "BR",
    Button = "BUTTON", Caption = "CAPTION", Center = "CENTER", Circle = "CIRCLE", Cite = "CITE", Code = "CODE",
    Col = "COL", Colgroup = "COLGROUP", Datalist = "DATALIST", Dd = "DD", Desc = "DESC", Details = "DETAILS",
    Dialog = "DIALOG", Dir = "DIR", Div = "DIV", Dl = "DL", Dt = "DT", Em = "EM", Embed = "EMBED",
    Fieldset = "FIELDSET", Figcaption = "FIGCAPTION", Figure = "FIGURE", Font = "FONT", Footer = "FOOTER",
    Foreignobject = "FOREIGNOBJECT", Form = "FORM", Frame = "FRAME", Frameset = "FRAMESET", G = "G", H1 = "H1",
    H2 = "H2", H3 = "H3", H4 = "H4", H5 = "H5", H6 = "H6", Head = "HEAD", Header = "HEADER", Hgroup = "HGROUP",
    Hr = "HR", Html = "HTML", I = "I", Iframe = "IFRAME", Image = "IMAGE", Img = "IMG", Input = "INPUT",
    Keygen = "KEYGEN", Label = "LABEL", Li = "LI", Link = "LINK", Listing = "LISTING", Main = "MAIN",
    Malignmark = "MALIGNMARK", Mark = "MARK", Marquee = "MARQUEE", Math = "MATH", Menu = "MENU", Meta = "META",
    Mglyph = "MGLYPH", Mi = "MI", Mn = "MN", Mo = "MO", Ms = "MS", Mtext = "MTEXT", Nav = "NAV", Nobr = "NOBR",
    Noembed = "NOEMBED", Noframes = "NOFRAMES", Noscript = "NOSCRIPT", Object = "OBJECT", Ol = "OL",
    Optgroup = "OPTGROUP", Option = "OPTION", P = "P", Param = "PARAM", Path = "PATH", Picture = "PICTURE",
    Plaintext = "PLAINTEXT", Pre = "PRE", Rb = "RB", Rect = "RECT", Rp = "RP", Rt = "RT", Rtc = "RTC", Ruby = "RUBY",
    S = "S", Script = "SCRIPT", Search = "SEARCH", Section = "SECTION", Select = "SELECT",
    Selectedcontent = "SELECTEDCONTENT", Small = "SMALL", Source = "SOURCE", Span = "SPAN", Strike = "STRIKE",
    Strong = "STRONG", Style = "STYLE", Sub = "SUB", Summary = "SUMMARY", Sup = "SUP", Svg = "SVG", Table = "TABLE",
    Tbody = "TBODY", Td = "TD", Template = "TEMPLATE", Textarea = "TEXTAREA", Tfoot = "TFOOT", Th = "TH",
    Thead = "THEAD", Time = "TIME", Title = "TITLE", Tr = "TR", Track = "TRACK", Tt = "TT", U = "U", Ul = "UL",
    Use = "USE", Var = "VAR", Video = "VIDEO", Wbr = "WBR", Xmp = "XMP",
}

/// A set of tags, named once.
#[derive(Clone, Copy)]
pub struct TagSet([bool; 256]);

impl TagSet {
    pub const fn of(tags: &[Tag]) -> TagSet {
        TagSet([false; 256]).with(tags)
    }

    pub const fn with(mut self, tags: &[Tag]) -> TagSet {
        let mut at = 0;
        while at < tags.len() {
            self.0[tags[at] as usize] = true;
            at += 1;
        }
        self
    }

    #[inline(always)]
    pub const fn has(&self, tag: Tag) -> bool {
        self.0[tag as usize]
    }
}

pub use sets::*;

#[rustfmt::skip]
mod sets {
    use super::{Tag::{self, *}, TagSet};

    const VOID_TAGS: &[Tag] = &[
        Area, Base, Basefont, Bgsound, Br, Col, Embed, Frame, Hr, Img, Input, Keygen, Link, Meta, Param, Source, Track,
        Wbr,
    ];
    const ATOMIC_TAGS: &[Tag] = &[Iframe, Noembed, Noframes, Script, Style, Textarea, Title, Xmp];
    const LEAF_NAMES: &[Tag] = &[TextNode, CommentNode, FunkyComment, PresumptuousTag, CdataNode, ProcessingInstruction, DoctypeNode];

    pub const HEADING_TAGS: &[Tag] = &[H1, H2, H3, H4, H5, H6];
    pub static VOID: TagSet = TagSet::of(VOID_TAGS);
    /// Elements that hold raw text or RCDATA. The HTML API reads each, from opener to closer, as one token.
    pub static ATOMIC: TagSet = TagSet::of(ATOMIC_TAGS);
    /// Start tags that change how the bytes after them are read.
    pub static CHANGES_READING: TagSet = TagSet::of(ATOMIC_TAGS).with(&[Pre, Listing]);
    /// Nodes that are not elements.
    pub static LEAF: TagSet = TagSet::of(LEAF_NAMES);
    /// HTML nodes that never stay open.
    pub static CHILDLESS: TagSet = TagSet::of(VOID_TAGS).with(ATOMIC_TAGS).with(LEAF_NAMES);
    /// HTML §13.2.4.2, the HTML elements of the special category.
    pub static SPECIAL: TagSet = TagSet::of(VOID_TAGS).with(ATOMIC_TAGS).with(HEADING_TAGS).with(&[
        Address, Applet, Article, Aside, Blockquote, Body, Button, Caption, Center, Colgroup, Dd, Details, Dir, Div, Dl,
        Dt, Fieldset, Figcaption, Figure, Footer, Form, Frameset, Head, Header, Hgroup, Html, Li, Listing, Main,
        Marquee, Menu, Nav, Noscript, Object, Ol, P, Plaintext, Pre, Search, Section, Select, Summary, Table, Tbody, Td,
        Template, Tfoot, Th, Thead, Tr, Ul,
    ]);
    /// HTML §13.2.4.2, the HTML elements that end every scope but table scope. SELECT depends on the dialect.
    pub static ENDS_SCOPE: TagSet = TagSet::of(&[Applet, Caption, Html, Table, Td, Th, Marquee, Object, Template]);
    /// HTML §13.2.6.3
    pub static IMPLIED_END: TagSet = TagSet::of(&[Dd, Dt, Li, Optgroup, Option, P, Rb, Rp, Rt, Rtc]);
    /// HTML §13.2.6.5, the start tags that end foreign content.
    pub static LEAVES_FOREIGN_CONTENT: TagSet = TagSet::of(HEADING_TAGS).with(&[
        B, Big, Blockquote, Body, Br, Center, Code, Dd, Div, Dl, Dt, Em, Embed, Head, Hr, I, Img, Li, Listing, Menu,
        Meta, Nobr, Ol, P, Pre, Ruby, S, Small, Span, Strong, Strike, Sub, Sup, Table, Tt, U, Ul, Var,
    ]);
}

/// A name of up to 15 bytes in lower case, with its length in the last byte.
#[inline(always)]
const fn key(padded: u128, len: usize) -> u128 {
    const BIT_6: u128 = u128::from_le_bytes([0x40; 16]);
    // This also folds `@[\]^_` and some bytes outside ASCII, onto bytes that no listed name has.
    padded | (padded & BIT_6) >> 1 | (len as u128) << 120
}

#[inline(always)]
const fn slot(key: u128, multiplier: u64) -> usize {
    ((key as u64 ^ (key >> 64) as u64).wrapping_mul(multiplier) >> 53) as usize
}

struct PerfectHash {
    multiplier: u64,
    slots: [Tag; 2048],
    keys: [u128; 256],
}

/// Tries multipliers until every element name has a slot to itself.
const fn perfect_hash() -> PerfectHash {
    let mut table = PerfectHash { multiplier: 1, slots: [Tag::Other; 2048], keys: [0; 256] };
    let mut at = Tag::A as usize;
    while at < Tag::COUNT {
        let mut padded = [0; 16];
        let name = Tag::NAMES[at].as_bytes();
        padded.split_at_mut(name.len()).0.copy_from_slice(name);
        table.keys[at] = key(u128::from_le_bytes(padded), name.len());
        let slot = slot(table.keys[at], table.multiplier);
        if matches!(table.slots[slot], Tag::Other) {
            table.slots[slot] = Tag::ALL[at];
            at += 1;
        } else {
            table.multiplier = table.multiplier.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(2);
            table.slots = [Tag::Other; 2048];
            at = Tag::A as usize;
        }
    }
    table
}

static TABLE: PerfectHash = perfect_hash();

/// For each length, the bits of a name that long.
static NAME_BITS: [u128; 16] = {
    let mut masks = [0; 16];
    let mut len = 0;
    while len < 16 {
        masks[len] = (1 << (8 * len)) - 1;
        len += 1;
    }
    masks
};

impl Tag {
    pub const COUNT: usize = Tag::ALL.len();

    /// The name as the HTML API reports it: upper case for an element.
    #[inline]
    pub fn name(self) -> &'static [u8] {
        Tag::NAMES[self as usize].as_bytes()
    }

    /// Looks up an element name, in any case.
    #[inline]
    pub fn from_name(name: &[u8]) -> Tag {
        Tag::from_prefix(name, name.len())
    }

    /// Looks up a name exactly as [`Tag::name`] spells it.
    pub fn from_exact_name(name: &[u8]) -> Tag {
        let candidates = Tag::ALL[1..Tag::A as usize].iter().copied();
        [Tag::from_name(name)].into_iter().chain(candidates).find(|tag| tag.name() == name).unwrap_or_default()
    }

    /// Looks up the first `len` of `bytes`. The bytes after them let the name be loaded in one step.
    #[inline(always)]
    pub fn from_prefix(bytes: &[u8], len: usize) -> Tag {
        let Some(bits) = NAME_BITS.get(len) else { return Tag::Other };
        let padded = match bytes.first_chunk() {
            Some(chunk) => u128::from_le_bytes(*chunk) & bits,
            None => bytes[..len].iter().rfold(0, |padded, &byte| padded << 8 | u128::from(byte)),
        };
        let key = key(padded, len);
        let tag = TABLE.slots[slot(key, TABLE.multiplier)];
        if TABLE.keys[tag as usize] == key { tag } else { Tag::Other }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_in_any_case_and_near_misses_are_not() {
        for &tag in &Tag::ALL[Tag::A as usize..] {
            assert_eq!(Tag::from_name(tag.name()), tag);
            assert_eq!(Tag::from_name(&tag.name().to_ascii_lowercase()), tag);
            assert_eq!(Tag::from_name(&[tag.name(), b"\0"].concat()), Tag::Other);
        }
        for name in [&b""[..], b"h\x11", b"annotation\rxml", b"#text", b"selectedcontents"] {
            assert_eq!(Tag::from_name(name), Tag::Other);
        }
    }
}
