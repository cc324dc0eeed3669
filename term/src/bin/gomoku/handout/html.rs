//! A game and its figures as HTML. All that comes from a file passes through [`text`].

use gomoku256::formats::{Annotation, NodeId, Tree};
use gomoku256::picture::{Diagram, page};
use gomoku256_core::Color;

use super::figures::Figure;
use crate::language::{Language, say};
use crate::wording::{harmless, one_line, record};

pub(super) struct Html {
    page: String,
    pub(super) language: Language,
    /// How many diagrams have been numbered.
    diagrams: usize,
}

/// Plain text as HTML, in an element or in an attribute.
pub(super) fn text(plain: &str) -> String {
    quick_xml::escape::escape(harmless(plain)).into_owned()
}

/// A comment, a paragraph a line.
pub(super) fn paragraphs(comment: &str) -> String {
    let comment = record::unsigned(comment);
    let lines = comment.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| format!("<p>{}</p>\n", text(line))).collect()
}

pub(super) fn stone(color: Color) -> String {
    format!("<span class=\"stone {color}\"></span>")
}

/// A move in a list.
pub(super) fn turn(number: usize, color: Color, name: &str) -> String {
    format!("<span class=\"move\"><span class=\"number {color}\">{number}</span>{name}</span>")
}

impl Html {
    pub(super) const fn new(language: Language) -> Self {
        Self { page: String::new(), language, diagrams: 0 }
    }

    pub(super) fn push(&mut self, html: &str) {
        self.page.push_str(html);
    }

    pub(super) fn finish(self) -> String {
        self.page
    }

    /// `number` is for a game among other things, which needs a heading of its own.
    pub(super) fn game(&mut self, game: &Tree, figures: &[Figure], number: Option<usize>) {
        let language = self.language;
        self.push("<section class=\"game\">\n<header>\n");
        if let Some(number) = number {
            let unnamed = || say!(language, "Game {number}", "第 {number} 局");
            self.push(&format!(
                "<h2>{}</h2>\n",
                text(&record::title(game, language).unwrap_or_else(unnamed))
            ));
        }
        self.push(&facts(game, language));
        self.push(&paragraphs(&game.properties(NodeId::ROOT).remarks().unwrap_or_default()));
        self.push("</header>\n<div class=\"figures\">\n");
        self.figures(game, figures, None);
        self.push("</div>\n</section>\n");
    }

    /// `title` stands in for the first diagram's number.
    pub(super) fn figures(&mut self, tree: &Tree, figures: &[Figure], title: Option<&str>) {
        let (language, mut names) = (self.language, Vec::<String>::new());
        for (place, figure) in figures.iter().enumerate() {
            self.diagrams += usize::from(title.is_none());
            names.push(match (title, place) {
                (None, _) => say!(language, "Diagram {}", "图 {}", self.diagrams),
                (Some(title), 0) => title.into(),
                (Some(title), _) => format!("{title}.{}", place + 1),
            });
            let subtitle =
                subtitle(tree, figure, figure.leaves.map(|left| &*names[left]), language);
            let words = moves(tree, figure, language) + &comments(tree, figure);
            self.figure(
                &figure.diagram(tree),
                figure.is_variation,
                [&names[place], &subtitle],
                &words,
            );
        }
    }

    /// A diagram, and under it a heading and some HTML.
    pub(super) fn figure(
        &mut self,
        diagram: &Diagram,
        is_variation: bool,
        [name, subtitle]: [&str; 2],
        words: &str,
    ) {
        let (class, svg) =
            (if is_variation { " class=\"variation\"" } else { "" }, page::diagram(diagram, name));
        self.push(&format!(
            "<figure{class}>\n{svg}<figcaption>\n<h3>{name} <small>{subtitle}</small></h3>\n{words}</figcaption>\n</figure>\n"
        ));
    }
}

/// The players and the result, and under them the event, the date and the board.
fn facts(game: &Tree, language: Language) -> String {
    let (root, size) = (game.properties(NodeId::ROOT), game.size());
    let player =
        |color| Some(format!("{}{}", stone(color), text(&record::name(game, color, language)?)));
    let result = record::result(game, language).map(|result| format!("<b>{result}</b>"));
    let first = Color::ALL.map(player).into_iter().chain([result]);
    let rule = (!game.is_rule_assumed()).then(|| language.rule(game.rule()));
    let details =
        ["EV", "RO", "PC", "DT"].map(|name| root.text(name).map(|value| text(&one_line(&value))));
    let second =
        details.into_iter().chain([Some(format!("{size}x{size} {}", rule.unwrap_or_default()))]);
    let spans = |parts: &mut dyn Iterator<Item = Option<String>>| {
        Vec::from_iter(parts.flatten().map(|part| format!("<span>{}</span>", part.trim_end())))
            .join(" ")
    };
    format!(
        "<p class=\"facts\">{}</p>\n<p class=\"facts minor\">{}</p>\n",
        spans(&mut { first }),
        spans(&mut { second })
    )
}

/// Which moves a figure has, or where it leaves another.
fn subtitle(tree: &Tree, figure: &Figure, left: Option<&str>, language: Language) -> String {
    let mut numbers = figure.numbered(tree).filter_map(|(_, number)| number);
    match (numbers.next(), numbers.last(), left) {
        (Some(first), _, Some(left)) => {
            say!(language, "variation at move {first} of {left}", "{left} 第 {first} 手的变化")
        }
        (None, _, Some(left)) => {
            say!(language, "another position for {left}", "{left} 的另一个局面")
        }
        (Some(first), Some(last), None) => {
            say!(language, "moves {first} to {last}", "第 {first} 至 {last} 手")
        }
        (Some(first), None, None) => say!(language, "move {first}", "第 {first} 手"),
        (None, _, None) => String::new(),
    }
}

fn moves(tree: &Tree, figure: &Figure, language: Language) -> String {
    let item = |(node, number): (NodeId, Option<usize>)| {
        let name = language.action(tree.action(node)?);
        let sign = tree.properties(node).annotation().map_or("", Annotation::sign);
        Some(match number.zip(tree.mover(node)) {
            Some((number, color)) if sign.is_empty() => turn(number, color, &name),
            Some((number, color)) => turn(number, color, &format!("<b>{name}{sign}</b>")),
            None => format!("<i>({name})</i>"),
        })
    };
    format!(
        "<p class=\"moves\">{}</p>\n",
        Vec::from_iter(figure.numbered(tree).filter_map(item)).join(" ")
    )
}

/// The root's are in the game's header.
fn comments(tree: &Tree, figure: &Figure) -> String {
    let nodes = figure.nodes.iter().filter(|&&node| node != NodeId::ROOT);
    nodes
        .filter_map(|&node| tree.properties(node).remarks())
        .map(|each| paragraphs(&each))
        .collect()
}
