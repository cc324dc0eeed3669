//! Messages about files. The library's `Display` is the English for its causes and losses.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::Path;

use gomoku256::formats::{
    Cause, Doubt, Hint, Loss, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, ReadError, Record, Tree,
    WriteError,
};
use gomoku256::picture::{self, Diagram};
use gomoku256_core::{Color, Outcome};

use super::printable;
use crate::language::{Language, say};
use crate::storage::{FileError, disk};

pub(crate) fn error(error: &FileError, language: Language) -> String {
    match error {
        FileError::Read(path, error) => cannot_read(path, error, language),
        FileError::Write(path, error) => cannot_write(path, error, language),
        // A game asks instead, so only a subcommand says this.
        FileError::Exists(path) => say!(
            language,
            "{} already exists; give --force to replace it",
            "{} 已存在；如需覆盖，请加 --force",
            printable(path)
        ),
        FileError::NoGame(path, error) => bad_game(path, None, error, language),
        FileError::Unfit(path, error) => unfit(path, *error, language),
        FileError::UnknownExtension(path) => say!(
            language,
            "{}: unknown extension; end the name in .sgf, .lib, .psq, .txt, .html, .png or .svg",
            "{}：无法识别扩展名；请以 .sgf、.lib、.psq、.txt、.html、.png 或 .svg 结尾",
            printable(path)
        ),
        FileError::NoPlace => {
            say!(language, "there is no place for the file", "没有可存放文件的位置")
        }
    }
}

/// A warning, if a picture's labels or caption cannot be drawn whole.
pub(crate) fn missing_glyph(
    path: &Path,
    diagram: &Diagram,
    format: picture::Format,
    language: Language,
) -> Option<String> {
    let missing = diagram.missing_characters().next().filter(|_| format == picture::Format::Png)?;
    Some(say!(
        language,
        "{}: the built-in font lacks U+{:04X}, so the picture shows a box; .svg keeps it as text",
        "{}：内置字体没有 U+{:04X}，图里会显示方框；.svg 可保留原文",
        printable(path),
        u32::from(missing)
    ))
}

fn cannot_read(path: &Path, error: &io::Error, language: Language) -> String {
    let name = printable(path);
    let cause = match error.kind() {
        ErrorKind::NotFound => language.pick("no such file", "文件不存在").into(),
        ErrorKind::FileTooLarge => cause(&Cause::TooLarge, language),
        _ => system_cause(error, language),
    };
    say!(language, "cannot read {name}: {cause}", "无法读取 {name}：{cause}")
}

fn cannot_write(path: &Path, error: &io::Error, language: Language) -> String {
    let name = printable(path);
    let cause = match error.kind() {
        ErrorKind::NotFound => language.pick("no such folder", "文件夹不存在").into(),
        _ => system_cause(error, language),
    };
    say!(language, "cannot write {name}: {cause}", "无法写入 {name}：{cause}")
}

fn system_cause(error: &io::Error, language: Language) -> String {
    let (english, chinese) = match error.kind() {
        ErrorKind::PermissionDenied => ("permission denied", "没有权限"),
        ErrorKind::IsADirectory => ("it is a folder; name a file", "这是文件夹，请指定文件"),
        ErrorKind::NotADirectory => ("part of the path is not a folder", "路径中有一段不是文件夹"),
        ErrorKind::StorageFull => ("the disk is full", "磁盘已满"),
        ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "磁盘为只读"),
        _ => return error.to_string(),
    };
    language.pick(english, chinese).into()
}

fn unfit(path: &Path, error: WriteError, language: Language) -> String {
    let name = printable(path);
    let chinese = match error {
        WriteError::Setup => "起始局面无法写成着法，请改用 SGF".into(),
        WriteError::NoMoves => "还没有着法，请改用 SGF".into(),
        WriteError::Pass => "这种格式不能记录停着，请改用 SGF".into(),
        WriteError::OffBoard => "棋谱库只有 15 路，有着法超出了范围，请改用 SGF".into(),
        WriteError::Illegal => "棋局不合规则，请改用 SGF".into(),
        WriteError::TooLarge => cause(&Cause::TooLarge, language),
        _ => error.to_string(),
    };
    language.pick(format!("cannot write {name}: {error}"), format!("无法写入 {name}：{chinese}"))
}

/// `game` counts from 1, in a file that holds several.
pub(crate) fn bad_game(
    path: &Path,
    game: Option<usize>,
    error: &ReadError,
    language: Language,
) -> String {
    let place = [
        game.map(|game| say!(language, "game {game}", "第 {game} 局")),
        error.line.map(|line| say!(language, "line {line}", "第 {line} 行")),
        error.byte.map(|byte| say!(language, "byte {byte}", "第 {byte} 字节")),
        error.move_number.map(|number| say!(language, "move {number}", "第 {number} 手")),
    ];
    let place: Vec<_> = [Some(printable(path))].into_iter().chain(place).flatten().collect();
    let place = place.join(language.pick(", ", "，"));
    let cause = cause(&error.cause, language);
    let hint = match error.hint {
        Some(Hint::Rule(rule)) => {
            say!(language, "; it replays with --rule {rule}", "；加上 --rule {rule} 即可读入")
        }
        Some(Hint::SeveralGames) => say!(
            language,
            "; if each line is a game, end it with its result, such as 1-0, or with unfinished",
            "；如果每行是一局，请在行末写上结果，如 1-0，或 unfinished"
        ),
        _ => String::new(),
    };
    say!(language, "{place}: {cause}{hint}", "{place}：{cause}{hint}")
}

pub(crate) fn cause(cause: &Cause, language: Language) -> String {
    if language == Language::English {
        return cause.to_string();
    }
    match cause {
        Cause::TooLarge => format!("文件超过 {} MiB 的上限", MAX_FILE_BYTES >> 20),
        Cause::UnpacksTooLarge => format!("文件解压后超过 {} MiB 的上限", MAX_UNPACKED_BYTES >> 20),
        Cause::Database => "这是局面数据库，里面没有棋局；可用 gomoku explore 读取".into(),
        Cause::NoDatabase => "这不是弈心或 Rapfi 的数据库".into(),
        Cause::TooDeep => "变化分支的嵌套层数超过上限".into(),
        Cause::Empty => "文件是空的".into(),
        Cause::NoGame => "没有找到棋局：应为棋谱文件，或形如 \"h8 h9 i8\" 的着法列表".into(),
        Cause::OtherGame(number) => format!("这是其他棋类的 SGF（GM {number:?}）"),
        Cause::Unclosed(bracket) => format!("文件不完整：缺少 {bracket:?}"),
        Cause::NotUnderstood(text) => format!("无法识别 {text:?}"),
        Cause::LoneNumber => {
            "只有列号，没有行号；着法请写成 \"8 8\" 或 \"h8\"，序号写成 \"1.\"".into()
        }
        Cause::UnsupportedSize { width, height } => {
            format!("棋盘为 {width}x{height}；棋盘须为正方形，最小 5 路，上限 16 路")
        }
        Cause::LateSetup => "第一手之后又摆放了棋子，无法复盘".into(),
        Cause::OffBoard { written, size } => format!("{written:?} 在 {size}x{size} 棋盘之外"),
        Cause::Occupied(point) => format!("{point} 已有棋子"),
        Cause::AfterEnd(rule) => format!("按 {rule} 规则，棋局此前已经结束"),
        Cause::CutShort => "文件不完整".into(),
        Cause::Damaged => "文件已损坏".into(),
        Cause::TooMany => "棋局数或着法数超过上限".into(),
        Cause::OutOfTurn(Color::Black) => "黑方连下了两手".into(),
        Cause::OutOfTurn(Color::White) => "白方连下了两手".into(),
        _ => cause.to_string(),
    }
}

pub(crate) fn no_such_game(path: &Path, number: usize, count: usize, language: Language) -> String {
    let name = printable(path);
    say!(
        language,
        "{name}: there is no game {number}; the file has {count}",
        "{name}：没有第 {number} 局；文件里共 {count} 局"
    )
}

/// The guess at an encoding can be wrong, so any but Unicode is named.
pub(crate) fn encoding(path: &Path, encoding: Option<&str>, language: Language) -> Option<String> {
    let (encoding, name) = (encoding?, printable(path));
    Some(say!(
        language,
        "{name}: text read as {encoding}; --encoding chooses another",
        "{name}：文字按 {encoding} 编码读入；可用 --encoding 另选"
    ))
}

/// The doubts about a main line, and all that it has skipped.
pub(crate) fn about_record(
    path: &Path,
    number: Option<usize>,
    record: &Record,
    language: Language,
) -> impl Iterator<Item = String> {
    let doubts = record.doubts.iter().map(move |found| doubt(path, number, found, language));
    doubts.chain(skipped(path, &record.skipped, language))
}

/// The doubts about a game, and any fault of its main line.
pub(crate) fn about_game(
    path: &Path,
    number: Option<usize>,
    game: &Tree,
    language: Language,
) -> impl Iterator<Item = String> {
    let doubts = game.doubts().iter().map(move |found| doubt(path, number, found, language));
    let unknown_rule = game.has_unknown_rule().then(|| [Loss::UnknownRule].into());
    let fault = game.fault().filter(|_| !game.is_library());
    doubts
        .chain(unknown_rule.and_then(|losses| skipped(path, &losses, language)))
        .chain(fault.map(|error| bad_game(path, number, error, language)))
}

/// `game` counts from 1, in a file that holds several.
pub(crate) fn doubt(path: &Path, game: Option<usize>, doubt: &Doubt, language: Language) -> String {
    let chinese = match doubt {
        Doubt::Skipped { line, text, .. } => format!("第 {line} 行：已略过 {text:?}"),
        Doubt::Numbering { line, .. } => format!("第 {line} 行：序号不明确，请核对着法"),
        Doubt::NoEnd { line, .. } => format!("第 {line} 行：棋局可能不完整"),
        Doubt::Result { line, text, .. } => format!("第 {line} 行：无法识别结果 {text:?}"),
        Doubt::Rule { rule, move_number, point, outcome, .. } => {
            let verdict = match outcome {
                Some(Outcome::Foul(foul)) => format!("是禁手（{}），白胜", language.foul(*foul)),
                Some(_) => "使棋局结束".into(),
                None => "不算获胜".into(),
            };
            format!("第 {move_number} 手：文件未注明规则；按 {rule} 规则，{point} {verdict}")
        }
        _ => doubt.to_string(),
    };
    let name = printable(path);
    // A line's number finds its game, but a move's number does not.
    let (game, advice) = match doubt {
        Doubt::Rule { rule, .. } => (
            game.map(|game| say!(language, "game {game}, ", "第 {game} 局，")).unwrap_or_default(),
            say!(language, "; --rule {rule} judges it so", "；若是该规则，请加 --rule {rule}"),
        ),
        _ => Default::default(),
    };
    language
        .pick(format!("{name}, {game}{doubt}{advice}"), format!("{name}，{game}{chinese}{advice}"))
}

pub(crate) fn skipped(path: &Path, losses: &BTreeSet<Loss>, language: Language) -> Option<String> {
    let (list, name) = (list(losses, language)?, printable(path));
    Some(say!(language, "{name}: skipped {list}", "{name}：已略过{list}"))
}

pub(crate) fn dropped(path: &Path, losses: &BTreeSet<Loss>, language: Language) -> Option<String> {
    Some(dropped_from(path, &list(losses, language)?, language))
}

pub(crate) fn dropped_from(path: &Path, list: &str, language: Language) -> String {
    let name = printable(path);
    if disk::is_standard_stream(path) {
        say!(language, "dropped from the output: {list}", "输出中未保留：{list}")
    } else {
        say!(language, "dropped from {name}: {list}", "{name} 中未保留：{list}")
    }
}

pub(crate) fn list(losses: &BTreeSet<Loss>, language: Language) -> Option<String> {
    let names: Vec<_> = losses.iter().map(|&loss| loss_name(loss, language)).collect();
    (!names.is_empty()).then(|| names.join(language.pick(", ", "、")))
}

fn loss_name(loss: Loss, language: Language) -> String {
    let chinese = match loss {
        _ if language == Language::English => return loss.to_string(),
        Loss::FurtherGames => "其余棋局",
        Loss::Variations => "变化分支",
        Loss::Title => "标题",
        Loss::Comments => "注释",
        Loss::Details => "姓名和用时等信息",
        Loss::StrayMoves => "棋谱结束之后的着法（文件是否已损坏？）",
        Loss::Passes => "末尾的停着",
        Loss::UnknownRule => "无法识别的规则（按 freestyle 读入）",
        Loss::ContradictedResult => "与盘面不符的结果",
        Loss::Size => "棋盘大小",
        Loss::Rule => "规则",
        Loss::Result => "结果",
        Loss::Players => "电脑棋手",
        Loss::Setup => "摆子（已改写为着法）",
        Loss::Marks => "标记和标签",
        Loss::Opening => "开局的交换和打点",
        Loss::Damage => "已损坏的内容（其中可能有着法）",
        Loss::Characters => "无法解码的字符",
        _ => return loss.to_string(),
    };
    chinese.into()
}
