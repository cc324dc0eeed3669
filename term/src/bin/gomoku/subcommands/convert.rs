//! `gomoku convert`.

use std::io::{self, IsTerminal};
use std::mem;
use std::process::ExitCode;
use std::time::Duration;

use gomoku256::formats::{Cause, Document, Format, Loss, NodeId, Reader, Tree};
use gomoku256::picture::{self, Diagram};

use super::{BAD_USAGE, up_to_move, warn};
use crate::cli::{ConvertArgs, FormatName, Games};
use crate::failure::Failure;
use crate::handout::Handout;
use crate::language::{Language, say};
use crate::storage::{self, Existing, Kind, disk};
use crate::wording::{files, record};

/// What the solver gets for all of a handout's puzzles that have no answer.
const SOLVING_TIME: Duration = Duration::from_secs(30);

pub(crate) fn convert(args: &ConvertArgs, language: Language) -> Result<ExitCode, Failure> {
    let kind = match output_kind(args, language) {
        Ok(kind) => kind,
        Err(mistake) => {
            warn(&mistake);
            return Ok(ExitCode::from(BAD_USAGE));
        }
    };
    let bytes = storage::read(&args.input)?;
    let games = args.game.or((kind == Kind::Handout).then_some(Games::All));
    let reader = Reader::new(&bytes, args.board.options());
    let (document, left_out) = choose(reader, games, args, language)?;

    let existing = if args.force { Existing::Replace } else { Existing::Keep };
    match kind {
        Kind::Game(format) => {
            let mut export = storage::export(&args.output, &document, format, existing)?;
            export.dropped.extend(left_out);
            files::dropped(&args.output, &export.dropped, language).inspect(|note| warn(note));
            storage::write(&args.output, &export.bytes, existing)?;
        }
        Kind::Handout => {
            storage::check(&args.output, existing)?;
            let named_after = if args.input.is_file() { &args.input } else { &args.output };
            let handout =
                Handout::of(&Vec::from_iter(document.games()), named_after, SOLVING_TIME, language)
                    .map_err(|error| error.words(language))?;
            storage::write(&args.output, handout.html.as_bytes(), existing)?;
            handout.warning(language).inspect(|note| warn(note));
        }
        Kind::Picture(format) => {
            let diagram = diagram(&document.games()[0], args, language);
            // That a picture has no variations needs no saying.
            let left_out = left_out.into_iter().filter(|&loss| loss != Loss::Variations).collect();
            files::dropped(&args.output, &left_out, language).inspect(|note| warn(note));
            storage::write(&args.output, &diagram.draw(format), existing)?;
            files::missing_glyph(&args.output, &diagram, format, language)
                .inspect(|note| warn(note));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The end of a game's main line.
fn diagram(game: &Tree, args: &ConvertArgs, language: Language) -> Diagram {
    let end = game.main_line(NodeId::ROOT).filter(|&node| !game.is_blank(node)).last();
    let end = end.unwrap_or(NodeId::ROOT);
    let mut diagram = Diagram::of_node(game, end);
    let numbers = if args.numbers { mem::take(&mut diagram.numbers) } else { Vec::new() };
    if args.no_marks {
        diagram = Diagram::new(diagram.position);
    }
    diagram.numbers = numbers;
    if args.caption {
        diagram.caption = record::caption(game, end, language);
    }
    diagram
}

/// The games that are asked for, and what else is left out without having been asked.
fn choose(
    mut reader: Reader<'_>,
    games: Option<Games>,
    args: &ConvertArgs,
    language: Language,
) -> Result<(Document, Vec<Loss>), String> {
    let (path, mut left_out) = (&args.input, Vec::new());
    files::encoding(path, reader.encoding(), language).inspect(|note| warn(note));
    let bad_game = |number, error: &_| files::bad_game(path, number, error, language);
    let (mut document, first) = if games == Some(Games::All) {
        let document = Document::read(reader).map_err(|error| bad_game(None, &error))?;
        if let Some(error) = document.damage() {
            return Err(bad_game(Some(document.games().len() + 1), error));
        }
        (document, 1)
    } else {
        let number = games.and_then(Games::number);
        let game = nth_game(&mut reader, number.unwrap_or(1), args, language)?;
        left_out.extend((number.is_none() && reader.has_more()).then_some(Loss::FurtherGames));
        (Document::from(game), number.unwrap_or(1))
    };

    let is_one = document.games().len() == 1;
    for (number, game) in (first..).zip(document.games_mut()) {
        let number = (first > 1 || !is_one).then_some(number);
        if let Some(error) = game.fatal_fault().filter(|_| is_one) {
            return Err(bad_game(number, error));
        }
        files::about_game(path, number, game, language).for_each(|note| warn(&note));
        if let Some(count) = args.r#move {
            left_out.extend(game.has_variations().then_some(Loss::Variations));
            *game = up_to_move(path, game, count, language)?;
        }
    }
    Ok((document, left_out))
}

fn nth_game(
    reader: &mut Reader<'_>,
    number: usize,
    args: &ConvertArgs,
    language: Language,
) -> Result<Tree, String> {
    let bad_game = |at: usize, error: &_| {
        files::bad_game(&args.input, Some(at).filter(|_| number > 1), error, language)
    };
    for earlier in 1..number {
        match (reader.next(), reader.has_more()) {
            (_, true) => {}
            (Some(Err(error)), false) if error.move_number.is_none() => {
                return Err(bad_game(earlier, &error));
            }
            (_, false) => {
                return Err(files::no_such_game(&args.input, number, earlier, language));
            }
        }
    }
    reader
        .next_tree()
        .unwrap_or(Err(Cause::NoGame.into()))
        .map_err(|error| bad_game(number, &error))
}

/// What to write. The error is worded.
fn output_kind(args: &ConvertArgs, language: Language) -> Result<Kind, String> {
    let kind = match args.to {
        Some(FormatName::Sgf) => Kind::Game(Format::Sgf),
        Some(FormatName::Psq) => Kind::Game(Format::Psq),
        Some(FormatName::Moves) => Kind::Game(Format::Moves),
        Some(FormatName::Lib) => Kind::Game(Format::Lib),
        Some(FormatName::Html) => Kind::Handout,
        Some(FormatName::Png) => Kind::Picture(picture::Format::Png),
        Some(FormatName::Svg) => Kind::Picture(picture::Format::Svg),
        None if disk::is_standard_stream(&args.output) => Kind::Game(Format::Sgf),
        None => Kind::of(&args.output).map_err(|error| {
            let mistake = files::error(&error, language);
            say!(language, "{mistake}, or give --to", "{mistake}，或使用 --to")
        })?,
    };
    let to_terminal = disk::is_standard_stream(&args.output) && io::stdout().is_terminal();
    match kind {
        Kind::Game(_) | Kind::Handout if args.numbers || args.no_marks || args.caption => {
            Err(say!(
                language,
                "--numbers, --no-marks and --caption are for pictures; end the name in .png or .svg",
                "--numbers、--no-marks 和 --caption 只用于图片；请以 .png 或 .svg 结尾"
            ))
        }
        Kind::Picture(_) if args.game == Some(Games::All) => Err(say!(
            language,
            "a picture shows one game; give --game a number",
            "一张图片只能画一局；请给 --game 一个数字"
        )),
        Kind::Picture(picture::Format::Png) if to_terminal => Err(say!(
            language,
            "a PNG would garble the terminal; name a file, or redirect the output",
            "PNG 会让终端显示乱码；请指定文件，或重定向输出"
        )),
        Kind::Game(_) | Kind::Picture(_) | Kind::Handout => Ok(kind),
    }
}
