//! Makes a failing case smaller.

use super::case::{Call, Case};

/// `text` with one stretch left out, longer stretches first.
pub fn shorter_texts(text: &str) -> impl Iterator<Item = String> {
    (1..=text.len().min(40)).rev().flat_map(move |len| {
        (0..=text.len() - len).filter_map(move |at| Some([text.get(..at)?, text.get(at + len..)?].concat()))
    })
}

pub fn smaller_cases(case: &Case) -> Vec<Case> {
    // Cutting would spoil content that is known to fit.
    if case.calls.iter().any(|call| matches!(call, Call::FittingEdit(..))) {
        return Vec::new();
    }
    let mut cases = Vec::new();
    for (at, call) in case.calls.iter().enumerate() {
        let mut replace = |with: Option<Call>| {
            cases.push(case.clone());
            cases.last_mut().map(|case| case.calls.splice(at..=at, with).count());
        };
        replace(None);
        match call {
            Call::NextOpener(nth) => (0..*nth.min(&8)).for_each(|nth| replace(Some(Call::NextOpener(nth)))),
            Call::Edit(html) => shorter_texts(html).for_each(|html| replace(Some(Call::Edit(html)))),
            _ => {}
        }
    }
    for html in shorter_texts(&case.html) {
        // The cut may have taken an opener that was counted on the way to the target.
        let mut nearer = Case { html, ..case.clone() };
        cases.push(nearer.clone());
        if let Some(Call::NextOpener(nth @ 1..)) = nearer.calls.first_mut() {
            *nth -= 1;
            cases.push(nearer);
        }
    }
    cases
}
