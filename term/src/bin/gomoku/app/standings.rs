//! The standings as the screen shows them: today's, the whole archive's, and the open file's.

use crate::language::say;
use crate::session::Session;
use crate::standings::{self, Standings};
use crate::storage::archive;

pub(crate) struct StandingsView {
    pub(crate) pages: Vec<Page>,
    pub(crate) page: usize,
    /// How many players are scrolled out of sight.
    pub(crate) skipped: usize,
}

pub(crate) struct Page {
    pub(crate) title: String,
    /// The heading first.
    pub(crate) lines: Vec<String>,
    /// What could not be read.
    pub(crate) faults: Vec<String>,
}

impl StandingsView {
    /// Opens at the file if that has several games, or else at today if anyone has played.
    pub(super) fn new(session: &Session) -> Self {
        let language = session.language;
        let archive = session.existing_archive();
        let mut today = Standings::since(standings::date(&archive::today()));
        let mut all = Standings::default();
        let faults = standings::read_games(&archive, language, |game| {
            today.add(game);
            all.add(game);
        });
        let page_of = |title, standings: &Standings, faults| Page {
            title,
            lines: standings.table(language),
            faults,
        };
        let mut page = usize::from(today.ranked().is_empty());
        let mut pages = vec![
            page_of(say!(language, "Today", "今天"), &today, faults.clone()),
            page_of(say!(language, "All games", "全部对局"), &all, faults),
        ];
        let games = session.notebook().games();
        if games.len() > 1 {
            let mut standings = Standings::default();
            games.iter().for_each(|game| standings.add(game));
            page = pages.len();
            pages.push(page_of(say!(language, "This file", "本文件"), &standings, Vec::new()));
        }
        Self { pages, page, skipped: 0 }
    }

    pub(crate) fn turn_to(&mut self, page: usize) {
        self.page = page % self.pages.len();
        self.skipped = 0;
    }

    pub(crate) fn scroll(&mut self, lines: isize) {
        let players = self.pages[self.page].lines.len() - 1;
        self.skipped = self.skipped.saturating_add_signed(lines).min(players.saturating_sub(1));
    }
}
