//! A notebook as files: what Save writes, what the autosave adds to that, and the way back.

use std::path::Path;

use gomoku256::formats::{
    Cause, Document, Format, NodeId, Options, Properties, ReadError, Reader, WriteError,
};
use gomoku256_core::controller::Controller;
use gomoku256_core::{ByColor, Color};

use super::{Notebook, clocks};
use crate::storage::autosave::Base;
use crate::storage::{self, FileError, archive, folders};

/// What only an autosave has, in the root of the game that is being played.
const SESSION: [&str; 10] = [
    "XSESSION", "XSCORE", "XFIRST", "XUNDONE", "XSTUDIED", "XFILE", "XARCHIVE", "XBASE", "XBOARD",
    "XSTAMP",
];

/// A file that has been read.
pub(in crate::session) struct Opened {
    pub(in crate::session) notebook: Notebook,
    /// What an autosave says beside the document. It is empty for any other file.
    pub(in crate::session) session: Properties,
    /// The text's encoding, unless that is Unicode.
    pub(in crate::session) encoding: Option<&'static str>,
}

impl Notebook {
    /// Reads a game file or an autosave.
    pub(in crate::session) fn open(path: &Path, options: Options) -> Result<Opened, FileError> {
        Self::open_if(path, options, |_| true)
    }

    /// As [`open`](Self::open), but reads a large file behind an autosave only if that autosave's
    /// root `is_needed`. Without it, the notebook only tells how its game stands.
    pub(in crate::session) fn open_if(
        path: &Path,
        options: Options,
        is_needed: impl Fn(&Properties) -> bool,
    ) -> Result<Opened, FileError> {
        let no_game = |error: ReadError| FileError::NoGame(path.into(), error);
        let bytes = storage::read(path)?;
        let reader = Reader::new(&bytes, options);
        let encoding = reader.encoding();
        let mut notebook = Self::new(Document::read(reader).map_err(no_game)?);
        notebook.base = Base::for_large(bytes).map(|base| (base, options));
        notebook.origin = Some(path.into());
        notebook.stamp = folders::stamp(path);

        let Some(session) = notebook.find_session() else {
            return Ok(Opened { notebook, session: Properties::new(), encoding });
        };
        if let Some(name) = session.text("XBASE").filter(|_| is_needed(&session)) {
            let base = Base::beside(path, &name).ok_or_else(|| no_game(Cause::Damaged.into()))?;
            let bytes = storage::read(&base)?;
            let options = parse_options(&session.text("XBOARD").unwrap_or_default());
            let mut whole = Document::read(Reader::new(&bytes, options)).map_err(no_game)?;
            whole.patch(&notebook.document).map_err(no_game)?;
            notebook.document = whole;
            notebook.base = Base::for_large(bytes).map(|base| (base, options));
            notebook.find_session();
        } else {
            // Its text is the document with the session's properties, which would make a poor base.
            notebook.base = None;
        }
        SESSION.iter().for_each(|name| notebook.root_mut().remove(name));
        Ok(Opened { notebook, session, encoding })
    }

    /// Turns to the game that an autosave was playing, and gives its root.
    fn find_session(&mut self) -> Option<Properties> {
        self.index = self
            .games()
            .iter()
            .position(|game| game.properties(NodeId::ROOT).text("XSESSION").is_some())?;
        Some(self.root().clone())
    }

    /// Takes up again what an autosave says beside the document.
    pub(in crate::session) fn resume(&mut self, session: &Properties, controller: &mut Controller) {
        let mut seats = controller.seats();
        let score = session.text("XSCORE").unwrap_or_default();
        if let [Ok(black), Ok(white), Ok(draws)] =
            score.split(':').map(str::parse).collect::<Vec<_>>()[..]
        {
            seats.earlier_games.wins = ByColor::new(black, white);
            seats.earlier_games.draws = draws;
        }
        seats.first =
            session.text("XFIRST").and_then(|color| color.parse().ok()).unwrap_or(seats.first);
        controller.set_seats(seats);

        self.origin = session.text("XFILE").map(Into::into);
        self.archive_name = session.text("XARCHIVE").filter(|name| archive::is_name(name));
        self.stamp = session.text("XSTAMP");
        self.has_unsaved_moves = self.was_played_on();
        self.has_unsaved_study = session.text("XSTUDIED").is_some();
        let undone = self.undone(self.tip).filter(|_| session.text("XUNDONE").is_some());
        let mut played: Vec<_> =
            undone.iter().flat_map(|&line| self.tree().main_line(line)).collect();
        played.extend(
            self.origin.is_none().then(|| self.tree().path(self.tip)).into_iter().flatten(),
        );
        self.played.extend(played);
    }

    /// The autosave's text.
    pub(in crate::session) fn snapshot(
        &mut self,
        controller: &Controller,
    ) -> Result<Vec<u8>, WriteError> {
        self.record_clocks(controller);
        let (seats, flag) = (controller.seats(), |is_set: bool| is_set.then(|| "1".to_owned()));
        let [black, white] = Color::ALL.map(|color| seats.earlier_games.wins[color]);
        let values = [
            Some("2".to_owned()),
            Some(format!("{black}:{white}:{}", seats.earlier_games.draws)),
            Some(seats.first.to_string()),
            flag(self.undone(self.tip).is_some_and(|line| self.is_taken_back(line))),
            flag(self.has_unsaved_study),
            self.origin
                .as_ref()
                .and_then(|path| std::path::absolute(path).ok())
                .map(|path| path.display().to_string()),
            self.archive_name.clone(),
            self.base.as_ref().map(|(base, _)| base.name.clone()),
            self.base.as_ref().map(|&(_, options)| spell_options(options)),
            self.stamp.clone(),
        ];
        let root = self.root().clone();
        for (name, value) in SESSION.iter().zip(values) {
            self.root_mut().set_text(name, &value.unwrap_or_default());
        }
        let text = match self.base {
            Some(_) => Ok(self.document.changes().into_bytes()),
            None => self.document.write(Format::Sgf).map(|export| export.bytes),
        };
        *self.root_mut() = root;
        text
    }

    /// The large file that the autosave's text refers to.
    pub(in crate::session) fn base_mut(&mut self) -> Option<&mut Base> {
        self.base.as_mut().map(|(base, _)| base)
    }

    /// The name and text for the archive, of a game that was played to its end here.
    pub(in crate::session) fn for_archive(
        &self,
        controller: &Controller,
    ) -> Option<(&str, Vec<u8>)> {
        let name =
            self.archive_name.as_deref().filter(|_| controller.game().outcome().is_some())?;
        let tree = self.tree();
        let turns = || tree.main_line(NodeId::ROOT).filter_map(|node| tree.mover(node)).count();
        let mut game =
            if self.is_archived_whole() { tree.clone() } else { tree.up_to_move(turns())? };
        let root = game.properties_mut(NodeId::ROOT);
        if root.text("DT").is_none() {
            root.set_text("DT", name.get(.."2000-01-01".len())?);
        }
        Some((name, Document::from(game).write(Format::Sgf).ok()?.bytes))
    }

    /// Lends the document as Save writes it: with the clocks as they stand, and without moves that
    /// were only taken back.
    pub(in crate::session) fn as_saved<T>(
        &mut self,
        controller: &Controller,
        write: impl FnOnce(&Document) -> T,
    ) -> T {
        let hidden = self.tidy(controller);
        let written = write(&self.document);
        hidden.into_iter().rev().for_each(|(node, place)| _ = self.tree_mut().attach(node, place));
        written
    }

    /// Makes the present game what Save writes. Returns the nodes that are taken out, with their places.
    pub(in crate::session) fn tidy(&mut self, controller: &Controller) -> Vec<(NodeId, usize)> {
        self.record_clocks(controller);
        let mut hidden = self.taken_back_at(self.tip);
        let children: Vec<_> = self.tree().children(self.tip).collect();
        if !hidden.is_empty() && children.len() == hidden.len() + 1 {
            hidden = children;
        }
        hidden.into_iter().filter_map(|node| Some((node, self.tree_mut().detach(node)?))).collect()
    }

    pub(in crate::session) fn record_clocks(&mut self, controller: &Controller) {
        if controller.view().terms().clock.is_some() {
            clocks::write(self.root_mut(), clocks::NOW, controller.view());
        }
    }
}

/// How a base is read, as `size:rule:encoding`. Version 0.1 stored only the first two.
fn spell_options(options: Options) -> String {
    let parts = [
        options.size.map(|size| size.to_string()),
        options.rule.map(|rule| rule.to_string()),
        options.encoding.map(|encoding| encoding.to_string()),
    ];
    let count = if options.assumes_as_first_release { 2 } else { parts.len() };
    parts.map(Option::unwrap_or_default)[..count].join(":")
}

fn parse_options(text: &str) -> Options {
    let mut parts = text.split(':');
    let size = parts.next().and_then(|size| size.parse().ok());
    let mut options = Options::new(size, parts.next().and_then(|rule| rule.parse().ok()));
    match parts.next() {
        Some(encoding) => options.encoding = encoding.parse().ok(),
        None => options.assumes_as_first_release = true,
    }
    options
}
