//! Finds a problem by any of the ways in which its users spell it.

use crate::findings::Finding;
use crate::{Error, Problem, Result, problems};
use hanoi_core::{Hint, excerpt, half_width};
use hanoi_words::{Language, Voice};

/// Other names of judges, each with the one that the ids use. Luogu's own numbers begin with a P.
const JUDGES: [(&str, &[&str]); 7] = [
    ("luogu", &["p", "luogup", "洛谷", "洛谷p"]),
    ("hdu", &["hdoj", "杭电"]),
    ("ybt", &["一本通", "信息学奥赛一本通"]),
    ("poj", &["pku"]),
    ("boj", &["baekjoon"]),
    ("cf", &["codeforces"]),
    ("aoj", &["aizu"]),
];

const ROMAN_NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

/// A name without its spaces, marks and capitals, its zeros before a number, and with its judge spelled
/// as in the ids.
fn plain(name: &str) -> String {
    let letters = |letter: char| match letter {
        'ⅰ'..='ⅹ' => ROMAN_NUMERALS[letter as usize - 'ⅰ' as usize].into(),
        _ => letter.to_string(),
    };
    let name = half_width(name).to_lowercase();
    let name: String =
        name.chars().filter(|letter| letter.is_alphanumeric()).map(letters).collect();
    let (judge, number) =
        name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let usual = JUDGES.iter().find(|(_, others)| others.contains(&judge));
    format!("{}{}", usual.map_or(judge, |usual| usual.0), number.trim_start_matches('0'))
}

/// The problems that have this title in some language, with or without the remark after it.
fn titled(name: &str) -> Vec<&'static Problem> {
    let (voices, name) =
        (Language::ALL.map(|language| Voice::new(language, |_, _| None)), plain(name));
    let has_title = |problem: &&Problem| {
        voices.iter().map(|voice| problem.title(voice)).any(|title| {
            plain(&title) == name
                || title.split([',', '（']).next().map(plain).as_ref() == Some(&name)
        })
    };
    problems().filter(has_title).collect()
}

/// The problem with this id, alias or title. Spaces, marks and letter case do not matter.
pub fn find(id: &str) -> Result<&'static Problem> {
    let wanted = plain(id);
    let by_name = problems().find(|problem| problem.names().any(|name| plain(name) == wanted));
    let by_title = || <[_; 1]>::try_from(titled(id)).ok().map(|[problem]| problem);
    by_name.or_else(by_title).ok_or_else(|| Error::UnknownProblem(id.into()))
}

/// Why no problem was found for `id`. Judges show their own numbers bare, which may suggest one.
pub(crate) fn not_found(id: &str) -> Finding {
    let ids: Vec<_> = titled(id).iter().map(|problem| problem.id).collect();
    if !ids.is_empty() {
        return Finding::SharedTitle { title: excerpt(id), ids };
    }
    let number = |name: &str| plain(name).trim_start_matches(char::is_alphabetic).to_string();
    let names = || problems().flat_map(Problem::names);
    let (wanted, own_number) = (plain(id), number(id));
    // Another number is another problem, unless only one of its digits has slipped.
    let distance = |name: &&str| {
        let (typos, is_same) =
            (strsim::osa_distance(&plain(name), &wanted), number(name) == own_number);
        let is_part = wanted.len() >= 4 && plain(name).contains(&wanted) && own_number.is_empty();
        (typos <= 1 || is_part || is_same && (typos <= 2 || !own_number.is_empty()))
            .then_some((!is_same, typos))
    };
    let nearest = names().filter(|name| distance(name).is_some()).min_by_key(distance);
    Finding::UnknownProblem {
        id: excerpt(id),
        hint: nearest.map(|name| Hint::Perhaps { name: name.into() }),
    }
}
