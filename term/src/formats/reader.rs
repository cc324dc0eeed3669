//! Tells a file's format, and goes through its games.

use std::borrow::Cow;
use std::iter::FusedIterator;

use gomoku256_core::{Game, Size};

use super::builder::Builder;
use super::text::{self, Cursor};
use super::visitor::Visitor;
use super::{
    Cause, Database, Encoding, FIFTEEN, Loss, MAX_FILE_BYTES, Options, ReadError, Record, Tree,
    kaibao, moves, playok, pos, psq, renjunet, renlib, sav, sgf,
};

/// The games of a file, in order. The content tells the format.
///
/// There is always a first item. A game that breaks the rules is an error, and the next game
/// follows it. So it is with a stray or missing bracket in SGF; other broken syntax ends the file.
///
/// ```
/// use gomoku256::formats::{Options, Reader};
///
/// let file = b"(;SZ[15];B[hh];W[hg]) (;SZ[15];B[hh];W[hh]) (;SZ[9];B[ee])";
/// let games = Reader::new(file, Options::default());
/// let lengths: Vec<_> = games.map(|read| Some(read.ok()?.game.moves().len())).collect();
/// assert_eq!(lengths, [Some(2), None, Some(1)]);
/// ```
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    text: Cow<'a, str>,
    encoding: Encoding,
    is_guessed: bool,
    is_garbled: bool,
    options: Options,
    /// `None` at the end.
    syntax: Option<Syntax<'a>>,
    offset: usize,
    line: usize,
}

#[derive(Clone, Debug)]
enum Syntax<'a> {
    Refused(Cause),
    RenLib(&'a [u8]),
    Pos(&'a [u8]),
    Sgf,
    Psq,
    PlayOk,
    RenjuNet(Box<renjunet::Directory>),
    Sav,
    Kaibao,
    Moves(moves::Layout),
}

impl<'a> Reader<'a> {
    /// Starts on a file's bytes.
    pub fn new(bytes: &'a [u8], options: Options) -> Self {
        let mut reader = Self {
            text: Cow::default(),
            encoding: Encoding::UTF_8,
            is_guessed: false,
            is_garbled: false,
            options,
            syntax: Some(Syntax::Refused(Cause::TooLarge)),
            offset: 0,
            line: 1,
        };
        if bytes.len() > MAX_FILE_BYTES {
            return reader;
        }
        if Database::fits(bytes) {
            return Self { syntax: Some(Syntax::Refused(Cause::Database)), ..reader };
        }
        if renlib::fits(bytes) {
            reader.choose_encoding(renlib::declared_encoding(bytes), || renlib::texts(bytes));
            return Self { syntax: Some(Syntax::RenLib(bytes)), ..reader };
        }
        let declared = renjunet::declared_encoding(bytes).or_else(|| sgf::declared_encoding(bytes));
        reader.choose_encoding(declared, || [bytes]);
        let (text, encoding, is_garbled) = reader.encoding.0.decode(bytes);
        match Syntax::of(&text, options) {
            Syntax::Moves(_) | Syntax::Refused(_)
                if pos::fits(bytes) && !moves::is_legible(&text) =>
            {
                Self { syntax: Some(Syntax::Pos(bytes)), is_guessed: false, ..reader }
            }
            syntax => {
                let encoding = Encoding(encoding);
                Self { text, encoding, is_garbled, syntax: Some(syntax), ..reader }
            }
        }
    }

    fn choose_encoding<T: IntoIterator<Item = &'a [u8]>>(
        &mut self,
        declared: Option<Encoding>,
        texts: impl FnOnce() -> T,
    ) {
        let (declared, country) = if self.options.assumes_as_first_release {
            (None, Some(&b"cn"[..]))
        } else {
            (declared, None)
        };
        let known = self.options.encoding.or(declared);
        self.encoding = known.unwrap_or_else(|| Encoding::guess(texts(), country));
        self.is_guessed = known.is_none();
    }

    /// The name of the encoding that was guessed for the file's text, unless that is Unicode.
    pub fn encoding(&self) -> Option<&'static str> {
        (self.is_guessed && !self.encoding.is_unicode()).then(|| self.encoding.0.name())
    }

    /// Whether another item follows.
    pub fn has_more(&self) -> bool {
        self.syntax.is_some()
    }

    /// Where the next game starts, in bytes of the decoded text.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// Goes on from an [`offset`](Self::offset) that a reader of the same file has given. Errors
    /// then count their lines from there.
    #[must_use]
    pub fn at_offset(self, offset: usize) -> Self {
        match self.text.is_char_boundary(offset) {
            true => Self { offset, ..self },
            false => Self { syntax: Some(Syntax::Refused(Cause::NoGame)), ..self },
        }
    }

    /// The next game alone. If more follow, its losses include [`Loss::FurtherGames`].
    ///
    /// # Errors
    /// If that game cannot be read, or none is left.
    pub fn single(mut self) -> Result<Record, ReadError> {
        let mut record = self.next().ok_or(Cause::NoGame)??;
        record.skipped.extend(self.has_more().then_some(Loss::FurtherGames));
        Ok(record)
    }

    /// The next game whole. Only what ends the file is an error: [`Tree::fault`] has any other.
    pub fn next_tree(&mut self) -> Option<Result<Tree, ReadError>> {
        Some(self.next_tree_and_game()?.map(|(tree, _)| tree))
    }

    /// The [next game whole](Self::next_tree), with the [`Tree::game`] that reading has replayed anyway.
    pub fn next_tree_and_game(&mut self) -> Option<Result<(Tree, Game), ReadError>> {
        let mut visitor = Visitor::default();
        visitor.builder = Some(Builder::default());
        visitor.build(|builder| builder.encoding = Some(self.encoding));
        let parsed = self.parse(&mut visitor)?;
        visitor.skipped.extend(self.is_garbled.then_some(Loss::Characters));
        Some(parsed.and_then(|()| Tree::from_visitor(visitor, self.options)))
    }

    fn parse(&mut self, game: &mut Visitor) -> Option<Result<(), ReadError>> {
        let syntax = self.syntax.take()?;
        let cursor = &mut Cursor { rest: &self.text[self.offset..], line: self.line };
        let parsed = match &syntax {
            Syntax::Refused(cause) => Err(cause.clone().into()),
            Syntax::RenLib(bytes) => renlib::read(bytes, self.encoding, game),
            Syntax::Pos(bytes) => pos::read(bytes, game),
            Syntax::Sgf => {
                let is_fifteen = !self.options.assumes_as_first_release;
                game.transcript.usual_size = Size::new(FIFTEEN).ok().filter(|_| is_fifteen);
                sgf::read(cursor, self.encoding, game)
            }
            Syntax::Psq => psq::read(cursor, game),
            Syntax::PlayOk => playok::read(cursor, game),
            Syntax::RenjuNet(directory) => renjunet::read(cursor, directory, game),
            Syntax::Kaibao => kaibao::read(cursor, self.offset == 0, game),
            Syntax::Sav => sav::read(cursor, game),
            Syntax::Moves(layout) => {
                moves::read(cursor, *layout, game);
                Ok(())
            }
        };
        if parsed.is_ok() && cursor.rest.contains(|c| !text::is_blank(c)) {
            self.offset = self.text.len() - cursor.rest.len();
            self.line = cursor.line;
            self.syntax = Some(syntax);
        }
        // What comes of earlier damage is no news.
        Some(parsed.map_err(|error| game.damage.take().unwrap_or(error)))
    }
}

impl Syntax<'_> {
    fn of(text: &str, options: Options) -> Self {
        if text.chars().all(text::is_blank) {
            return Self::Refused(Cause::Empty);
        }
        if renjunet::has_root(text) {
            return Self::RenjuNet(Box::new(renjunet::Directory::of(text)));
        }
        if kaibao::fits(text) {
            return Self::Kaibao;
        }
        let first_tree = sgf::find_game(text);
        let before = Cursor::new(&text[..first_tree.unwrap_or(text.len())]);
        let by_header = before.lines().find_map(|(line, _)| {
            (psq::is_header(line).then_some(Self::Psq))
                .or(playok::is_tag(line).then_some(Self::PlayOk))
        });
        by_header
            .or(first_tree.map(|_| Self::Sgf))
            .or_else(|| sav::has_header(text).then_some(Self::Sav))
            .unwrap_or_else(|| Self::Moves(moves::Layout::of(text, options)))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut visitor = Visitor::default();
        let parsed = self.parse(&mut visitor)?;
        Some(parsed.and_then(|()| {
            let replay = visitor.replay(self.options);
            let Visitor { mut transcript, mut skipped, doubts, .. } = visitor;
            let is_rule_assumed = transcript.is_rule_assumed(self.options);
            if let Some(fault) =
                replay.late_setup.map(|spot| Cause::LateSetup.at(spot)).or(replay.fault)
            {
                return Err(fault);
            }
            skipped.append(&mut transcript.skipped);
            Ok(Record {
                game: replay.game,
                players: transcript.players,
                is_rule_assumed,
                skipped,
                doubts,
            })
        }))
    }
}

impl FusedIterator for Reader<'_> {}
