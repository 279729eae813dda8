//! The tokenizer, in every dialect. The input is HTML.
#![no_main]

use wp_html_native::Processor;
use wp_html_native::dialect::{Dialect, Release};
use wp_html_native::tokenizer::{Context, DecodedToken, ErrorSink, State, Token, Tokenizer, locate, read_token};
use wp_html_native_fuzz::check_next_tag;

libfuzzer_sys::fuzz_target!(|html: &[u8]| {
    let standard = [Dialect::Standard, Dialect::StandardWithScripting, Dialect::StandardWithoutProcessingInstructions];
    for dialect in Release::ALL.map(Dialect::WordPress).into_iter().chain(standard) {
        check_spans(html, Context { dialect, allows_cdata: false });
        check_spans(html, Context { dialect, allows_cdata: true });
        check_errors(html, dialect);
    }
    for release in Release::ALL {
        check_next_tag(&Processor::tags(html, release));
    }
});

/// Tokens tile the input, and none depends on the bytes before it.
fn check_spans(html: &[u8], context: Context) {
    let (mut at, mut token, mut alone) = (0, Token::default(), Token::default());
    while at < html.len() {
        read_token(html, at, context, &mut token);
        assert!(token.span.start == at && at < token.span.end && token.span.end <= html.len(), "{token:?}");
        for part in [token.name, token.text] {
            assert!(part.is_empty() || (at <= part.start && part.end <= token.span.end), "{token:?}");
        }
        read_token(&html[at..], 0, context, &mut alone);
        assert_eq!((alone.kind, alone.tag, alone.span.len()), (token.kind, token.tag, token.span.len()));
        at = token.span.end;
    }
}

/// Looking for errors changes no token, and errors come in order and from within the input.
fn check_errors(html: &[u8], dialect: Dialect) {
    let mut checking = Tokenizer::with_errors(html, dialect, Vec::new());
    assert_eq!(tokens(&mut checking), tokens(&mut Tokenizer::new(html, dialect)));
    let errors = locate(html, checking.into_errors());
    assert!(errors.is_sorted_by_key(|error| (error.line, error.column)), "{errors:?}");
    assert!(errors.iter().all(|error| error.offset <= html.len()), "{errors:?}");
}

/// Switches states about as tree construction would.
fn tokens<'a>(tokenizer: &mut Tokenizer<'a, impl ErrorSink>) -> Vec<DecodedToken<'a>> {
    let mut tokens = Vec::new();
    while let Some(token) = tokenizer.next() {
        if let DecodedToken::StartTag(tag) = &token {
            match &*tag.name {
                b"title" | b"textarea" => tokenizer.switch_to(State::Rcdata),
                b"style" | b"xmp" => tokenizer.switch_to(State::Rawtext),
                b"script" => tokenizer.switch_to(State::ScriptData),
                b"plaintext" => tokenizer.switch_to(State::Plaintext),
                b"svg" | b"math" => tokenizer.allow_cdata(true),
                _ => {}
            }
        }
        tokens.push(token);
    }
    tokens
}
