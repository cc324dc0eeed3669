//! The frame as a PNG.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::Path;

use embedded_graphics::prelude::{OriginDimensions, RgbColor};

use crate::Frame;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(crate) fn encode(frame: &Frame) -> Result<Vec<u8>, String> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = image::RgbImage::from_fn(frame.size().width, frame.size().height, |x, y| {
        let color = frame.seen_at(x, y);
        image::Rgb([color.r(), color.g(), color.b()])
    });
    let written = picture.write_to(&mut bytes, image::ImageFormat::Png);
    written.map_err(|error| format!("cannot encode the picture: {error}"))?;
    Ok(bytes.into_inner())
}

/// Replaces a picture or an empty file, but nothing else: the name may be a saved game's.
pub(crate) fn save(frame: &Frame, path: &Path) -> Result<(), String> {
    let failure = |error| format!("cannot write {path:?}: {error}");
    if holds_something_else(path).map_err(failure)? {
        return Err(format!(
            "{path:?} exists and is no PNG: choose another name, or remove it first"
        ));
    }
    fs::write(path, encode(frame)?).map_err(failure)
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    // Reading a pipe or a terminal would wait.
    if !path.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
    Ok(!start.is_empty() && start != SIGNATURE)
}
