//! The table of commands, in the order of the help and the menu.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Delete, End, Enter, Esc, F, Home, PageDown, PageUp, Tab,
};
use gomoku256::formats::NodeId;
use gomoku256_core::Color::{Black, White};
use gomoku256_core::Symmetry;
use gomoku256_core::controller::{Arrow, Choice, Command, MenuItem};

use super::{Both, Run, UserCommand};
use crate::app::list::{Errand, List};
use crate::app::{App, Group, Overlay, Purpose, TerminalRequest};
use crate::coach::puzzle;
use crate::session::Scope::{self, *};
use crate::session::{Handled, Seek, Session};

const DIALOG: &[Scope] = &[Question, Form];
const GAME: &[Scope] = &[Play, ColorChoice, Study];
const GAME_OR_PAUSED: &[Scope] = &[Play, ColorChoice, Study, Paused];
const PUZZLES: &[Scope] = &[Puzzle, PuzzleStudy];
/// Wherever a position of a record is shown.
const RECORD: &[Scope] = &[Play, ColorChoice, Study, Puzzle, PuzzleStudy];
const RECORD_OR_PAUSED: &[Scope] = &[Play, ColorChoice, Study, Puzzle, PuzzleStudy, Paused];
const BOARD: &[Scope] = &[Play, ColorChoice, Study, Puzzle, PuzzleStudy, Setup];
const NO_DIALOG: &[Scope] = &[Play, ColorChoice, Study, Puzzle, PuzzleStudy, Setup, Paused];
const ALWAYS: &[Scope] =
    &[Play, ColorChoice, Study, Puzzle, PuzzleStudy, Setup, Paused, Question, Form];

const LEFT: &[KeyCode] = &[KeyCode::Left, Char('h')];
const DOWN: &[KeyCode] = &[KeyCode::Down, Char('j')];
const UP: &[KeyCode] = &[KeyCode::Up, Char('k')];
const RIGHT: &[KeyCode] = &[KeyCode::Right, Char('l')];
const SELECT: &[KeyCode] = &[Enter, Char(' ')];
const FILE: Both = ["FILE", "文件"];
const NAME: Both = ["NAME", "名称"];

const fn row(label: Both, scopes: &'static [Scope], run: fn(&mut App) -> Handled) -> UserCommand {
    UserCommand::new(label, scopes, Run::Plain(run))
}

const fn cursor(keys: &'static [KeyCode], run: fn(&mut App) -> Handled) -> UserCommand {
    row(["Move the cursor", "移动光标"], BOARD, run)
        .keys(keys)
        .key_names("Arrows hjkl", "方向键 hjkl")
}

const fn in_dialog(keys: &'static [KeyCode], run: fn(&mut App) -> Handled) -> UserCommand {
    row(["Move in a dialog", "操作对话框"], DIALOG, run).keys(keys)
}

#[rustfmt::skip]
pub(super) static COMMANDS: &[UserCommand] = &[
    // On the board.
    cursor(LEFT, |app| app.session.step(Arrow::Left)),
    cursor(DOWN, |app| app.session.step(Arrow::Down)),
    cursor(UP, |app| app.session.step(Arrow::Up)),
    cursor(RIGHT, |app| app.session.step(Arrow::Right)),
    row(["Play there", "落子"], BOARD, |app| app.session.select())
        .keys(SELECT).key_names("Enter Space", "回车 空格"),
    row(["Type a move", "输入落点"], NO_DIALOG, |app| app.open_field(Purpose::Moves))
        .keys(&[Char(':')]).key_names("h8  8 8  :", "h8  8 8  :"),
    row(["Return, or stop", "返回、停止思考"], BOARD, |app| app.session.cancel())
        .keys(&[Esc]),

    // In a dialog or a pause.
    in_dialog(LEFT, |app| app.steer_dialog(Some(Arrow::Left))),
    in_dialog(DOWN, |app| app.steer_dialog(Some(Arrow::Down))),
    in_dialog(UP, |app| app.steer_dialog(Some(Arrow::Up))),
    in_dialog(RIGHT, |app| app.steer_dialog(Some(Arrow::Right))),
    in_dialog(SELECT, |app| app.steer_dialog(None)),
    in_dialog(&[Esc, Tab, Char('m')], |app| app.session.close_dialog()),
    row(["Yes", "是"], &[Question], |app| app.session.answer(true))
        .keys(&[Char('y')]),
    row(["No", "否"], &[Question], |app| app.session.answer(false))
        .keys(&[Char('n')]),
    row(["Go on", "继续"], &[Paused], |app| app.session.tell_game(Command::Select))
        .keys(&[Enter, Char(' '), Esc]).menu(Group::Game),

    // The game.
    row(["Undo a move", "悔棋"], RECORD, |app| app.session.undo())
        .keys(&[Char('u'), Backspace]).words(&["undo", "悔棋"]).menu(Group::Game).enabled(Session::can_undo),
    row(["Redo a move", "重做"], RECORD, |app| app.session.redo())
        .keys(&[Char('r')]).words(&["redo", "重做"]).menu(Group::Game).enabled(Session::can_redo),
    row(["Get a hint", "提示"], RECORD, |app| app.session.hint())
        .keys(&[Char('t')]).words(&["hint", "提示"]).menu(Group::Game)
        .enabled(|session| session.board().is_enabled(MenuItem::Hint)),
    row(["Select a colour", "选择颜色"], &[ColorChoice], |app| app.session.select_choice(Choice::Color(Black)))
        .keys(&[Char('b')]),
    row(["Select a colour", "选择颜色"], &[ColorChoice], |app| app.session.select_choice(Choice::Color(White)))
        .keys(&[Char('w')]),
    row(["Take a colour, in an opening", "按开局规则选择颜色"], GAME, |app| app.session.choose(Choice::Color(Black)))
        .words(&["black", "执黑", "黑"]),
    row(["Take a colour, in an opening", "按开局规则选择颜色"], GAME, |app| app.session.choose(Choice::Color(White)))
        .words(&["white", "执白", "白"]),
    UserCommand::new(["Name the number of fifth moves", "声明第 5 手的打点数"], GAME,
        Run::Number(|app, count| app.session.choose(Choice::Number(count.try_into().unwrap_or(u8::MAX)))))
        .words(&["offer", "打点"]),
    row(["Pause the clocks", "暂停棋钟"], GAME_OR_PAUSED, |app| app.session.tell_game(Command::Pause))
        .keys(&[Char('p')]).words(&["pause", "暂停"]).menu(Group::Game)
        .enabled(|session| session.view().is_enabled(MenuItem::Pause) && session.scope() != Paused),
    row(["Pass the turn", "停一手"], GAME, |app| app.session.pass())
        .words(&["pass", "停着"]).menu(Group::Game)
        .enabled(|session| session.board().is_enabled(MenuItem::Pass)),
    row(["Offer a draw", "提和"], GAME, |app| app.session.tell_game(Command::OfferDraw))
        .words(&["draw", "提和"]).menu(Group::Game)
        .enabled(|session| session.view().is_enabled(MenuItem::Draw)),
    row(["Resign", "认输"], GAME, |app| app.session.tell_game(Command::Resign))
        .keys(&[Char('x')]).menu(Group::Game)
        .enabled(|session| session.view().is_enabled(MenuItem::Resign)),
    row(["Resign, with no question", "认输，不再询问"], GAME, |app| app.session.resign_at_once())
        .words(&["resign", "认输"]),
    row(["Play a rematch", "再来一局"], GAME_OR_PAUSED, |app| app.session.tell_game(Command::Rematch))
        .keys(&[Char('a')]).words(&["rematch", "再来"]).menu(Group::Game),
    row(["New game", "新对局"], GAME_OR_PAUSED, |app| app.session.open_form())
        .keys(&[Char('n')]).menu(Group::Game),
    row(["Play the computer", "与电脑对弈"], GAME_OR_PAUSED, |app| app.session.open_form_against_computer())
        .menu(Group::Game),
    row(["Standings", "积分榜"], GAME_OR_PAUSED, App::show_standings)
        .words(&["standings", "积分榜"]).menu(Group::Game),

    // Files.
    row(["Open", "打开"], RECORD_OR_PAUSED, |app| app.list_files(Errand::Open))
        .keys(&[Char('o')]).menu(Group::File),
    UserCommand::new(["Open a file or a link", "读取棋谱或链接"], RECORD_OR_PAUSED, Run::Text(FILE, App::load))
        .words(&["load", "读取"]),
    row(["Save", "保存"], RECORD_OR_PAUSED, |app| app.open_field(Purpose::Save))
        .keys(&[Char('s')]).menu(Group::File),
    row(["Save", "保存"], &[Setup], |app| app.open_field(Purpose::Save))
        .menu(Group::File),
    UserCommand::new(["Save as .sgf, .lib, .psq, .txt, .html, .png or .svg", "保存为 .sgf、.lib、.psq、.txt、.html、.png 或 .svg"],
        NO_DIALOG, Run::Text(FILE, App::save_numbered))
        .words(&["save", "保存"]),
    row(["Games in this file", "本文件的棋局"], GAME_OR_PAUSED, App::list_games)
        .keys(&[Char('/')]).menu(Group::File).enabled(|session| session.notebook().games().len() > 1),
    UserCommand::new(["Turn to another game of the file", "切换到文件里的第 N 局"], GAME_OR_PAUSED,
        Run::Number(|app, number| app.session.turn_to_game(number - 1)))
        .words(&["game", "棋局"]),
    row(["Copy the moves", "复制着法"], RECORD, App::copy_moves)
        .keys(&[Char('y')]).menu(Group::File),
    row(["Add an empty game", "添加空白棋局"], GAME, |app| app.session.add_empty_game())
        .words(&["addgame", "添加棋局"]).menu(Group::File),
    row(["Add this position", "把此局面添加为一局"], GAME, |app| app.session.add_position())
        .words(&["addposition", "添加局面"]).menu(Group::File),
    row(["Add another file's games", "添加其他文件的棋局"], GAME, |app| app.list_files(Errand::Add))
        .menu(Group::File),
    UserCommand::new(["Add another file's games", "添加其他文件的棋局"], GAME, Run::Text(FILE, App::add_file))
        .words(&["add", "添加"]),
    row(["Rename this game", "重命名本局"], GAME, |app| app.open_field(Purpose::Title))
        .menu(Group::File),
    UserCommand::new(["Rename this game", "重命名本局"], GAME, Run::Text(NAME, |app, name| app.session.rename_game(name)))
        .words(&["rename", "重命名"]),
    row(["Remove this game", "从文件里删除本局"], GAME, |app| app.session.ask_to_remove_game())
        .words(&["remove", "删除棋局"]).menu(Group::File).enabled(|session| session.notebook().games().len() > 1),

    // The explorer.
    row(["Explorer on or off", "开关开局库"], &[Play, Study], |app| app.session.toggle_explorer())
        .extra_keys(&[Char('b')]).words(&["explore", "开局库"]).menu(Group::Explore),
    row(["Explorer on or off", "开关开局库"], &[ColorChoice], |app| app.session.toggle_explorer())
        .words(&["explore", "开局库"]).menu(Group::Explore),
    row(["Choose its sources", "选择开局库的资料"], GAME, |app| app.list_files(Errand::Explore))
        .extra_keys(&[Char('&')]).menu(Group::Explore),
    UserCommand::new(["Give the explorer a file or a folder", "为开局库添加文件或文件夹"], GAME, Run::Text(FILE, App::add_source))
        .words(&["source", "资料"]),
    row(["Games that got here", "走到这里的棋局"], GAME, |app| app.list(List::of_found_games))
        .extra_keys(&[Char('c')]).menu(Group::Explore).enabled(has_explorer),
    row(["All the known moves", "全部已知着法"], GAME, |app| app.list(List::of_explored_moves))
        .extra_keys(&[Char(';')]).menu(Group::Explore).enabled(has_explorer),
    row(["Narrow to a player", "只看一位棋手"], GAME, |app| app.list(List::of_players))
        .extra_keys(&[Char('@')]).menu(Group::Explore).enabled(has_explorer),
    UserCommand::new(["Explore one player's games, or with no name all", "开局库只看一位棋手；不写姓名即看全部"], GAME,
        Run::Text(NAME, App::narrow_to))
        .words(&["player", "棋手"]),
    row(["Rotate the board", "旋转棋盘"], GAME, |app| app.session.turn_board(Symmetry::ROTATION))
        .extra_keys(&[Char('%')]).words(&["rotate", "turn", "旋转"]).menu(Group::Explore),
    row(["Mirror the board", "左右翻转棋盘"], GAME, |app| app.session.turn_board(Symmetry::MIRROR))
        .extra_keys(&[Char('|')]).words(&["mirror", "翻转"]).menu(Group::Explore),

    // Studying the record.
    row(["Look back a move", "回看上一手"], RECORD, |app| app.session.seek(Seek::Back))
        .keys(&[Char('['), Char(','), PageUp]).menu(Group::Study).enabled(|session| session.node() != NodeId::ROOT),
    row(["Step forward", "看下一手"], RECORD, |app| app.session.seek(Seek::Forward))
        .keys(&[Char(']'), Char('.'), PageDown]),
    row(["First, last move", "开局、终局"], RECORD, |app| app.session.seek(Seek::Start))
        .keys(&[Home, Char('{'), Char('<')]),
    row(["First, last move", "开局、终局"], RECORD, |app| app.session.seek(Seek::End))
        .keys(&[End, Char('}'), Char('>')]),
    row(["Next variation", "下一个变化"], RECORD, |app| app.session.next_variation())
        .keys(&[Char('+'), Char('=')]).menu(Group::Study)
        .enabled(|session| session.notebook().tree().has_variations()),
    row(["Make it the game", "变化升为主线"], GAME, |app| app.session.promote())
        .keys(&[Char('^')]).menu(Group::Study).enabled(Session::is_in_variation),
    row(["Delete the variation", "删除变化"], RECORD, |app| app.session.delete_variation())
        .keys(&[Char('-'), Delete]).menu(Group::Study).enabled(Session::is_in_variation),
    row(["Write a comment", "写注释"], &[Play, Study, Puzzle, PuzzleStudy], |app| app.open_field(Purpose::Comment))
        .keys(&[Char('w')]).menu(Group::Study),
    UserCommand::new(["Write a comment on the last move", "为最后一手写注释"], RECORD,
        Run::Text(["TEXT", "文字"], |app, text| app.session.set_comment(text)))
        .words(&["comment", "注释"]),
    row(["Label the point", "给光标处加标签"], RECORD, |app| app.open_field(Purpose::Label))
        .keys(&[Char('"'), Char('\'')]).menu(Group::Study),
    row(["Mark the point", "给光标处加标记"], RECORD, |app| app.session.next_mark())
        .keys(&[Char('*')]).menu(Group::Study),
    row(["Judge the move", "评价这一手"], RECORD, |app| app.session.next_annotation())
        .keys(&[Char('!')]).menu(Group::Study)
        .enabled(|session| session.notebook().tree().mover(session.node()).is_some()),
    row(["Set up a position", "摆棋"], GAME, |app| app.session.begin_setup())
        .keys(&[Char('e')]).menu(Group::Study),

    // Setting up a position.
    row(["Put a black stone", "放黑子"], &[Setup], |app| app.session.put_stone(Some(Black)))
        .keys(&[Char('b')]).menu(Group::Study),
    row(["Put a white stone", "放白子"], &[Setup], |app| app.session.put_stone(Some(White)))
        .keys(&[Char('w')]).menu(Group::Study),
    row(["Remove the stone", "拿掉棋子"], &[Setup], |app| app.session.put_stone(None))
        .keys(&[Char('x'), Backspace, Delete]).menu(Group::Study),
    row(["Clear the board", "清空棋盘"], &[Setup], |app| app.session.clear_board())
        .keys(&[Char('c')]).menu(Group::Study),
    row(["Change who moves", "换先"], &[Setup], |app| app.session.switch_turn())
        .keys(&[Char('t')]).menu(Group::Study),
    row(["Play from here", "从此对局"], &[Setup], |app| app.session.play_setup())
        .keys(&[Char('p')]).menu(Group::Study),
    row(["Add as a variation", "添加为变化"], &[Setup], |app| app.session.study_setup())
        .keys(&[Char('s')]).menu(Group::Study),
    row(["Add to the file", "添加为文件里的一局"], &[Setup], |app| app.session.add_position())
        .keys(&[Char('a')]).menu(Group::Study),

    // Puzzles.
    row(["Show the solution", "看答案"], PUZZLES, |app| app.session.show_solution())
        .keys(&[Char('x')]).words(&["solution", "答案"]).menu(Group::Learn),
    row(["Start the puzzle again", "重做本题"], PUZZLES, |app| app.session.restart_puzzle())
        .words(&["rematch", "再来"]).menu(Group::Learn),
    row(["Next puzzle", "下一题"], PUZZLES, |app| app.session.next_puzzle())
        .keys(&[Char(')')]).words(&["next", "下一题"]).menu(Group::Learn),
    row(["Previous puzzle", "上一题"], PUZZLES, |app| app.session.previous_puzzle())
        .keys(&[Char('(')]).menu(Group::Learn),
    row(["All puzzles", "题目列表"], PUZZLES, App::list_puzzles)
        .keys(&[Char('/')]).menu(Group::Learn),
    UserCommand::new(["Turn to another puzzle", "切换到第 N 题"], PUZZLES,
        Run::Number(|app, number| app.session.turn_to_puzzle(number - 1)))
        .words(&["puzzle", "题目"]),
    row(["Back to the game", "回到对局"], PUZZLES, leave_puzzles)
        .words(&["return", "返回"]).menu(Group::Learn),

    // The computer as a coach.
    row(["Review the game", "复盘本局"], GAME, |app| app.session.toggle_review())
        .keys(&[Char('g')]).menu(Group::Learn).enabled(Session::can_review),
    row(["Review the game", "复盘本局"], GAME, |app| app.session.ask_for_review())
        .words(&["review", "复盘"]),
    row(["Last, next mistake", "上个、下个失误"], GAME, |app| app.session.go_to_mistake(false))
        .keys(&[Char('(')]),
    row(["Last, next mistake", "上个、下个失误"], GAME, |app| app.session.go_to_mistake(true))
        .keys(&[Char(')')]),
    row(["Retry my mistakes", "重下我的失误"], GAME, |app| app.session.retry_mistakes())
        .keys(&[Char('d')]).words(&["retry", "重下"]).menu(Group::Learn)
        .enabled(|session| session.reviewed().is_some()),
    row(["Analysis on or off", "开关分析"], BOARD, |app| app.session.toggle_analysis())
        .keys(&[Char('i')]).menu(Group::Learn),
    row(["Show the best line", "预览最佳变化"], BOARD, App::preview_next)
        .keys(&[Char('f')]).menu(Group::Learn).enabled(|session| !session.suggestions().is_empty()),
    row(["Lessons for beginners", "入门课程"], RECORD, |app| app.session.begin_lessons(None, true))
        .keys(&[F(2)]).words(&["learn", "学习"]).menu(Group::Learn),
    UserCommand::new(["Turn to a lesson", "切换到第 N 课"], RECORD,
        Run::Number(|app, number| app.session.begin_lessons(Some(number), true)))
        .words(&["lesson", "课程"]),
    row(["What the terms mean", "术语解释"], NO_DIALOG, |app| app.show(Overlay::Glossary(0)))
        .words(&["terms", "术语"]).menu(Group::Learn),
    row(["Solve puzzles", "做题"], RECORD, |app| app.session.begin_puzzles(puzzle::built_in(), true))
        .words(&["puzzles", "做题"]).menu(Group::Learn),

    // The screen.
    row(["Move numbers", "显示手数"], ALWAYS, |app| toggle(&mut app.shows_numbers))
        .keys(&[Char('#')]).menu(Group::View),
    row(["Threes and fours", "标出活三和四"], ALWAYS, |app| toggle(&mut app.shows_threats))
        .keys(&[Char('v')]).menu(Group::View),
    row(["Large or small board", "放大或缩小棋盘"], ALWAYS, |app| toggle(&mut app.is_zoomed))
        .keys(&[Char('z')]).menu(Group::View),
    row(["Captions on saved pictures", "保存的图片带说明"], NO_DIALOG, App::toggle_captions)
        .words(&["captions", "图注"]).menu(Group::View),
    row(["Menu", "菜单"], NO_DIALOG, App::open_menu)
        .keys(&[Char('m'), Tab]),
    row(["Redraw, suspend", "重绘、挂起"], ALWAYS, |app| app.request(TerminalRequest::Redraw))
        .control('l').key_names("Ctrl-L  -Z", "Ctrl-L  -Z"),
    row(["Redraw, suspend", "重绘、挂起"], ALWAYS, |app| app.request(TerminalRequest::Suspend))
        .control('z').key_names("Ctrl-L  -Z", "Ctrl-L  -Z"),
    row(["Language: Chinese", "语言：English"], NO_DIALOG, |app| app.session.switch_language())
        .on_every_page(),
    row(["Help", "帮助"], ALWAYS, |app| app.show(Overlay::Help))
        .keys(&[Char('?'), F(1)]).words(&["help", "?", "帮助"]).on_every_page(),
    row(["Quit", "退出"], ALWAYS, |app| app.session.quit())
        .keys(&[Char('q')]).control('c').words(&["quit", "exit", "q", "退出"]).on_every_page(),
];

fn has_explorer(session: &Session) -> bool {
    session.explorer().is_some()
}

fn leave_puzzles(app: &mut App) -> Handled {
    app.session.leave_puzzles();
    Ok(())
}

fn toggle(flag: &mut bool) -> Handled {
    *flag ^= true;
    Ok(())
}
