//! RenjuNet's XML database, in which games name their players, tournament and rule by `id`.

use std::borrow::Cow;
use std::collections::HashMap;

use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{Color, Point, Rule};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::place::Place;
use super::text::{self, Cursor, excerpt, is_blank};
use super::tokens::{Token, lexemes};
use super::visitor::Visitor;
use super::{Cause, Encoding, ReadError, properties};

/// How far into a file its root element is looked for.
const PROLOG_BYTES: usize = 1024;
/// Far more fifth moves than any opening rule offers.
const MOST_OFFERS: usize = 64;

type Xml<'a> = quick_xml::Reader<&'a [u8]>;

pub(super) fn has_root(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('<')
        && (text::start(text, PROLOG_BYTES).contains("<database") || text.starts_with("<?xml"))
}

/// The encoding that the XML declaration names.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let start = bytes.trim_ascii_start();
    let end = start.iter().take(PROLOG_BYTES).position(|&byte| byte == b'>')?;
    let Event::Decl(declaration) = Xml::from_reader(&start[..=end]).read_event().ok()? else {
        return None;
    };
    Encoding::declared(declaration.encoding()?.ok()?.as_bytes())
}

/// The tables that games refer to.
#[derive(Clone, Debug, Default)]
pub(super) struct Directory {
    players: HashMap<String, String>,
    /// The name and the first day.
    tournaments: HashMap<String, [String; 2]>,
    /// The name, and what wins.
    rules: HashMap<String, (String, Rule)>,
}

impl Directory {
    /// Any damage is left for the reading of the games to find.
    pub(super) fn of(text: &str) -> Self {
        let (mut xml, mut directory) = (Xml::from_str(text), Self::default());
        while let Some(event) = xml.read_event().ok().filter(|event| *event != Event::Eof) {
            let (Event::Start(element) | Event::Empty(element)) = &event else { continue };
            if !["player", "tournament", "rule"].contains(&name(element)) {
                continue;
            }
            let Some([id, title, surname, native, start, category]) =
                attributes(element, ["id", "name", "surname", "native_name", "start", "category"])
            else {
                continue;
            };
            let (id, title) = (id.into_owned(), format!("{title} {surname}").trim().to_owned());
            let is_gomoku = category == "2" || title.to_lowercase().contains("gomoku");
            let rule = if is_gomoku { Rule::Standard } else { Rule::Renju };
            match name(element) {
                "player" => {
                    directory.players.extend([(id, with_native_name(title, native.trim()))])
                }
                "tournament" => directory.tournaments.extend([(id, [title, start.into()])]),
                _ => directory.rules.extend([(id, (title, rule))]),
            }
        }
        directory
    }
}

/// A player's name in Latin letters, and after it the one in the player's own script.
fn with_native_name(name: String, native: &str) -> String {
    match (name.as_str(), native) {
        (_, "") => name,
        _ if name.is_empty() || name == native => native.into(),
        _ => format!("{name} ({native})"),
    }
}

/// Reads one game, and on to where the next begins. Damage after a game is left for the next call.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    directory: &Directory,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    let (element, line, is_empty) = loop {
        match next_event(cursor)? {
            (Event::Start(element), line) if name(&element) == "game" => {
                break (element, line, false);
            }
            (Event::Empty(element), line) if name(&element) == "game" => {
                break (element, line, true);
            }
            (Event::End(end), _) if end.name().as_ref() == "database" => {
                return Err(Cause::NoGame.into());
            }
            _ => {}
        }
    };
    let moves = if is_empty { Cursor::new("") } else { read_content(cursor, game)? };
    report(&element, moves, directory, game).ok_or(Cause::Damaged.at(line))?;

    // A file that stops right after a game is cut short too, and leaves nothing for a next call.
    if cursor.rest.trim_start().is_empty() {
        return Err(Cause::CutShort.at(cursor.line));
    }
    let mut ahead = *cursor;
    while let Ok((event, _)) = next_event(&mut ahead) {
        match event {
            Event::Start(next) | Event::Empty(next) if name(&next) == "game" => break,
            Event::End(end) if end.name().as_ref() == "database" => cursor.rest = "",
            _ => {}
        }
    }
    Ok(())
}

/// Reads to the end of a game's element, and gives its moves. Any other text there is a comment.
fn read_content<'a>(cursor: &mut Cursor<'a>, game: &mut Visitor) -> Result<Cursor<'a>, ReadError> {
    let (mut moves, mut inner) = (Cursor::new(""), None);
    loop {
        let before = *cursor;
        match next_event(cursor)? {
            (Event::Start(opened), _) if inner.is_none() => {
                inner = Some((name(&opened).to_owned(), *cursor))
            }
            (Event::End(end), line) => match inner.take() {
                None if end.name().as_ref() == "game" => return Ok(moves),
                Some((opened, start)) if end.name().as_ref() == opened => {
                    let content = &start.rest[..start.rest.len() - before.rest.len()];
                    if opened == "move" {
                        moves = Cursor { rest: content, ..start };
                    } else {
                        game.text("C", plain(content).trim());
                    }
                }
                _ => return Err(Cause::Damaged.at(line)),
            },
            _ => {}
        }
    }
}

/// The next event and its line. The end of the text is an error, since `</database>` comes before it.
fn next_event<'a>(cursor: &mut Cursor<'a>) -> Result<(Event<'a>, usize), ReadError> {
    cursor.take_while(is_blank);
    let (mut xml, line) = (Xml::from_str(cursor.rest), cursor.line);
    // Each event is read on its own, so the opening tags are behind.
    xml.config_mut().allow_unmatched_ends = true;
    xml.config_mut().allow_dangling_amp = true;
    match xml.read_event() {
        Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) if !cursor.rest.contains('>') => {
            Err(Cause::CutShort.at(line))
        }
        Ok(Event::Eof) | Err(_) => Err(Cause::Damaged.at(line)),
        Ok(event) => {
            cursor.take(xml.buffer_position() as usize);
            Ok((event, line))
        }
    }
}

fn name<'a>(element: &'a BytesStart<'_>) -> &'a str {
    element.name().0
}

/// An element's text without its escapes.
fn plain(content: &str) -> Cow<'_, str> {
    let data = content.trim().strip_prefix("<![CDATA[").and_then(|data| data.strip_suffix("]]>"));
    data.map(Cow::from)
        .or_else(|| quick_xml::escape::unescape(content).ok())
        .unwrap_or(content.into())
}

/// The values of these attributes, empty where there is none. `None` if the element is damaged.
fn attributes<'a, const N: usize>(
    element: &'a BytesStart<'_>,
    names: [&str; N],
) -> Option<[Cow<'a, str>; N]> {
    let mut values = [const { Cow::Borrowed("") }; N];
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.ok()?;
        if let Some(index) = names.iter().position(|&name| name == attribute.key.0) {
            values[index] =
                attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value);
        }
    }
    Some(values)
}

fn report(
    element: &BytesStart<'_>,
    moves: Cursor<'_>,
    directory: &Directory,
    game: &mut Visitor,
) -> Option<()> {
    let names = ["id", "black", "white", "tournament", "round", "rule", "bresult", "swap", "alt"];
    let [id, black, white, tournament, round, rule, result, swaps, offers] =
        attributes(element, names)?;
    game.fifteen_by_fifteen();
    let (title, rule) =
        directory.rules.get(&*rule).map_or(("", Rule::Renju), |(title, rule)| (title, *rule));
    let names_rule = properties::rule_named(title) == Some(rule);
    game.text("RU", if names_rule { title.into() } else { format!("{rule} {title}") }.trim());
    for (property, id) in [("PB", black), ("PW", white)] {
        game.text(property, directory.players.get(&*id).map_or(&id, |name| name));
    }
    let result =
        [("1", "B+"), ("0", "W+"), ("0.5", "0")].into_iter().find(|&(points, _)| points == result);
    game.text("RE", result.map_or("", |(_, stated)| stated));
    if let Some([title, first_day]) = directory.tournaments.get(&*tournament) {
        game.text("EV", title);
        game.text("DT", first_day);
    }
    game.text("RO", &round);
    game.text("GN", &id);

    let points = |text| lexemes(text).map(|lexeme| (lexeme.token, lexeme.text));
    let named =
        |(token, _)| if let Token::Point(Place::Named(point)) = token { Some(point) } else { None };
    let mut offers: Vec<_> = points(&offers).filter_map(named).take(MOST_OFFERS).collect();
    let fifth = points(moves.rest).nth(4).and_then(named);
    offers.extend(fifth.filter(|fifth| !offers.is_empty() && !offers.contains(fifth)));
    let opening = opening(title, &swaps);
    game.text("XOPENING", if opening == Opening::Free { "" } else { opening.name() });

    for (count, (token, written)) in (1..).zip(points(moves.rest)) {
        match token {
            Token::Point(place) => game.play(Some(place), None, written, moves.line),
            Token::Pass | Token::Dashes => game.play(None, None, written, moves.line),
            _ => game.refuse(Cause::NotUnderstood(excerpt(written)).at(moves.line)),
        }
        if count <= 5 {
            decisions_after(count, opening, &swaps, &offers)
                .for_each(|decision| game.decide(decision));
        }
    }
    Some(())
}

/// By the rule's name. Only Taraguchi has five chances to swap, so that is known without one.
fn opening(title: &str, swaps: &str) -> Opening {
    let title = title.to_lowercase();
    let names = [
        ("taraguchi", Opening::Taraguchi),
        ("soos", Opening::Soosorv),
        ("yamaguchi", Opening::Yamaguchi),
        ("rif", Opening::Rif),
        ("classic", Opening::Rif),
    ];
    match names.into_iter().find(|(name, _)| title.starts_with(name)) {
        Some((_, opening)) => opening,
        None if title.is_empty() && swaps.len() == 5 => Opening::Taraguchi,
        None => Opening::Free,
    }
}

/// What was decided after so many stones. `swaps` has a sign for each chance, which is `-` for no swap.
fn decisions_after(
    stones: usize,
    opening: Opening,
    swaps: &str,
    offers: &[Point],
) -> impl Iterator<Item = Action> {
    let is_offering = stones == 4 && !offers.is_empty();
    let chance = match opening {
        Opening::Taraguchi if stones >= 4 && !offers.is_empty() => None,
        _ if opening == Opening::Taraguchi || swaps.len() == 5 => Some(stones - 1),
        _ => stones.checked_sub(3),
    };
    let chooser = if stones % 2 == 1 { Color::White } else { Color::Black };
    let sign = chance.and_then(|chance| swaps.chars().nth(chance));
    let choice = sign.map(|sign| Action::Choose(if sign == '-' { chooser } else { !chooser }));
    let is_named = matches!((opening, stones), (Opening::Yamaguchi, 3) | (Opening::Soosorv, 4));
    let number = (is_named && !offers.is_empty()).then_some(Action::Name(offers.len() as u8));
    number
        .into_iter()
        .chain(choice)
        .chain(offers.iter().filter(move |_| is_offering).map(|&point| Action::Offer(point)))
}
