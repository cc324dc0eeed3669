//! The words of `--script`.

use std::str::FromStr;

use embedded_graphics::geometry::Point;
use gomoku256_firmware_sim::{Button, Finger, Input};

const MAX_SECONDS: f64 = 3600.0;

#[derive(Clone, Debug)]
pub(crate) struct Script(pub(crate) Vec<Step>);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Input(Input),
    Wait { millis: u32 },
}

pub(crate) fn millis(text: &str) -> Result<u32, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let seconds: f64 = seconds.ok_or(format!("expected seconds from 0 to {MAX_SECONDS}"))?;
    Ok((seconds * 1000.0).round() as u32)
}

pub(crate) fn script(text: &str) -> Result<Script, String> {
    let text = text.to_ascii_lowercase();
    let mut words =
        text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let mut steps = Vec::new();
    while let Some(word) = words.next() {
        if let Some((kind @ ("tap" | "hold"), x)) = word.split_once(':') {
            let pixel = pair::<i32>(&format!("{x},{}", words.next().unwrap_or_default()), ',');
            let pixel = pixel.ok_or("a tap takes a pixel, as in tap:120,80")?;
            steps.push(Step::Input(Finger::Down(Point::from(pixel)).into()));
            steps.extend((kind == "tap").then_some(Step::Input(Finger::Up.into())));
        } else if let Some(seconds) = word.strip_prefix("wait:") {
            steps.push(Step::Wait { millis: millis(seconds)? });
        } else {
            steps.push(Step::Input(button(word)?.into()));
        }
    }
    Ok(Script(steps))
}

fn button(word: &str) -> Result<Button, String> {
    match word {
        "up" => Ok(Button::Up),
        "down" => Ok(Button::Down),
        "left" | "previous" => Ok(Button::Left),
        "right" | "next" => Ok(Button::Right),
        "select" => Ok(Button::Select),
        "menu" => Ok(Button::Menu),
        _ => Err(format!(
            "{word:?} is no button: use up, down, left, right, next, previous, select, menu, tap:X,Y, hold:X,Y or wait:SECONDS"
        )),
    }
}

pub(crate) fn pair<T: FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
