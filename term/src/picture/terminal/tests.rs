//! The painter's bytes, decoded again onto a screen of pixels.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use gomoku256_core::{Color, Game, Rule, Size};

use super::*;
use crate::picture::Verdict;

const PROTOCOLS: [Protocol; 4] = [
    Protocol::Kitty,
    Protocol::Sixel { colors: 256, overlays: true },
    Protocol::Sixel { colors: 256, overlays: false },
    Protocol::Iterm,
];

type Pixel = [u8; 4];

/// The least of a terminal that speaks all three protocols.
struct Screen {
    placement: Placement,
    /// In pixels.
    cursor: (usize, usize),
    pixels: Pixmap,
    /// kitty's images by layer and number, and the start of one that comes in chunks.
    images: BTreeMap<(usize, usize), Pixmap>,
    unfinished: (String, String),
}

impl Screen {
    fn new(placement: Placement) -> Self {
        let pixels = Pixmap::new((0, 0), placement.layout.width, placement.layout.height, [0; 4]);
        Self {
            placement,
            cursor: (0, 0),
            pixels,
            images: BTreeMap::new(),
            unfinished: Default::default(),
        }
    }

    /// Text takes the place of a cell's sixel and iTerm2 pixels, but not of kitty's.
    fn write_text(&mut self, open: &[bool]) {
        let (Placement { cell: (across, down), layout, .. }, columns) =
            (self.placement, self.placement.columns());
        for (at, pixel) in self.pixels.pixels.iter_mut().enumerate() {
            if !open[at / layout.width / down * columns + at % layout.width / across] {
                *pixel = [0; 4];
            }
        }
    }

    fn take(&mut self, bytes: &[u8]) {
        for sequence in
            str::from_utf8(bytes).unwrap().split('\x1b').filter(|text| !["", "\\"].contains(text))
        {
            if let Some(place) = sequence.strip_prefix('[') {
                let (row, column) = place.strip_suffix('H').unwrap().split_once(';').unwrap();
                let [column, row] =
                    [column, row].map(|number| number.parse::<usize>().unwrap() - 1);
                self.cursor = (column * self.placement.cell.0, row * self.placement.cell.1);
            } else if let Some(data) = sequence.strip_prefix("P9;1q\"1;1;") {
                self.pixels.stamp(&sixel(data), self.cursor);
            } else if let Some(file) = sequence.strip_prefix("]1337;File=") {
                self.pixels.stamp(
                    &decoded(file.trim_end_matches('\x07').split_once(':').unwrap().1),
                    self.cursor,
                );
            } else {
                self.kitty(sequence.strip_prefix("_G").unwrap());
            }
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        assert!(data.len() <= 4096 && keys.contains("q=2"), "{keys}");
        self.unfinished.0 += &format!("{keys},");
        self.unfinished.1 += data;
        if !keys.contains("m=1") {
            let (keys, data) = std::mem::take(&mut self.unfinished);
            let value = |key| {
                keys.split(',').find_map(|pair| pair.strip_prefix(key)?.parse().ok()).unwrap()
            };
            self.images.retain(|&(_, number), _| number != value("i="));
            if keys.contains("a=T") {
                let corner = (self.cursor.0 as isize, self.cursor.1 as isize);
                self.images.insert((value("z="), value("i=")), Pixmap { corner, ..decoded(&data) });
            }
        }
    }

    fn seen(&self) -> Vec<Pixel> {
        let mut seen = self.pixels.clone();
        self.images.values().for_each(|image| seen.stamp(image, (0, 0)));
        seen.pixels
    }
}

fn decoded(base64: &str) -> Pixmap {
    let mut decoder =
        ::png::Decoder::new(std::io::Cursor::new(BASE64_STANDARD.decode(base64).unwrap()));
    decoder.set_transformations(::png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let multiplied = |pixel: &Pixel| {
        [pixel[0], pixel[1], pixel[2], 255]
            .map(|channel| (u16::from(channel) * u16::from(pixel[3]) / 255) as u8)
    };
    let pixels = bytes.as_chunks().0.iter().map(multiplied).collect();
    Pixmap { corner: (0, 0), width: frame.width as usize, height: frame.height as usize, pixels }
}

fn sixel(mut data: &str) -> Pixmap {
    let numbers = |data: &mut &str| -> Vec<usize> {
        let text;
        (text, *data) = data
            .split_at(data.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(data.len()));
        text.split(';').map(|number| number.parse().unwrap()).collect()
    };
    let size = numbers(&mut data);
    let mut picture = Pixmap::new((0, 0), size[0], size[1], [0; 4]);
    let (mut registers, mut color, mut count, mut x, mut y) = (BTreeMap::new(), [0; 4], 1, 0, 0);
    while let Some(byte) = data.bytes().next() {
        data = &data[1..];
        match byte {
            b'#' => match numbers(&mut data)[..] {
                [register, 2, red, green, blue] => {
                    registers.insert(
                        register,
                        [red, green, blue, 100].map(|share| (share * 255 / 100) as u8),
                    );
                }
                ref register => color = registers[&register[0]],
            },
            b'!' => count = numbers(&mut data)[0],
            b'$' => x = 0,
            b'-' => {
                // A sixel band is six pixels high.
                x = 0;
                y += 6;
            }
            _ => {
                for bit in (0..6).filter(|bit| (byte - b'?') >> bit & 1 == 1) {
                    picture.pixels[(y + bit) * size[0]..][..size[0]][x..x + count].fill(color);
                }
                x += count;
                count = 1;
            }
        }
    }
    picture
}

fn placement(size: Size, cell: (usize, usize), rows: usize) -> Placement {
    let (pitch, height) = (Layout::pitch_within(size, rows * cell.1), rows * cell.1);
    Placement {
        corner: (0, 0),
        cell,
        layout: Layout { size, pitch, width: height.next_multiple_of(cell.0), height },
    }
}

/// Numbered stones, and something of every other kind.
fn random_diagram(size: Size, rng: &mut fastrand::Rng) -> Diagram {
    let mut point = || size.point(rng.u8(..size.get()), rng.u8(..size.get())).unwrap();
    let mut game = Game::new(size, Rule::Freestyle);
    (0..12).for_each(|_| _ = game.play(point()));
    Diagram {
        numbers: game.moves().iter().copied().zip(95..).collect(),
        last_move: game.moves().last().copied(),
        cursor: Some(point()),
        fours: point().into(),
        labels: vec![(point(), "妙手".into())],
        candidates: vec![(point(), "W7".into())],
        preview: vec![(point(), Color::White)],
        verdict: Some(Verdict::Blunder),
        ..Diagram::new(*game.position())
    }
}

#[test]
fn after_any_changes_the_screen_shows_the_drawing_and_nothing_where_text_is() {
    let (mut rng, size) = (fastrand::Rng::with_seed(16), Size::new(6).unwrap());
    for protocol in PROTOCOLS {
        let placement = placement(size, (7, 17), 10);
        let (mut painter, mut screen) = (Painter::new(protocol, placement), Screen::new(placement));
        let (columns, mut raster) = (placement.columns(), Raster::new(placement.layout));
        for step in 0..12 {
            let mut diagram = random_diagram(size, &mut rng);
            let (left, top) = (rng.usize(..columns), rng.usize(..placement.rows()));
            let is_open = |at| step % 2 == 0 || at % columns < left || at / columns < top;
            let open = Vec::from_iter((0..columns * placement.rows()).map(is_open));
            // kitty's cursor is all or nothing, and lies over the signs in a point's corners.
            diagram.cursor = diagram.cursor.filter(|_| protocol != Protocol::Kitty);
            screen.write_text(&open);
            screen.take(&painter.update(&diagram, &open));

            let mut wanted = Screen { pixels: raster.draw(&diagram), ..Screen::new(placement) };
            wanted.write_text(&open);
            for (seen, wanted) in screen.seen().into_iter().zip(wanted.seen()) {
                let error =
                    seen.iter().zip(wanted).map(|(seen, wanted)| seen.abs_diff(wanted)).max();
                assert!(
                    error
                        < Some(if matches!(protocol, Protocol::Sixel { overlays: false, .. }) {
                            110
                        } else {
                            64
                        }),
                    "{protocol:?}, step {step}: {seen:?} for {wanted:?}"
                );
            }
        }
    }
}

#[test]
fn a_cursor_step_takes_under_8_kb_and_leaves_no_trace() {
    let size = Size::new(5).unwrap();
    for protocol in PROTOCOLS {
        let placement = placement(size, (10, 20), 18);
        let open = vec![true; placement.columns() * placement.rows()];
        let mut diagram = random_diagram(size, &mut fastrand::Rng::with_seed(1));
        let (mut painter, mut screen) = (Painter::new(protocol, placement), Screen::new(placement));
        screen.take(&painter.update(&diagram, &open));
        let (start, first) = (diagram.cursor, screen.seen());
        let stops = diagram.position.occupied().iter().map(Some).filter(|&stop| stop != start);
        for stop in stops.take(5).chain([None, start]) {
            diagram.cursor = stop;
            let bytes = painter.update(&diagram, &open);
            assert!(bytes.len() < 8000, "{protocol:?}: {} bytes", bytes.len());
            screen.take(&bytes);
            assert_eq!(screen.seen() == first, stop == start, "{protocol:?} at {stop:?}");
        }
        assert!(painter.update(&diagram, &open).is_empty());
    }
}

#[test]
fn sixel_keeps_to_the_terminals_registers() {
    let size = Size::new(5).unwrap();
    let (placement, diagram) =
        (placement(size, (8, 16), 8), random_diagram(size, &mut fastrand::Rng::with_seed(2)));
    let bytes = Painter::new(Protocol::Sixel { colors: 16, overlays: true }, placement)
        .update(&diagram, &[true; 128]);
    let text = String::from_utf8(bytes).unwrap();
    assert!(text.contains("#9;2;") && !text.contains("#16;2;"));
}
