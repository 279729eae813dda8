//! The tokenizer's edge states, against tokens and errors worked out from HTML §13.2.5.
//!
//! Tokens are joined by `|`, with NUL as `␀` and each byte that is not UTF-8 as `\xHH`. An error is `code@offset`.

use wp_html_native::dialect::{Dialect, Release};
use wp_html_native::tokenizer::{DecodedTag, DecodedToken, ErrorSink, ParseError, State, Tokenizer, locate};

/// The input, its tokens and its errors.
type Case = (&'static [u8], &'static str, &'static str);

const NUL: &[Case] = &[
    (b"a\0b", "a␀b", "unexpected-null-character@1"),
    (b"<\0", "<␀", "invalid-first-character-of-tag-name@1 unexpected-null-character@1"),
    (b"</\0>", "comment(�)", "invalid-first-character-of-tag-name@2 unexpected-null-character@2"),
    (b"<a\0>", "start(a�)", "unexpected-null-character@2"),
    (b"<a \0>", "start(a �=)", "unexpected-null-character@3"),
    (b"<a b \0>", "start(a b= �=)", "unexpected-null-character@5"),
    (b"<a b=\0>", "start(a b=�)", "unexpected-null-character@5"),
    (b"<a b='\0'>", "start(a b=�)", "unexpected-null-character@6"),
    (b"<a b=\"\0\">", "start(a b=�)", "unexpected-null-character@6"),
    (b"<a b=''\0>", "start(a b= �=)", "missing-whitespace-between-attributes@7 unexpected-null-character@7"),
    (b"<a/\0>", "start(a �=)", "unexpected-solidus-in-tag@3 unexpected-null-character@3"),
    (b"<a \0 \xEF\xBF\xBD=b>", "start(a �=)", "unexpected-null-character@3 duplicate-attribute@8"),
    (b"<!\0>", "comment(�)", "incorrectly-opened-comment@2 unexpected-null-character@2"),
    (b"<!--\0-->", "comment(�)", "unexpected-null-character@4"),
    (b"<!---\0-->", "comment(-�)", "unexpected-null-character@5"),
    (b"<!--a--\0-->", "comment(a--�)", "unexpected-null-character@7"),
    (b"<!--a--!\0-->", "comment(a--!�)", "unexpected-null-character@8"),
    (b"<!--<!--\0-->", "comment(<!--�)", "nested-comment@8 unexpected-null-character@8"),
    (b"<!DOCTYPE \0>", "doctype(� - -)", "unexpected-null-character@10"),
    (b"<!DOCTYPE a PUBLIC '\0' \"\0\">", "doctype(a � �)", "unexpected-null-character@20 unexpected-null-character@24"),
    (
        b"<!DOCTYPE a \0>",
        "doctype(a - - quirks)",
        "invalid-character-sequence-after-doctype-name@12 unexpected-null-character@12",
    ),
    (b"&\0", "&␀", "unexpected-null-character@1"),
    (b"&#\0", "&#␀", "absence-of-digits-in-numeric-character-reference@2 unexpected-null-character@2"),
    (b"<title>\0</title>", "start(title)|�|end(title)", "unexpected-null-character@7"),
    (b"<style></\0</style>", "start(style)|</�|end(style)", "unexpected-null-character@9"),
    (b"<style></style \0>", "start(style)|end(style �=)", "unexpected-null-character@15 end-tag-with-attributes@16"),
    (b"<script>\0</script>", "start(script)|�|end(script)", "unexpected-null-character@8"),
    (b"<script><!--\0</script>", "start(script)|<!--�|end(script)", "unexpected-null-character@12"),
    (
        b"<script><!--<script>-\0--></script>",
        "start(script)|<!--<script>-�-->|end(script)",
        "unexpected-null-character@21",
    ),
    (b"<plaintext>\0</plaintext>", "start(plaintext)|�</plaintext>", "unexpected-null-character@11"),
    (b"<svg><![CDATA[\0]]>", "start(svg)|␀", ""),
];

const END_OF_INPUT: &[Case] = &[
    (b"", "", ""),
    (b"<", "<", "eof-before-tag-name@1"),
    (b"a<", "a<", "eof-before-tag-name@2"),
    (b"a</", "a|</", "eof-before-tag-name@3"),
    (b"<a", "", "eof-in-tag@2"),
    (b"</a ", "", "eof-in-tag@4"),
    (b"<a b", "", "eof-in-tag@4"),
    (b"<a b b", "", "duplicate-attribute@6 eof-in-tag@6"),
    (b"</a b ", "", "eof-in-tag@6"),
    (b"<a b=", "", "eof-in-tag@5"),
    (b"<a b=c", "", "eof-in-tag@6"),
    (b"<a b='>", "", "eof-in-tag@7"),
    (b"<a b=\"&amp", "", "missing-semicolon-after-character-reference@10 eof-in-tag@10"),
    (b"<a b=''", "", "eof-in-tag@7"),
    (b"<a/", "", "eof-in-tag@3"),
    (b"<a//", "", "unexpected-solidus-in-tag@3 eof-in-tag@4"),
    (b"</1", "comment(1)", "invalid-first-character-of-tag-name@2"),
    (b"<!", "comment()", "incorrectly-opened-comment@2"),
    (b"<!DOC", "comment(DOC)", "incorrectly-opened-comment@2"),
    (b"<!--", "comment()", "eof-in-comment@4"),
    (b"<!---", "comment()", "eof-in-comment@5"),
    (b"<!--a", "comment(a)", "eof-in-comment@5"),
    (b"<!--<", "comment(<)", "eof-in-comment@5"),
    (b"<!--<!", "comment(<!)", "eof-in-comment@6"),
    (b"<!--<!-", "comment(<!)", "eof-in-comment@7"),
    (b"<!--<!--", "comment(<!)", "eof-in-comment@8"),
    (b"<!--a-", "comment(a)", "eof-in-comment@6"),
    (b"<!--a---", "comment(a-)", "eof-in-comment@8"),
    (b"<!--a--!", "comment(a)", "eof-in-comment@8"),
    (b"<!DOCTYPE", "doctype(- - - quirks)", "eof-in-doctype@9"),
    (b"<!DOCTYPE ", "doctype(- - - quirks)", "eof-in-doctype@10"),
    (b"<!DOCTYPE a", "doctype(a - - quirks)", "eof-in-doctype@11"),
    (b"<!DOCTYPE a ", "doctype(a - - quirks)", "eof-in-doctype@12"),
    (b"<!DOCTYPE a PUBLIC", "doctype(a - - quirks)", "eof-in-doctype@18"),
    (b"<!DOCTYPE a PUBLIC ", "doctype(a - - quirks)", "eof-in-doctype@19"),
    (b"<!DOCTYPE a PUBLIC 'b", "doctype(a b - quirks)", "eof-in-doctype@21"),
    (b"<!DOCTYPE a PUBLIC 'b'", "doctype(a b - quirks)", "eof-in-doctype@22"),
    (b"<!DOCTYPE a PUBLIC 'b' ", "doctype(a b - quirks)", "eof-in-doctype@23"),
    (b"<!DOCTYPE a SYSTEM", "doctype(a - - quirks)", "eof-in-doctype@18"),
    (b"<!DOCTYPE a SYSTEM ", "doctype(a - - quirks)", "eof-in-doctype@19"),
    (b"<!DOCTYPE a SYSTEM \"c", "doctype(a - c quirks)", "eof-in-doctype@21"),
    (b"<!DOCTYPE a SYSTEM 'c'", "doctype(a - c quirks)", "eof-in-doctype@22"),
    (b"<!DOCTYPE a SYSTEM 'c'x", "doctype(a - c)", "unexpected-character-after-doctype-system-identifier@22"),
    (b"&", "&", ""),
    (b"&zz", "&zz", ""),
    (b"&lt", "<", "missing-semicolon-after-character-reference@3"),
    (b"&#", "&#", "absence-of-digits-in-numeric-character-reference@2"),
    (b"&#x", "&#x", "absence-of-digits-in-numeric-character-reference@3"),
    (b"&#65", "A", "missing-semicolon-after-character-reference@4"),
    (b"&#x0", "�", "missing-semicolon-after-character-reference@4 null-character-reference@4"),
    (b"<title>", "start(title)", ""),
    (b"<title><", "start(title)|<", ""),
    (b"<title></title", "start(title)|</title", ""),
    (b"<title>a</title ", "start(title)|a", "eof-in-tag@16"),
    (b"<style></", "start(style)|</", ""),
    (b"<style></style/", "start(style)", "eof-in-tag@15"),
    (b"<script></script", "start(script)|</script", ""),
    (b"<script><!-", "start(script)|<!-", ""),
    (b"<script><!--", "start(script)|<!--", "eof-in-script-html-comment-like-text@12"),
    (b"<script><!--a-", "start(script)|<!--a-", "eof-in-script-html-comment-like-text@14"),
    (b"<script><!--</scr", "start(script)|<!--</scr", "eof-in-script-html-comment-like-text@17"),
    (b"<script><!--<script", "start(script)|<!--<script", "eof-in-script-html-comment-like-text@19"),
    (b"<script><!--<script>--", "start(script)|<!--<script>--", "eof-in-script-html-comment-like-text@22"),
    (b"<script><!--<script></", "start(script)|<!--<script></", "eof-in-script-html-comment-like-text@22"),
    (b"<script><!--</script ", "start(script)|<!--", "eof-in-tag@21"),
    (b"<plaintext>", "start(plaintext)", ""),
    (b"<svg><![CDATA[", "start(svg)", "eof-in-cdata@14"),
    (b"<svg><![CDATA[a]", "start(svg)|a]", "eof-in-cdata@16"),
    (b"<svg><![CDATA[a]]", "start(svg)|a]]", "eof-in-cdata@17"),
];

const SCRIPT_ESCAPES: &[Case] = &[
    (b"<script><!--</script>a", "start(script)|<!--|end(script)|a", ""),
    (b"<script><!--><script></script>", "start(script)|<!--><script>|end(script)", ""),
    (b"<script><!-<script></script>", "start(script)|<!-<script>|end(script)", ""),
    (b"<script><!--<SCRIPT/></script></script>", "start(script)|<!--<SCRIPT/></script>|end(script)", ""),
    (b"<script><!--<script>--></script>", "start(script)|<!--<script>-->|end(script)", ""),
    (b"<script><!--<scripts></script>", "start(script)|<!--<scripts>|end(script)", ""),
    (
        b"<script><!--<script>--!></script>",
        "start(script)|<!--<script>--!></script>",
        "eof-in-script-html-comment-like-text@33",
    ),
    (b"<script>&amp<</SCRIPT\x0C>", "start(script)|&amp<|end(script)", ""),
    (
        b"<script></script a='>'/>",
        "start(script)|end(script a=> /)",
        "end-tag-with-attributes@23 end-tag-with-trailing-solidus@23",
    ),
];

const TAGS_COMMENTS_AND_REFERENCES: &[Case] = &[
    (b"<A B=1 b=2 c/>", "start(a b=1 c= /)", "duplicate-attribute@8"),
    (b"</a b=c/>", "end(a b=c/)", "end-tag-with-attributes@8"),
    (b"<a / >", "start(a)", "unexpected-solidus-in-tag@4"),
    (b"<a =b c= >", "start(a =b= c=)", "unexpected-equals-sign-before-attribute-name@3 missing-attribute-value@9"),
    (
        b"<a b'=c`>",
        "start(a b'=c`)",
        "unexpected-character-in-attribute-name@4 unexpected-character-in-unquoted-attribute-value@7",
    ),
    (b"a</>b", "a|b", "missing-end-tag-name@3"),
    (b"<!--->", "comment()", "abrupt-closing-of-empty-comment@5"),
    (b"<!--<!-->", "comment(<!)", ""),
    (b"<!--<!--!>", "comment(<!)", "nested-comment@8 incorrectly-closed-comment@9"),
    (b"<![CDATA[a]]>", "comment([CDATA[a]])", "cdata-in-html-content@8"),
    (b"<svg><![CDATA[&lt;>]]]>", "start(svg)|&lt;>]", ""),
    (b"&notit;", "¬it;", "missing-semicolon-after-character-reference@4"),
    (b"<a b='&notit;&copy=&zz;&;'>", "start(a b=&notit;&copy=&zz;&;)", "unknown-named-character-reference@22"),
    (b"<title>&lt</title>", "start(title)|<|end(title)", "missing-semicolon-after-character-reference@10"),
    (b"&#x80;&#xD800;", "€�", "control-character-reference@6 surrogate-character-reference@14"),
    (
        b"&#xFFFF;&#x110000;",
        "\u{FFFF}�",
        "noncharacter-character-reference@8 character-reference-outside-unicode-range@18",
    ),
];

const PROCESSING_INSTRUCTIONS: &[Case] = &[
    (b"<?a>", "instruction(a )", ""),
    (b"<?a?>", "instruction(a )", ""),
    (b"<?_A-1 \n b &lt; ?>", "instruction(_A-1 b &lt; )", ""),
    (b"<?a?b??>", "instruction(a ?b?)", ""),
    (b"<?a b>c?>", "instruction(a b)|c?>", ""),
    (b"<?xmlish>", "instruction(xmlish )", ""),
    (b"<?a \0>", "instruction(a �)", "unexpected-null-character@4"),
    (b"<?>", "comment(?)", "invalid-first-character-of-processing-instruction-target@2"),
    (b"<?\0>", "comment(?�)", "invalid-first-character-of-processing-instruction-target@2 unexpected-null-character@2"),
    (b"<?a:b c?>", "comment(?a:b c?)", "invalid-processing-instruction-target@3"),
    (b"<?XML a?>", "comment(?XML a?)", "disallowed-processing-instruction-target@5"),
    (b"<?xml-stylesheet>", "comment(?xml-stylesheet)", "disallowed-processing-instruction-target@16"),
    (b"<?", "", "eof-in-processing-instruction@2"),
    (b"<?xml", "", "eof-in-processing-instruction@5"),
    (b"<?a ", "", "eof-in-processing-instruction@4"),
    (b"<?a b", "", "eof-in-processing-instruction@5"),
    (b"<?a b?", "", "eof-in-processing-instruction@6"),
    (b"<?xml ", "comment(?xml )", "disallowed-processing-instruction-target@5"),
];

const QUESTION_MARKS_AS_COMMENTS: &[Case] = &[
    (b"<?a b?>", "comment(?a b?)", "unexpected-question-mark-instead-of-tag-name@1"),
    (b"<?xml>", "comment(?xml)", "unexpected-question-mark-instead-of-tag-name@1"),
    (b"<?", "comment(?)", "unexpected-question-mark-instead-of-tag-name@1"),
];

const INPUT_STREAM: &[Case] = &[
    (b"a\r\nb\rc\n\r", "a\nb\nc\n\n", ""),
    (b"\r&#10;", "\n\n", ""),
    (b"&#13;\n", "\r\n", "control-character-reference@5"),
    (b"<a\r\nb='\r\n'\rc>", "start(a b=\n c=)", ""),
    (b"<!--\r\n--><?a\r\nb\r\n>", "comment(\n)|instruction(a b\n)", ""),
    (b"<style>\r\n</style\r>", "start(style)|\n|end(style)", ""),
    (b"<svg><![CDATA[\r\n]]>", "start(svg)|\n", ""),
    // Dropping a byte order mark is the decoder's work, before the input stream.
    (b"\xEF\xBB\xBF<a>", "\u{FEFF}|start(a)", ""),
    (b"<\x01", "<\x01", "control-character-in-input-stream@1 invalid-first-character-of-tag-name@1"),
    (b"\xC2\x85\xEF\xB7\x90", "\u{85}\u{FDD0}", "control-character-in-input-stream@0 noncharacter-in-input-stream@2"),
    (b"a\xED\xA0\x80", r"a\xED\xA0\x80", "surrogate-in-input-stream@1"),
    (b"\x85<a\xFF \xC9=\xE2>\xF0\x9F", r"\x85|start(a\xFF \xC9=\xE2)|\xF0\x9F", ""),
    (b"<\xE9&\xE9;<!--\xC3-->", r"<\xE9&\xE9;|comment(\xC3)", "invalid-first-character-of-tag-name@1"),
];

#[test]
fn nul_is_kept_or_replaced_as_each_state_says() {
    check(Dialect::Standard, NUL);
}

#[test]
fn the_input_can_end_in_any_state() {
    check(Dialect::Standard, END_OF_INPUT);
}

#[test]
fn escapes_decide_where_a_script_ends() {
    check(Dialect::Standard, SCRIPT_ESCAPES);
}

#[test]
fn malformed_markup_is_recovered_from_and_reported() {
    check(Dialect::Standard, TAGS_COMMENTS_AND_REFERENCES);
}

#[test]
fn a_question_mark_opens_a_processing_instruction_only_in_dialects_that_have_them() {
    check(Dialect::Standard, PROCESSING_INSTRUCTIONS);
    check(Dialect::WordPress(Release::V7_1), PROCESSING_INSTRUCTIONS);
    check(Dialect::StandardWithoutProcessingInstructions, QUESTION_MARKS_AS_COMMENTS);
    check(Dialect::WordPress(Release::V7_0), QUESTION_MARKS_AS_COMMENTS);
}

#[test]
fn newlines_are_normalised_and_other_bytes_pass_through() {
    check(Dialect::Standard, INPUT_STREAM);
}

#[test]
fn lines_end_at_any_newline_and_columns_count_utf16_units() {
    let cases: &[(&[u8], usize, usize)] = &[
        (b"\0", 1, 1),
        (b"\n\r\r\n\ta\0", 4, 3),
        (b"<a\r\n", 2, 1),
        (b"\xEF\xBB\xBF\0", 1, 2),
        ("é語😀\0".as_bytes(), 1, 5),
        (b"\xF0\x9F\x98\xFF\x80\0", 1, 4),
        (b"\xED\xB0\x80\0", 1, 2),
    ];
    for &(input, line, column) in cases {
        let last = *tokenize(input, Dialect::Standard).1.last().unwrap();
        assert_eq!((last.line, last.column), (line, column), "{}", input.escape_ascii());
    }
}

#[test]
fn raw_text_never_ends_after_a_start_tag_that_is_not_all_letters() {
    let mut tokenizer = Tokenizer::new(b"<h1></h1>", Dialect::Standard);
    tokenizer.next();
    tokenizer.switch_to(State::Rawtext);
    assert_eq!(tokenizer.map(|token| describe(&token)).collect::<Vec<_>>(), ["</h1>"]);
}

#[test]
fn every_repeat_among_very_many_attributes_is_found() {
    let names: String = (0..100_000).map(|number| format!(" a{number}")).collect();
    let html = format!("<p{names}{}>", names.to_uppercase());
    let mut tokenizer = Tokenizer::with_errors(html.as_bytes(), Dialect::Standard, Vec::new());
    let Some(DecodedToken::StartTag(tag)) = tokenizer.next() else { panic!("the tag should be read") };
    assert_eq!((tag.attributes.len(), tokenizer.into_errors().len()), (100_000, 100_000));
}

#[test]
fn on_any_bytes_errors_are_in_order_and_do_not_change_the_tokens() {
    let pieces =
        b"<,>,/,</,<a,</a, ,=,',\",!,-,<!--,-->,<?,?,xml,&,#,x,1,;,amp,\0,\r,\n,\x0C,\xFF,\xED\xA0,\x80,\xF0\x9F,\
        <!DOCTYPE,PUBLIC,<svg>,<![CDATA[,]]>,<script>,</script,<title>,</title";
    let pieces: Vec<&[u8]> = pieces.split(|&byte| byte == b',').collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..50_000 {
        let input = (0..random.usize(..16)).map(|_| pieces[random.usize(..pieces.len())]).collect::<Vec<_>>().concat();
        for dialect in [Dialect::Standard, Dialect::WordPress(Release::V7_0), Dialect::WordPress(Release::V7_1)] {
            let (tokens, errors) = tokenize(&input, dialect);
            let shown = input.escape_ascii();
            assert_eq!(tokens, drive(&mut Tokenizer::new(&input, dialect)), "{shown}");
            assert!(errors.is_sorted_by_key(|error| (error.line, error.column, error.offset)), "{shown}");
            assert!(errors.iter().all(|error| error.offset <= input.len()), "{shown}");
        }
    }
}

fn check(dialect: Dialect, cases: &[Case]) {
    for &(input, expected_tokens, expected_errors) in cases {
        let (tokens, errors) = tokenize(input, dialect);
        let errors: Vec<_> = errors.iter().map(|error| format!("{}@{}", error.code, error.offset)).collect();
        assert_eq!((&*tokens, &*errors.join(" ")), (expected_tokens, expected_errors), "{}", input.escape_ascii());
    }
}

fn tokenize(input: &[u8], dialect: Dialect) -> (String, Vec<ParseError>) {
    let mut tokenizer = Tokenizer::with_errors(input, dialect, Vec::new());
    (drive(&mut tokenizer), locate(input, tokenizer.into_errors()))
}

/// Describes every token, switching states where tree construction would.
fn drive(tokenizer: &mut Tokenizer<impl ErrorSink>) -> String {
    let mut tokens = Vec::new();
    while let Some(token) = tokenizer.next() {
        if let DecodedToken::StartTag(tag) = &token {
            match &*tag.name {
                b"title" => tokenizer.switch_to(State::Rcdata),
                b"style" => tokenizer.switch_to(State::Rawtext),
                b"script" => tokenizer.switch_to(State::ScriptData),
                b"plaintext" => tokenizer.switch_to(State::Plaintext),
                b"svg" => tokenizer.allow_cdata(true),
                _ => {}
            }
        }
        tokens.push(describe(&token));
    }
    tokens.join("|")
}

fn describe(token: &DecodedToken) -> String {
    let describe_tag = |tag: &DecodedTag| {
        let attributes: String =
            tag.attributes.iter().map(|it| format!(" {}={}", show(&it.name), show(&it.value))).collect();
        format!("{}{attributes}{}", show(&tag.name), if tag.self_closing { " /" } else { "" })
    };
    match token {
        DecodedToken::StartTag(tag) => format!("start({})", describe_tag(tag)),
        DecodedToken::EndTag(tag) => format!("end({})", describe_tag(tag)),
        DecodedToken::Text(text) => show(text),
        DecodedToken::Comment(data) => format!("comment({})", show(data)),
        DecodedToken::ProcessingInstruction { target, data } => format!("instruction({} {})", show(target), show(data)),
        DecodedToken::Doctype(doctype) => {
            let fields = [&doctype.name, &doctype.public_identifier, &doctype.system_identifier];
            let fields = fields.map(|field| show(field.as_deref().unwrap_or(b"-"))).join(" ");
            format!("doctype({fields}{})", if doctype.force_quirks { " quirks" } else { "" })
        }
    }
}

fn show(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        shown += &chunk.valid().replace('\0', "␀");
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    shown
}
