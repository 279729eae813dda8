//! HTML that keeps to the standard's content models, with a record of where each element is.

use fastrand::Rng;
use std::ops::Range;

/// What an element may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Model {
    Flow,
    Phrasing,
    Text,
    List,
    Definitions,
    Ruby,
    Table,
    Rows,
    Cells,
    Columns,
    Select,
    Options,
    Svg,
    Math,
    Root,
    Head,
    HeadNoscript,
}
use Model::*;

/// Elements that may not hold another of their name.
const UNNESTED: [&str; 5] = ["a", "button", "form", "noscript", "ruby"];
const FORMATTING: [&str; 4] = ["a", "b", "em", "code"];
/// Where a sibling or the parent's end tag always follows, and closes the element.
const OPTIONAL_END: [&str; 10] = ["li", "dt", "dd", "td", "th", "tr", "tbody", "thead", "option", "rt"];
const INTEGRATION_POINTS: [&str; 5] = ["foreignObject", "desc", "mi", "mtext", "annotation-xml encoding=text/html"];

#[rustfmt::skip]
impl Model {
    /// Start tags without their brackets, and what each may hold.
    fn elements(self) -> &'static [(&'static str, Model)] {
        match self {
            Flow => &[
                ("div", Flow), ("section", Flow), ("p", Phrasing), ("p", Phrasing), ("h2", Phrasing), ("pre", Phrasing),
                ("ul", List), ("dl", Definitions), ("table", Table), ("form", Flow), ("a href=/", Flow), ("object", Flow),
                ("noscript", Flow), ("x-y", Flow),
            ],
            Phrasing => &[
                ("span", Phrasing), ("b", Phrasing), ("em class='e'", Phrasing), ("code", Phrasing), ("a", Phrasing),
                ("button", Phrasing), ("select", Select), ("svg", Svg), ("math", Math), ("ruby", Ruby),
                ("template", Flow), ("template", Rows), ("template", Cells), ("noscript", Phrasing),
            ],
            List => &[("li", Flow)],
            Definitions => &[("dt", Phrasing), ("dd", Flow)],
            Ruby => &[("rt", Text)],
            Table => &[("caption", Flow), ("colgroup", Columns), ("thead", Rows), ("tbody", Rows), ("tbody", Rows)],
            Rows => &[("tr", Cells)],
            Cells => &[("td", Flow), ("th", Phrasing)],
            Select => &[("option", Text), ("optgroup", Options)],
            Options => &[("option", Text)],
            Svg => &[("g", Svg), ("svg", Svg), ("text", Text), ("foreignObject", Flow), ("desc", Text)],
            Math => &[("mrow", Math), ("mi", Text), ("mtext", Phrasing), ("annotation-xml encoding=text/html", Flow)],
            Head => &[("noscript", HeadNoscript), ("template", Flow)],
            Text | Columns | HeadNoscript | Root => &[],
        }
    }

    /// Nodes that have no children to replace.
    fn leaves(self) -> &'static [&'static str] {
        match self {
            Flow => &["x", "\n", "<hr>", "<!-- </div> -->", "<style>a>b{}</style>"],
            Phrasing => &[
                "y", " ", "a &amp; é", "1 &lt; 2", "\r\n", "<br>", "<img alt='<p>'>", "<input>", "<!--c-->",
                "<script>'</p>'</script>", "<textarea><b></textarea>",
            ],
            Text | Ruby => &["z", " ", "&copy;"],
            Columns => &["<col>", " "],
            Svg => &["<path/>", " ", "<![CDATA[</svg>]]>", "<!--c-->"],
            Math => &["<mspace/>", " "],
            Head => &["<title>t</title>", "<meta charset=utf-8>", "<script></script>", "\n", "<!--c-->"],
            HeadNoscript => &["<link>", "<style></style>", " "],
            _ => &["\n", "<!--c-->"],
        }
    }
}

/// What may be written at some point of a document.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    model: Model,
    inside: [bool; UNNESTED.len()],
    /// A fourth equal formatting element makes the parser forget the first, which is a change of state.
    formatting: u8,
    /// So is a cell that only `</template>` closes: its marker stays among the active formatting elements.
    needs_end_tags: bool,
}

#[derive(Clone, Debug)]
pub struct Element {
    pub start: usize,
    pub content: Range<usize>,
    pub place: Place,
    pub parent: Place,
}

pub struct Writer<'a> {
    rng: &'a mut Rng,
    /// How many more nodes may be written.
    budget: usize,
    omits_end_tags: bool,
    pub html: String,
    /// Those whose content can be replaced.
    pub elements: Vec<Element>,
}

impl Place {
    pub const BODY: Place =
        Place { model: Flow, inside: [false; UNNESTED.len()], formatting: 0, needs_end_tags: false };
    pub const DOCUMENT: Place = Place { model: Root, ..Place::BODY };

    pub fn is_root(self) -> bool {
        self.model == Root
    }

    fn enter(mut self, name: &str, model: Model) -> Option<Place> {
        self.formatting += u8::from(FORMATTING.contains(&name));
        self.needs_end_tags = name == "template" || self.needs_end_tags && name == "tr";
        let is_nested =
            UNNESTED.iter().position(|it| *it == name).is_some_and(|at| std::mem::replace(&mut self.inside[at], true));
        (!is_nested && self.formatting <= 3).then_some(Place { model, ..self })
    }
}

impl<'a> Writer<'a> {
    /// About `budget` nodes that fit `place`.
    pub fn content(rng: &'a mut Rng, place: Place, budget: usize, omits_end_tags: bool) -> Writer<'a> {
        let mut writer = Writer { rng, budget, omits_end_tags, html: String::new(), elements: Vec::new() };
        writer.children(place);
        writer
    }

    pub fn document(rng: &'a mut Rng, budget: usize, omits_end_tags: bool) -> Writer<'a> {
        let mut writer = Writer { rng, budget, omits_end_tags, html: "<!DOCTYPE html>".into(), elements: Vec::new() };
        writer.element("html", [Place::DOCUMENT; 2], true);
        if writer.rng.bool() {
            writer.html.push_str("\n<!-- cached -->");
        }
        writer
    }

    fn children(&mut self, place: Place) {
        if place.model == Root {
            let for_head = self.budget / 4;
            let for_body = std::mem::replace(&mut self.budget, for_head) - for_head;
            self.element("head", [place, Place { model: Head, ..place }], true);
            self.budget = for_body;
            return self.element("body", [place, Place { model: Flow, ..place }], true);
        }
        let mut is_open = false;
        while self.budget > 0 && self.rng.u8(..5) != 0 {
            self.budget -= 1;
            let model = if place.model == Flow && self.rng.bool() { Phrasing } else { place.model };
            match self.rng.choice(model.elements()).filter(|_| is_open || self.rng.u8(..4) != 0) {
                Some(&(tag, model)) => {
                    let name = tag.split(' ').next().unwrap_or(tag);
                    let Some(inner) = place.enter(name, model) else { continue };
                    is_open = self.omits_end_tags
                        && OPTIONAL_END.contains(&name)
                        && !place.needs_end_tags
                        && self.rng.u8(..3) == 0;
                    self.element(tag, [place, inner], !is_open);
                }
                None => self.html.extend(self.rng.choice(model.leaves()).copied()),
            }
        }
        if place.model == Flow && self.budget > 0 && self.html.ends_with("<div>") {
            self.element("p", [place, Place { model: Phrasing, ..place }], !self.omits_end_tags);
        }
    }

    fn element(&mut self, tag: &str, [parent, place]: [Place; 2], has_end_tag: bool) {
        let start = self.html.len();
        self.html.extend(["<", tag, ">"]);
        let content = self.html.len();
        self.children(place);
        if !INTEGRATION_POINTS.contains(&tag) {
            self.elements.push(Element { start, content: content..self.html.len(), place, parent });
        }
        if has_end_tag {
            self.html.extend(["</", tag.split(' ').next().unwrap_or(tag), ">"]);
        }
    }
}
