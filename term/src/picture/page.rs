//! Diagrams within an HTML page, where many share one empty board. Its wood has no grain.

use gomoku256_core::Size;
use quick_xml::escape::escape;

use super::colors::WOOD;
use super::layout::Layout;
use super::{Diagram, board, svg};

/// About what a diagram has on a screen, so that its lines and labels are as strong as they need be.
const PITCH: usize = 24;

/// What the page's diagrams refer to. The page hides this element, whose class is `definitions`.
pub fn definitions(sizes: impl IntoIterator<Item = Size>) -> String {
    let board = |size| {
        let layout = Layout::square(size, PITCH);
        let markings = svg::group(layout.origin(), &board::markings(layout), layout);
        format!("<g id=\"board{size}\">\n{markings}</g>\n")
    };
    let (gradients, boards) =
        (svg::gradients(PITCH), String::from_iter(sizes.into_iter().map(board)));
    format!(
        "<svg class=\"definitions\" aria-hidden=\"true\">\n<defs>\n{gradients}{boards}</defs>\n</svg>\n"
    )
}

/// `name` is for those who cannot see it.
pub fn diagram(diagram: &Diagram, name: &str) -> String {
    let layout @ Layout { size, width, height, .. } =
        Layout::square(diagram.position.size(), PITCH);
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" {}>\n{}<use href=\"#board{size}\"/>\n{}</svg>\n",
        escape(name),
        svg::STYLE,
        svg::rectangle(0, width, height, WOOD),
        svg::figures(diagram, layout),
    )
}
