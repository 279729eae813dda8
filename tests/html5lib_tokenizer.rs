//! The tokenizer tests of html5lib-tests, with the code, line and column of every error.
//!
//! Set `HTML5LIB_TESTS_DIR` to a checkout, and run with `--include-ignored --nocapture` to see what is left out.

use serde_json::{Map, Value, json};
use std::{env, fs, path::Path};
use wp_html_native::dialect::Dialect;
use wp_html_native::tokenizer::{DecodedToken, State, Tokenizer, locate};

/// It expects the output to be coerced into an XML infoset, which is no part of tokenization.
const XML_VIOLATIONS: &str = "xmlViolation.test";

#[test]
#[ignore = "needs HTML5LIB_TESTS_DIR"]
fn outside_html5lib_tokenizer_tests_pass_with_their_errors() {
    let root = env::var_os("HTML5LIB_TESTS_DIR").expect("HTML5LIB_TESTS_DIR should name a checkout of html5lib-tests");
    let folder = fs::read_dir(Path::new(&root).join("tokenizer")).expect("the checkout should have tokenizer/");
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "test"));
    files.sort();

    let (mut tests, mut runs, mut failures) = (0, 0, Vec::new());
    for path in files {
        let file = path.file_name().unwrap().to_str().unwrap();
        if file == XML_VIOLATIONS {
            println!("left out: {file}");
            continue;
        }
        let content: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        for test in content["tests"].as_array().unwrap() {
            let field = |name: &str| match test["doubleEscaped"] == true {
                true => unescape(&test[name]),
                false => Some(test[name].clone()),
            };
            let Some(input) = field("input") else {
                println!("left out, for a lone surrogate: {file}: {}", test["description"]);
                continue;
            };
            let expected = (field("output").unwrap(), test.get("errors").cloned().unwrap_or(json!([])));
            tests += 1;
            for state in test.get("initialStates").unwrap_or(&json!(["Data state"])).as_array().unwrap() {
                runs += 1;
                let actual = tokenize(input.as_str().unwrap(), state.as_str().unwrap(), test["lastStartTag"].as_str());
                if actual != expected {
                    let ((tokens, errors), (wanted_tokens, wanted_errors)) = (&actual, &expected);
                    failures.push(format!(
                        "{file}: {input} in {state}\n  wanted {wanted_tokens} {wanted_errors}\n  got    {tokens} {errors}"
                    ));
                }
            }
        }
    }
    println!("{} of {runs} runs of {tests} tests passed", runs - failures.len());
    assert!(tests > 0, "no tests were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The tokens and the errors, in the form that the test files have them.
fn tokenize(input: &str, state: &str, last_start_tag: Option<&str>) -> (Value, Value) {
    let bytes = input.as_bytes();
    let mut tokenizer = Tokenizer::with_errors(bytes, Dialect::StandardWithoutProcessingInstructions, Vec::new());
    tokenizer.set_last_start_tag(last_start_tag.unwrap_or_default().as_bytes());
    tokenizer.switch_to(match state {
        "Data state" => State::Data,
        "RCDATA state" => State::Rcdata,
        "RAWTEXT state" => State::Rawtext,
        "Script data state" => State::ScriptData,
        "PLAINTEXT state" => State::Plaintext,
        "CDATA section state" => State::CdataSection,
        _ => panic!("unknown state {state}"),
    });
    let mut tokens: Vec<Value> = Vec::new();
    for token in &mut tokenizer {
        match (&token, tokens.last_mut()) {
            (DecodedToken::Text(more), Some(last)) if last[0] == "Character" => {
                last[1] = json!([last[1].as_str().unwrap(), utf8(more)].concat());
            }
            _ => tokens.push(to_json(&token)),
        }
    }
    let errors = locate(bytes, tokenizer.into_errors());
    let errors =
        errors.iter().map(|error| json!({"code": error.code.as_str(), "line": error.line, "col": error.column}));
    (tokens.into(), errors.collect())
}

fn to_json(token: &DecodedToken) -> Value {
    match token {
        DecodedToken::StartTag(tag) => {
            let attributes: Map<_, _> =
                tag.attributes.iter().map(|it| (utf8(&it.name).to_owned(), json!(utf8(&it.value)))).collect();
            assert_eq!(attributes.len(), tag.attributes.len(), "a name is repeated in {tag:?}");
            match tag.self_closing {
                true => json!(["StartTag", utf8(&tag.name), attributes, true]),
                false => json!(["StartTag", utf8(&tag.name), attributes]),
            }
        }
        DecodedToken::EndTag(tag) => json!(["EndTag", utf8(&tag.name)]),
        DecodedToken::Text(text) => json!(["Character", utf8(text)]),
        DecodedToken::Comment(data) => json!(["Comment", utf8(data)]),
        DecodedToken::Doctype(doctype) => {
            let [name, public, system] = [&doctype.name, &doctype.public_identifier, &doctype.system_identifier]
                .map(|it| it.as_deref().map(utf8));
            json!(["DOCTYPE", name, public, system, !doctype.force_quirks])
        }
        DecodedToken::ProcessingInstruction { target, data } => {
            json!(["ProcessingInstruction", utf8(target), utf8(data)])
        }
    }
}

fn utf8(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("UTF-8 should stay UTF-8")
}

/// Undoes the `\uHHHH` escapes in every string. `None` if that leaves a lone surrogate, which UTF-8 cannot hold.
fn unescape(value: &Value) -> Option<Value> {
    let string = |escaped: &str| {
        let mut parts = escaped.split("\\u");
        let mut units: Vec<u16> = parts.next()?.encode_utf16().collect();
        for part in parts {
            units.push(u16::from_str_radix(&part[..4], 16).unwrap());
            units.extend(part[4..].encode_utf16());
        }
        String::from_utf16(&units).ok()
    };
    match value {
        Value::String(escaped) => string(escaped).map(Value::String),
        Value::Array(items) => items.iter().map(unescape).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| Some((string(name)?, unescape(value)?))).collect(),
        _ => Some(value.clone()),
    }
}
