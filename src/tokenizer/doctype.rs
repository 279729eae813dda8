//! HTML §13.2.5.53 to §13.2.5.68, the DOCTYPE states.

use super::Token;
use super::errors::{ErrorCode, ErrorCode::*, ErrorSink};
use super::text::Decoding;
use crate::bytes::{is_space, skip_while, starts_with_ignoring_case};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doctype {
    pub name: Option<Vec<u8>>,
    pub public_identifier: Option<Vec<u8>>,
    pub system_identifier: Option<Vec<u8>>,
    pub force_quirks: bool,
}

impl Doctype {
    /// Reads the fields of a DOCTYPE token.
    pub fn read(bytes: &[u8], token: &Token, errors: &mut impl ErrorSink) -> Doctype {
        let bytes = bytes.get(..token.text.end).unwrap_or_default();
        let at = token.text.start.min(bytes.len());
        let mut reader = Reader { bytes, at, unfinished: token.unfinished, errors };
        let mut doctype = Doctype::default();
        doctype.force_quirks = reader.fields(&mut doctype).is_none();
        doctype
    }
}

/// The errors of the states that read one identifier.
struct Identifier {
    missing_whitespace: ErrorCode,
    missing: ErrorCode,
    missing_quote: ErrorCode,
    abrupt: ErrorCode,
}

const PUBLIC: Identifier = Identifier {
    missing_whitespace: MissingWhitespaceAfterDoctypePublicKeyword,
    missing: MissingDoctypePublicIdentifier,
    missing_quote: MissingQuoteBeforeDoctypePublicIdentifier,
    abrupt: AbruptDoctypePublicIdentifier,
};
const SYSTEM: Identifier = Identifier {
    missing_whitespace: MissingWhitespaceAfterDoctypeSystemKeyword,
    missing: MissingDoctypeSystemIdentifier,
    missing_quote: MissingQuoteBeforeDoctypeSystemIdentifier,
    abrupt: AbruptDoctypeSystemIdentifier,
};
const SYSTEM_AFTER_PUBLIC: Identifier =
    Identifier { missing_whitespace: MissingWhitespaceBetweenDoctypePublicAndSystemIdentifiers, ..SYSTEM };

/// Its steps return `None` where the standard sets the force-quirks flag, after which no field changes.
struct Reader<'a, E> {
    /// Up to the `>`, or to the end of the input.
    bytes: &'a [u8],
    at: usize,
    unfinished: bool,
    errors: &'a mut E,
}

impl<E: ErrorSink> Reader<'_, E> {
    fn fields(&mut self, doctype: &mut Doctype) -> Option<()> {
        // §13.2.5.53 DOCTYPE state and §13.2.5.54 before DOCTYPE name state
        let start = self.at;
        if self.is_done() {
            return self.cut_short(MissingDoctypeName);
        }
        if self.at == start {
            self.errors.report(MissingWhitespaceBeforeDoctypeName, start);
        }
        // §13.2.5.55 DOCTYPE name state
        doctype.name = Some(self.take_while(|byte| !is_space(byte)).to_ascii_lowercase());
        // §13.2.5.56 after DOCTYPE name state
        if self.is_done() {
            return self.end();
        }
        let keyword = |word: &[u8]| starts_with_ignoring_case(&self.bytes[self.at..], word);
        if keyword(b"PUBLIC") {
            self.at += 6;
            self.identifier(&PUBLIC, &mut doctype.public_identifier)?;
            // §13.2.5.61 and §13.2.5.62, after the public identifier
            if skip_while(self.bytes, self.at, is_space) == self.bytes.len() {
                return self.end();
            }
            self.identifier(&SYSTEM_AFTER_PUBLIC, &mut doctype.system_identifier)?;
        } else if keyword(b"SYSTEM") {
            self.at += 6;
            self.identifier(&SYSTEM, &mut doctype.system_identifier)?;
        } else {
            return self.bogus(InvalidCharacterSequenceAfterDoctypeName);
        }
        // §13.2.5.67 after DOCTYPE system identifier state
        if self.is_done() {
            return self.end();
        }
        self.errors.report(UnexpectedCharacterAfterDoctypeSystemIdentifier, self.at);
        Some(())
    }

    /// §13.2.5.57 to §13.2.5.60, and §13.2.5.63 to §13.2.5.66
    fn identifier(&mut self, errors: &Identifier, field: &mut Option<Vec<u8>>) -> Option<()> {
        let start = self.at;
        if self.is_done() {
            return self.cut_short(errors.missing);
        }
        let quote @ (b'"' | b'\'') = self.bytes[self.at] else { return self.bogus(errors.missing_quote) };
        if self.at == start {
            self.errors.report(errors.missing_whitespace, start);
        }
        self.at += 1;
        *field = Some(self.take_while(|byte| byte != quote));
        if self.at == self.bytes.len() {
            return self.cut_short(errors.abrupt);
        }
        self.at += 1;
        Some(())
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> Vec<u8> {
        let start = self.at;
        self.at = skip_while(self.bytes, start, test);
        Decoding::RAW.apply(&self.bytes[start..self.at]).into_owned()
    }

    /// Skips whitespace, and says whether that was all.
    fn is_done(&mut self) -> bool {
        self.at = skip_while(self.bytes, self.at, is_space);
        self.at == self.bytes.len()
    }

    fn end(&mut self) -> Option<()> {
        if self.unfinished { self.cut_short(EofInDoctype) } else { Some(()) }
    }

    fn cut_short(&mut self, at_angle: ErrorCode) -> Option<()> {
        self.errors.report(if self.unfinished { EofInDoctype } else { at_angle }, self.bytes.len());
        None
    }

    /// §13.2.5.68 bogus DOCTYPE state
    fn bogus(&mut self, code: ErrorCode) -> Option<()> {
        self.errors.report(code, self.at);
        None
    }
}
