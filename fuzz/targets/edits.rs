//! Sequences of moves and edits, on each kind of processor.
//!
//! The first field is a byte that picks the processor, and then the document. Each further one is a byte that picks a
//! call, and then its argument.
#![no_main]

use wp_html_native::cursor::{AttributeValue, Host, html};
use wp_html_native::dialect::Release;
use wp_html_native::{Position, Processor, Refusal};
use wp_html_native_fuzz::{Bytes, CONTEXTS, Step, complete, document, fields, pick, walk};

const POSITIONS: [Position; 6] = [
    Position::Inner,
    Position::Outer,
    Position::BeforeBegin,
    Position::AfterBegin,
    Position::BeforeEnd,
    Position::AfterEnd,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut fields = fields(input).filter_map(<[u8]>::split_first);
    let Some((&choice, html)) = fields.next() else { return };
    let mut subject = Subject::new(choice, html);
    for (&choice, argument) in fields.take(32) {
        subject.call(choice, argument);
    }
    subject.check_rest_of_walk();
});

/// One step for each byte of text, as a run of text may come in any number of tokens.
fn by_byte(steps: Vec<Step>) -> Vec<Step> {
    let split = |step: Step| match &step.name.0[..] {
        b"#text" => {
            step.text.0.iter().map(|&byte| Step { text: Bytes(vec![byte]), span: None, ..step.clone() }).collect()
        }
        _ => vec![step],
    };
    steps.into_iter().flat_map(split).collect()
}

struct Subject {
    processor: Processor,
    /// What a browser would parse the document in.
    context: Option<&'static [u8]>,
}

impl Subject {
    fn new(choice: u8, html: &[u8]) -> Subject {
        let (release, context) = (pick(&Release::ALL, choice >> 3), pick(&CONTEXTS, choice >> 3));
        let (processor, context) = match choice % 8 {
            0 => (Processor::tags(html, release), None),
            1 => (Processor::document(html, release), None),
            2 | 3 => (Processor::fragment(html, release), CONTEXTS[1]),
            4 => (complete(html, None), None),
            5 => (complete(html, CONTEXTS[1]), CONTEXTS[1]),
            _ => (complete(html, context), context),
        };
        Subject { processor, context }
    }

    fn call(&mut self, choice: u8, argument: &[u8]) {
        let processor = &mut self.processor;
        let (name, value) = argument.split_at(argument.iter().position(|&byte| byte == b'=').unwrap_or(argument.len()));
        let value = value.get(1..).unwrap_or_default();
        match choice % 16 {
            0 => _ = (0..=choice >> 4).all(|_| processor.next_token()),
            1 => _ = (0..=choice >> 4).all(|_| processor.next_tag(None)),
            2 => _ = processor.next_tag(Some(argument)),
            3 => _ = processor.set_bookmark(&[b'a' + (choice >> 6)]),
            4 => _ = processor.seek(&[b'a' + (choice >> 6)]),
            5 => _ = processor.updated_html(),
            6 => _ = (Step::read(processor), processor.outer_html()),
            7 => self.set_attribute(name, value),
            // WordPress also returns false where it has taken back a pending attribute.
            8 => _ = processor.remove_attribute(name),
            9 => _ = self.attempt(|processor| html::update_class(processor, argument, choice & 16 == 0)),
            10 => _ = self.attempt(|processor| processor.set_modifiable_text(argument)),
            11 => _ = self.attempt(|processor| processor.set_text_content(argument).is_ok()),
            12 | 13 => self.replace(Position::Inner, |processor| processor.set_inner_html(argument)),
            _ => {
                let position = pick(&POSITIONS, choice >> 4);
                self.replace(position, |processor| processor.edit(position, argument));
            }
        }
    }

    /// A refusal leaves the document as it was.
    fn attempt(&mut self, edit: impl FnOnce(&mut Processor) -> bool) -> bool {
        let before = document(&self.processor);
        let is_made = edit(&mut self.processor);
        if !is_made {
            assert_eq!(document(&self.processor), before, "a refused edit changed the document");
        }
        is_made
    }

    /// A value is read back as it was set. Parsing changes CR and NUL, and WordPress folds pending classes in.
    fn set_attribute(&mut self, name: &[u8], value: &[u8]) {
        let is_literal = !value.contains(&b'\r') && !value.contains(&0) && !name.eq_ignore_ascii_case(b"class");
        if self.attempt(|processor| processor.set_attribute(name, value)) && is_literal {
            assert_eq!(self.processor.clone().attribute(name), AttributeValue::Text(value.into()));
        }
    }

    /// After an edit inside an element, a fresh parse finds the same tree outside it.
    fn replace(&mut self, position: Position, edit: impl FnOnce(&mut Processor) -> Result<(), Refusal>) {
        let mut settled = self.processor.clone();
        settled.updated_html();
        if self.attempt(|processor| edit(processor).is_ok()) && position.is_inside() {
            let opener = settled.cursor().token.span.start;
            if let (Some(before), Some(after)) = (self.outside(&settled, opener), self.outside(&self.processor, opener))
            {
                assert_eq!(before, after, "{:?} became {:?}", document(&settled), document(&self.processor));
            }
        }
    }

    /// The tree without the content of the element that starts at `opener`, and without places in the source.
    fn outside(&self, processor: &Processor, opener: usize) -> Option<Vec<Step>> {
        let mut steps = walk(complete(&document(processor).0, self.context));
        let first = steps.iter().position(|step| step.span.is_some_and(|span| span.start == opener))?;
        let inside = steps[first + 1..].iter().position(|step| step.depth < steps[first].depth)?;
        steps.drain(first + 1..=first + inside);
        Some(steps.into_iter().map(|step| Step { span: None, ..step }).collect())
    }

    /// The walk ends. The complete parser, which patches its tree, walks on as a fresh parse of its document does.
    fn check_rest_of_walk(mut self) {
        let is_complete = self.processor.cursor().is_complete();
        let mut fresh = complete(self.processor.updated_html(), self.context);
        let rest = by_byte(walk(self.processor));
        if is_complete && fresh.last_error().is_none() {
            let (html, whole) = (document(&fresh), by_byte(walk(fresh)));
            assert_eq!(rest, whole[whole.len().saturating_sub(rest.len())..], "in {html:?}");
        }
    }
}
