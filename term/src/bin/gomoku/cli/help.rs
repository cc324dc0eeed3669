//! `--help`: its examples, and its Chinese. The English is in the doc comments of [`Cli`].

use std::env;

use clap::{Command, CommandFactory, ValueEnum};

use crate::cli::Cli;
use crate::language::Language;

const EXAMPLES: &[[&str; 3]] = &[
    ["gomoku", "two people, 16x16", "双人对局，16x16"],
    ["gomoku --white hard", "play Black against the computer", "执黑与电脑对弈"],
    ["gomoku --size 15 --rule renju", "tournament renju", "连珠比赛规则"],
    ["gomoku --opening swap2 --clock 5+3", "a fair match with clocks", "Swap2 开局，带棋钟"],
    ["gomoku game.sgf", "study or go on with a game", "研究棋谱或继续对局"],
    ["echo h8 a1 i8 | gomoku", "line mode, through a pipe", "通过管道逐行对局"],
    ["gomoku judge *.psq", "the result of each game", "判定每一局的结果"],
    ["gomoku convert game.psq game.sgf", "change a file's format", "转换棋谱格式"],
    ["gomoku solve puzzle.sgf", "look for a forced win", "寻找必胜着法"],
    ["gomoku review game.sgf", "where a game was lost", "找出一局棋输在哪里"],
    ["gomoku explore --moves h8h9 games", "what was played next", "查看后续的各种下法"],
    ["gomoku standings --since today", "the evening's table", "今天的积分榜"],
    ["gomoku learn", "lessons for a beginner", "入门课程"],
    ["gomoku puzzle", "find wins, from easy to hard", "做题，由易到难"],
];

/// The language of the help, which is needed before the arguments can be parsed.
pub(crate) fn language() -> Language {
    let arguments: Vec<_> =
        env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut words = arguments.iter().flat_map(|word| word.splitn(2, '='));
    let named = words.find(|&word| word == "--lang").and_then(|_| words.next());
    named.and_then(|name| Language::from_str(name, true).ok()).unwrap_or_else(Language::of_locale)
}

/// The command line, with its help in a language.
pub(crate) fn command(language: Language) -> Command {
    let mut examples = language.pick("Examples:", "示例：").to_owned();
    for [line, english, chinese] in EXAMPLES {
        examples += &format!("\n  {line:36}{}", language.pick(english, chinese));
    }
    let mut command = Cli::command().after_help(examples);
    if language == Language::Chinese {
        // Building adds --help and --version, and copies --lang into the subcommands.
        command.build();
        command = in_chinese(command);
    }
    command
}

fn in_chinese(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command
        .about(chinese(&name))
        .help_template("{about}\n\n用法：{usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("命令")
        .mut_args(|argument| {
            let (help, heading) = (
                chinese_in(&name, argument.get_id().as_str()),
                if argument.is_positional() { "参数" } else { "选项" },
            );
            let values = argument.get_possible_values();
            let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
            if names.is_empty() {
                return argument.help(help).help_heading(heading);
            }
            let help = format!("{help} [可选：{}]", names.join(", "));
            argument.help(help).help_heading(heading).hide_possible_values(true)
        })
        .mut_subcommands(in_chinese)
}

/// The help of an argument, which a subcommand may give a meaning of its own.
fn chinese_in(command: &str, argument: &str) -> &'static str {
    match (command, argument) {
        ("explore", "size") => "棋盘路数 [默认：随第一局]",
        ("explore", "rule") => "略过注明了其他规则的棋局",
        _ => chinese(argument),
    }
}

/// The help of a command or an argument, by its name.
fn chinese(name: &str) -> &'static str {
    match name {
        "gomoku" => "终端里的五子棋",
        "judge" => "判定棋谱文件中每一局的结果",
        "convert" => "把棋谱转换成另一种格式、讲义或图片",
        "solve" => "为轮到的一方寻找必胜着法",
        "analyse" => "列出一个局面的最佳着法及其胜率",
        "review" => "标出一局棋的失误，并找出败着",
        "explore" => "查询棋局、棋谱库和数据库里某个局面的后续着法",
        "moves" => "走到该局面的着法，如 \"h8 h9 i9\" [默认：空棋盘]",
        "player" => "只统计这位棋手的对局",
        "color" => "只统计该棋手执这一色的对局：black 或 white",
        "sources" => "棋谱、棋谱库、数据库或文件夹 [默认：已下完的对局]",
        "puzzle" => "做题：内置题库，或文件里的题",
        "learn" => "入门课程：在棋盘上一步步学会五子棋",
        "lesson" => "从第几课开始 [默认：接着上次]",
        "standings" => "列出每位棋手的胜、和、负，以及交叉表",
        "since" => "只统计这一天及以后的对局，如 2026-03-01，或 today",
        "paths" => "棋谱文件或文件夹 [默认：已下完的对局]",
        "puzzles" => "题目文件 [默认：内置题库]",
        "threads" => "max 级和分析所用的线程数",
        "completions" => "输出 shell 补全脚本",
        "help" | "subcommand" => "显示帮助",
        "version" => "显示版本",
        "lang" => "界面语言 [默认：随系统]",
        "shell" => "shell 的名称",
        "size" => "棋盘路数，5 到 16 [默认：随文件，否则 16]",
        "rule" => "胜负规则 [默认：随文件，否则 freestyle]",
        "encoding" => "读取文件所用的编码，如 big5 [默认：随文件，否则自动判断]",
        "black" => "谁执黑；有开局规则时，谁先摆子；engine:命令 是 Gomocup 引擎 [默认：human]",
        "white" => "谁执白，或坐第二个座位 [默认：human]",
        "names" => "双方的名字；第一位先开局",
        "opening" => "开局规则；rif 及之后的几种即 15 路连珠 [默认：none]",
        "clock" => "每方的分钟数，以及每手加的秒数",
        "game" => "文件里的第几局，从 1 数起；convert 还可用 all",
        "move" => "只写出主线的前 N 手",
        "load" | "opened" => "打开棋谱文件或链接",
        "new" => "直接开始新对局，不询问是否继续",
        "plain" => "逐行对局，不用全屏",
        "ascii" => "用 ASCII 字符画棋盘",
        "graphics" => "全屏时用哪种图像协议画棋盘；off 为纯文字 [默认：auto]",
        "numbers" => "在图片的棋子上写出手数",
        "caption" => "在图片下方写出棋手、结果和该局面的注释",
        "no_marks" => "图片里不画标记、标签和最后一手的记号",
        "seed" => "让电脑的选择可以重现",
        "files" => "棋谱文件或文件夹；- 表示标准输入",
        "file" | "input" => "要读取的棋谱；- 表示标准输入",
        "output" => "要写入的文件；- 表示标准输出",
        "to" => "输出格式 [默认：随 OUT 的扩展名]",
        "force" => "OUT 已存在时覆盖它",
        "after" => "取第 N 手之后的局面 [默认：最后一手]",
        "lines" => "列出几种着法，1 到 16",
        "thinking" => "思考的秒数 [默认：3]",
        "nodes" => "改为搜索这么多个局面，每次结果相同",
        "reviewing" => "整局复盘所用的秒数 [默认：按局面数计，每次结果相同]",
        "json" => "输出 JSON",
        "out" => "另把棋谱写成 SGF，带评价、注释和变化",
        "fours_only" => "只用冲四进攻，不用活三",
        "seconds" => "超过这么多秒就放弃",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_chinese_help() {
        let root = command(Language::Chinese);
        for command in root.get_subcommands().chain([&root]) {
            let ids = command.get_arguments().map(|argument| argument.get_id().as_str());
            for name in ids.chain([command.get_name()]) {
                assert_ne!(chinese(name), "", "{name}");
            }
        }
    }
}
