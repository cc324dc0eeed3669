//! The drawing as SVG.

use quick_xml::escape::escape;

use super::colors::{PAPER, Rgba, WOOD};
use super::figures::{self, GLOWS};
use super::layout::Layout;
use super::sketch::{Glow, Shape, rounded};
use super::{Diagram, board};

/// What every shape inherits.
pub(super) const STYLE: &str = "stroke-linecap=\"round\" stroke-linejoin=\"round\" \
    font-family=\"Roboto, Helvetica, Arial, sans-serif\" font-weight=\"500\" text-anchor=\"middle\"";

pub(super) fn document(diagram: &Diagram, layout: Layout) -> String {
    let (Layout { width, height, .. }, (band, words)) = (layout, diagram.caption.shapes(layout));
    let caption = match band {
        0 => String::new(),
        _ => rectangle(height, width, band, PAPER) + &group((0, height), &words, layout),
    };
    let height = height + band;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" {STYLE}>\n<defs>\n{}</defs>\n{}{}{}{caption}</svg>\n",
        gradients(layout.pitch),
        rectangle(0, width, layout.height, WOOD),
        group(layout.origin(), &board::shapes(layout), layout),
        figures(diagram, layout),
    )
}

pub(super) fn gradients(pitch: usize) -> String {
    GLOWS.iter().map(|glow| gradient(glow, pitch as f32)).collect()
}

/// All that stands on the board.
pub(super) fn figures(diagram: &Diagram, layout: Layout) -> String {
    let figures = figures::of(diagram).into_iter();
    figures
        .map(|(point, figure)| group(layout.center(point), &figure.shapes(layout.pitch), layout))
        .collect()
}

pub(super) fn group((x, y): (usize, usize), shapes: &[Shape], layout: Layout) -> String {
    let (x, y) = (x as f32 + layout.phase(), y as f32 + layout.phase());
    let elements: String = shapes.iter().map(element).collect();
    format!("<g transform=\"translate({x} {y})\">\n{elements}</g>\n")
}

pub(super) fn rectangle(top: usize, width: usize, height: usize, color: Rgba) -> String {
    format!("<rect y=\"{top}\" width=\"{width}\" height=\"{height}\" {}/>\n", fill(color))
}

/// The wood and the stones have classes, by which a style sheet can colour them for paper.
fn fill(color: Rgba) -> String {
    paint("fill", "fill", color) + if color == WOOD { " class=\"wood\"" } else { "" }
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill { path, color } => {
            format!("<path d=\"{path}\" {}/>\n", fill(*color))
        }
        Shape::Glow { path, glow } => {
            format!("<path d=\"{path}\" fill=\"url(#{0})\" class=\"{0}\"/>\n", glow.name)
        }
        Shape::Stroke { path, width, color } => {
            let (width, stroke) = (rounded(*width), paint("stroke", "stroke", *color));
            format!("<path d=\"{path}\" fill=\"none\" stroke-width=\"{width}\" {stroke}/>\n")
        }
        Shape::Sliver { ends: [(left, start), (right, end)], bends: [upper, lower], color } => {
            let (middle, fill) = ((left + right) / 2.0, paint("fill", "fill", *color));
            format!(
                "<path d=\"M{left:.1} {start:.1}Q{middle:.1} {upper:.1} {right:.1} {end:.1}Q{middle:.1} {lower:.1} {left:.1} {start:.1}Z\" {fill}/>\n"
            )
        }
        Shape::Text { baseline: (x, y), size, text, whole, color } => {
            let ([x, y, size], fill) =
                ([*x, *y, *size].map(rounded), paint("fill", "fill", *color));
            let text = format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {fill}>{}</text>",
                escape(text)
            );
            match whole {
                Some(whole) => format!("<g><title>{}</title>{text}</g>\n", escape(whole)),
                None => text + "\n",
            }
        }
    }
}

fn gradient(Glow { name, center, radius, stops }: &Glow, pitch: f32) -> String {
    let [x, y, radius] = [center.0, center.1, *radius].map(|length| rounded(length * pitch));
    let stop = |&(offset, color): &(f32, Rgba)| {
        format!("<stop offset=\"{offset}\" {}/>", paint("stop-color", "stop", color))
    };
    format!(
        "<radialGradient id=\"{name}\" gradientUnits=\"userSpaceOnUse\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\">{}</radialGradient>\n",
        stops.iter().map(stop).collect::<String>()
    )
}

/// The attribute for a colour, and if need be that for its opacity.
fn paint(attribute: &str, kind: &str, Rgba([red, green, blue, opacity]): Rgba) -> String {
    let color = format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match opacity {
        255 => color,
        _ => format!("{color} {kind}-opacity=\"{}\"", rounded(f32::from(opacity) / 255.0)),
    }
}
