//! `pbrain-gomoku256`, driven through pipes as a tournament manager drives it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use gomoku256_core::engine::{Engine, Level, Progress, Slot};
use gomoku256_core::{Game, Rule, Size};

fn pbrain(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku256"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Every line printed, by a run that has to end well.
fn transcript(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = pbrain(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// A run whose input stays open.
struct Live {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Live {
    fn new(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Sends commands that `;` separates.
    fn send(&mut self, commands: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", commands.replace(';', "\n")).unwrap();
        self
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&str) -> bool) -> String {
        self.lines.by_ref().map(Result::unwrap).find(|line| is_wanted(line)).unwrap()
    }

    /// The next line that is neither `OK` nor a `MESSAGE`.
    fn reply(&mut self) -> String {
        self.wait_for(|line| line != "OK" && !line.starts_with("MESSAGE"))
    }

    fn end(&mut self) {
        assert!(self.send("END").child.wait().unwrap().success());
    }
}

fn is_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().and(y.parse::<u8>()).is_ok())
}

const HOUR: &str = "INFO timeout_turn 3600000";
const QUICK: &[&str] = &["--nodes", "2000", "--table", "65536", "--seed", "1"];

/// The replies to commands that `;` separates, without the `MESSAGE` lines.
fn replies(commands: &str) -> Vec<String> {
    let mut lines = transcript(QUICK, commands.replace(';', "\r\n"));
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

/// The first word of each reply, and `move` for a move.
fn kinds(commands: &str) -> String {
    let kind = |line: &String| match line.split(' ').next().unwrap() {
        word if word.starts_with(|c: char| c.is_ascii_digit()) => "move".to_owned(),
        word => word.to_owned(),
    };
    replies(commands).iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_names_itself_and_says_nothing_after_end() {
    let about = format!(r#"name="gomoku256", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(replies("\u{feff}about;;  Start 15 ;end;ABOUT"), [&about, "OK"]);
    assert_eq!(kinds("START 15;BOARD;1,1,1;END;DONE"), "OK");
}

#[test]
fn a_move_follows_a_message_about_the_search() {
    let lines = transcript(QUICK, "START 15\nTURN 7,7\n");
    let labels: Vec<_> = lines[1].split(' ').skip(1).step_by(2).collect();
    assert!(lines[1].starts_with("MESSAGE "));
    assert_eq!(labels, ["depth", "score", "nodes", "time"]);
    assert_eq!(lines.len(), 3);
}

#[test]
fn it_takes_a_five_and_blocks_one() {
    let own = "0,0,1;1,0,1;2,0,1;3,0,1";
    let other = "15,15,2;15,14,2;15,13,2;15,12,2";
    assert_eq!(replies(&format!("START 16;BOARD;{own};{other};DONE")), ["OK", "4,0"]);
    assert_eq!(replies(&format!("START 16;BOARD;{other};1,1,1;DONE")), ["OK", "15,11"]);
}

#[test]
fn the_rule_decides_whether_six_wins() {
    let six = "0,0,1;1,0,1;2,0,1;4,0,1;5,0,1";
    let four = "0,9,2;1,9,2;2,9,2;3,9,2;9,5,2";
    let reply = |rule, extra| {
        replies(&format!("INFO rule {rule};START 15;BOARD;{six};{four};{extra};DONE"))
    };
    assert_eq!(reply(0, ""), ["OK", "3,0"]);
    assert_eq!(reply(1, ""), ["OK", "4,9"]);
    assert_eq!(reply(4, ""), ["OK", "4,9"], "as Black");
    assert_eq!(reply(4, "12,12,2"), ["OK", "3,0"], "as White");
}

#[test]
fn what_it_cannot_play_is_an_error_and_it_goes_on() {
    assert_eq!(replies("START 20"), ["ERROR the board size must be from 5 to 16"]);
    assert_eq!(kinds("BEGIN;RESTART;START 15;START 4;BEGIN"), "ERROR ERROR OK ERROR ERROR");
    assert_eq!(kinds("RECTSTART 15,10;RECTSTART 20,20;RECTSTART 9,9;BEGIN"), "ERROR ERROR OK move");
    for rule in ["2", "8", "9", "-1", "256", "caro"] {
        let commands = format!("INFO rule {rule};START 15;TURN 7,7;INFO rule 1;TURN 7,7");
        assert_eq!(kinds(&commands), "OK ERROR move", "{rule}");
    }
    assert_eq!(kinds("PLAY 1,1;INFO colour blue;INFO;START 15"), "UNKNOWN OK");
}

#[test]
fn a_bad_point_gets_one_error() {
    for point in ["15,0", "0,15", "-1,3", "7", "7,7,7,7", "a,b", "99999999999999999999,1", ""] {
        let commands = format!("START 15;TURN {point};BOARD;{point},1;3,3,2;DONE;TAKEBACK {point}");
        assert_eq!(kinds(&commands), "OK ERROR ERROR ERROR", "{point}");
    }
    assert_eq!(kinds("START 15;BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,3;DONE"), "OK ERROR ERROR");
}

#[test]
fn takeback_restart_and_board_free_a_point() {
    assert_eq!(kinds("START 15;TURN 0,0;TURN 0,0"), "OK move ERROR");
    assert_eq!(
        kinds("START 15;TURN 0,0;TAKEBACK 0,0;TAKEBACK 0,0;TURN 0,0"),
        "OK move OK ERROR move"
    );
    assert_eq!(kinds("START 15;TURN 0,0;RESTART;TURN 0,0"), "OK move OK move");
    assert_eq!(kinds("START 15;TURN 0,0;BOARD;7,7,2;DONE;TURN 0,0"), "OK move move move");
}

#[test]
fn a_full_board_is_an_error() {
    let stone = |n| format!("{},{},{};", n % 5, n / 5, 1 + (n % 5 / 2 + n / 5) % 2);
    let stones: String = (0..25).map(stone).collect();
    assert_eq!(replies(&format!("START 5;BOARD;{stones}DONE"))[1], "ERROR no legal point is left");
}

#[test]
fn each_of_the_managers_limits_ends_a_search() {
    for limit in
        ["timeout_turn 0", "timeout_match 500", "time_left -20", "max_node 99", "max_depth 2"]
    {
        let mut live = Live::new(pbrain(&[]));
        live.send(&format!(
            "INFO max_memory 6000000;{HOUR};START 15;INFO {limit};TURN 7,7;TURN 0,0"
        ));
        assert!(is_move(&live.reply()) && is_move(&live.reply()), "{limit}");
        live.end();
    }
}

#[test]
fn it_hears_the_end_a_closed_pipe_and_yxstop_while_it_thinks() {
    for last in ["END\n", ""] {
        let lines = transcript(&["--threads", "2"], format!("{HOUR}\nSTART 15\nTURN 7,7\n{last}"));
        assert!(is_move(&lines[2]), "{lines:?}");
    }
    let mut live = Live::new(pbrain(&[]));
    live.send(&format!("{HOUR};INFO thread_num 2;yxstop;INFO show_detail 1;START 15;TURN 7,7"));
    live.wait_for(|line| line.starts_with("MESSAGE depth 5 nodes"));
    assert!(is_move(&live.send("yxstop").reply()));
    live.end();
}

#[test]
fn pondering_gives_way_to_the_next_command() {
    let mut live = Live::new(pbrain(&["--nodes", "500"]));
    assert!(is_move(&live.send("INFO pondering 1;START 15;TURN 7,7").reply()));
    assert!(is_move(&live.send("TURN 0,0").reply()));
    live.end();
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_cannot_be_had_is_made_smaller() {
    let script =
        r#"ulimit -v 150000; printf 'START 15\nTURN 7,7\n' | "$0" --nodes 99 --table 1000000000"#;
    let program = env!("CARGO_BIN_EXE_pbrain-gomoku256");
    let output = Command::new("sh").args(["-c", script, program]).output().unwrap();
    assert!(is_move(String::from_utf8_lossy(&output.stdout).lines().last().unwrap()), "{output:?}");
}

#[test]
fn swap2_lays_three_stones_or_takes_the_better_colour() {
    let reply = |stones: &str| {
        replies(&format!("INFO rule 1;START 15;SWAP2BOARD;{stones};DONE"))[1].clone()
    };
    assert_eq!(reply("").split(' ').filter(|point| is_move(point)).count(), 3);
    assert_eq!(reply("7,7;0,0;8,7"), "SWAP");
    assert_eq!(reply("7,7,1;0,0,2;8,7,1;14,0,2;8,8,1"), "SWAP");
    assert!(is_move(&reply("0,0;7,7;14,14")) && is_move(&reply("0,0;7,7;14,14;8,7;0,14")));
    for refused in ["7,7", "7,7;7,7;8,8", "7,7;8,8;15,0"] {
        assert!(reply(refused).starts_with("ERROR"), "{refused}");
    }
}

#[test]
fn swap2_adds_two_stones_to_a_position_that_is_too_close_to_call() {
    let last = |seed: u32, commands: &str| {
        let arguments = ["--nodes", "60000", "--level", "4", "--seed", &seed.to_string()];
        transcript(&arguments, format!("START 15;{commands}").replace(';', "\n"))[1..].join(";")
    };
    let answers = (0..8).map(|seed| {
        let three = last(seed, "SWAP2BOARD;DONE").replace(' ', ";");
        (seed, last(seed, &format!("SWAP2BOARD;{three};DONE")), three)
    });
    let adds_two = |answer: &str| answer.split(' ').map(is_move).eq([true; 2]);
    let (seed, two, three) = answers.into_iter().find(|(_, answer, _)| adds_two(answer)).unwrap();
    let five = format!("{three};{}", two.replace(' ', ";"));
    assert!(!last(seed, &format!("SWAP2BOARD;{five};DONE")).contains("ERROR"));

    let owned = three.split(';').zip([2, 1, 2]).map(|(point, owner)| format!("{point},{owner};"));
    let shown = last(seed, &format!("yxboard;{}done;yxswap2step2", String::from_iter(owned)));
    let (fourth, fifth) = two.split_once(' ').unwrap();
    let expected = format!("MESSAGE SWAP2 MOVE4 {fourth};MESSAGE SWAP2 MOVE5 {fifth}");
    assert_eq!(shown, expected.replace(',', " "));
}

#[test]
fn it_speaks_to_yixin_board() {
    let said = |commands: &str| {
        let start = "info show_detail 1;yxshowinfo;START 15 15;INFO rule 2;INFO max_node -1";
        let lines = transcript(QUICK, format!("{start};{commands}").replace(';', "\n"));
        assert!(lines[0].starts_with("MESSAGE INFO MAX_THREAD_NUM ") && lines[2] == "OK");
        lines[3..].to_vec()
    };
    let double_three = "yxboard;7,5,1;0,0,2;7,6,1;0,2,2;5,7,1;0,4,2;6,7,1;0,14,2;done";
    assert_eq!(
        said(&format!("yxshowforbid;{double_three};yxshowforbid")),
        ["FORBID .", "FORBID 0707."]
    );

    let best = said("yxhashclear;yxboard;7,7,2;done;yxnbest 3");
    let [.., live, _, line, first, _, third, point] = &best[..] else { panic!("{best:?}") };
    assert_eq!(*live, format!("MESSAGE REALTIME BEST {point}"));
    assert!(first.ends_with(line.strip_prefix("MESSAGE REALTIME PV").unwrap()));
    assert!(first.starts_with("MESSAGE 1. ") && third.starts_with("MESSAGE 3. "));
    // The top row is the 15th, and its fifth point is on the e line.
    let five = said("yxboard;0,0,1;9,0,2;0,1,1;9,2,2;0,2,1;9,4,2;0,3,1;9,6,2;done;yxnbest 1");
    assert_eq!(five[five.len() - 2..], ["MESSAGE 1. win in 1  e15", "0,4"]);

    let barred = "yxblock;7,7;done";
    assert_ne!(said(&format!("{barred};begin")).last().unwrap(), "7,7");
    for freed in ["yxblockreset", "yxblockundo;7,7;done"] {
        assert_eq!(said(&format!("{barred};{freed};begin")).last().unwrap(), "7,7");
    }
    assert!(said("yxswap2step1")[2].starts_with("MESSAGE SWAP2 MOVE3 "));
    assert_eq!(said("yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(said("yxblockpath;1,1;done;yxqueryDatabaseAll;1,1;done"), ["UNKNOWN command"]);
    assert!(is_move(said("yxboard;7,7,2;done;yxsearchdefend").last().unwrap()));
}

#[test]
fn a_database_query_gets_no_reply_and_any_other_use_of_it_one() {
    assert_eq!(kinds("START 15;yxquerydatabaseallt;7,7;7,8;done;yxquerydatabasetext;done"), "OK");
    for command in [
        "yxsetdatabase;my games.db",
        r#"yxedittextdatabase "a"7,7;7,8;done"#,
        r#"yxedittextdatabase "a"done"#,
        r#"yxedittextdatabase "two;lines"done"#,
    ] {
        assert_eq!(kinds(&format!("{command};START 15")), "UNKNOWN OK");
    }
}

#[test]
fn balancing_lays_one_stone_or_two_that_leave_the_score_asked_for() {
    let score_left = |stones: &str, command: &str, seed| {
        let commands = format!("START 15;yxboard;{stones};done;{command}").replace(';', "\n");
        let reply = transcript(&["--nodes", "100000000", "--seed", seed], commands).pop().unwrap();
        assert_eq!(reply.split(' ').count(), if command.contains("two") { 2 } else { 1 });
        let mut game = Game::new(Size::new(15).unwrap(), Rule::Freestyle);
        for stone in stones.split(';').chain(reply.split(' ')) {
            let xy = Vec::from_iter(stone.split(',').map(|number| number.parse::<u8>().unwrap()));
            game.play(game.position().size().point(xy[0], 14 - xy[1]).unwrap()).unwrap();
        }
        let mut last = Progress::default();
        let table = &mut vec![Slot::EMPTY; 1 << 16];
        Engine::new(table, 1).choose(game.position(), game.rule(), Level::Max, |progress| {
            last = *progress;
            if last.nodes < 30_000 { Continue(()) } else { Break(()) }
        });
        last.score
    };
    for (stones, command, wanted) in [
        ("7,7,1;8,7,2", "yxbalanceone 0", -200..200),
        // The score is then White's.
        ("7,7,1;8,7,2", "yxbalanceone -500", 250..750),
        ("7,7,2;8,7,1;7,8,2", "yxbalancetwo", -200..200),
    ] {
        // A deeper search now and then overturns any one score, so the median is judged.
        let mut scores = ["1", "2", "3"].map(|seed| score_left(stones, command, seed));
        scores.sort_unstable();
        assert!(wanted.contains(&scores[1]), "{command} leaves {scores:?}");
    }
    assert_eq!(
        kinds("yxbalanceone 0;START 5;yxbalancetwo x;yxbalancetwo 0"),
        "ERROR OK ERROR move"
    );
}

#[test]
fn two_of_them_play_a_legal_game_that_a_seed_repeats() {
    let play = |rule, mask| {
        let size = Size::new(9).unwrap();
        let mut players = [0, 1].map(|_| Live::new(pbrain(QUICK)));
        for player in &mut players {
            player.send(&format!("START 9;INFO rule {mask}"));
        }
        let (mut game, mut command) = (Game::new(size, rule), "BEGIN".to_owned());
        while game.outcome().is_none() {
            let reply = players[game.moves().len() % 2].send(&command).reply();
            let (x, y) = reply.split_once(',').expect(&reply);
            game.play(size.point(x.parse().unwrap(), 8 - y.parse::<u8>().unwrap()).unwrap())
                .unwrap();
            command = format!("TURN {reply}");
        }
        players.iter_mut().for_each(Live::end);
        game
    };
    for (rule, mask) in [(Rule::Freestyle, 0), (Rule::Standard, 1), (Rule::Renju, 4)] {
        assert_eq!(play(rule, mask), play(rule, mask));
    }
}

#[test]
fn no_input_crashes_it() {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut input = vec![b'x'; 1 << 20];
    for _ in 0..4000 {
        let [x, y] = [0; 2].map(|_| rng.i8(-1..9));
        let number = rng.choice(["0", "1", "4", "-7", "18446744073709551616", "1e9", ""]).unwrap();
        let key = rng.choice([
            "rule",
            "timeout_turn",
            "timeout_match",
            "time_left",
            "max_memory",
            "max_depth",
            "time_increment",
            "thread_num",
        ]);
        let stones = (0..64).filter_map(|n| {
            let owner = rng.choice([1, 1, 2, 0]).filter(|&owner| owner != 0)?;
            Some(format!("{},{},{owner}\n", n % 8, n / 8))
        });
        let board = format!("BOARD\n{}DONE", stones.collect::<String>());
        input.push(b'\n');
        input.extend(match rng.u8(..16) {
            0 => format!("START {}", rng.u8(4..18)).into_bytes(),
            1 => board.into_bytes(),
            2 => format!("TAKEBACK {x},{y}").into_bytes(),
            3 => rng
                .choice([
                    "BEGIN",
                    "RESTART",
                    "DONE",
                    "INFO rule 4",
                    "yxnbest 2",
                    "yxshowforbid",
                    "yxswap2step2",
                    "yxstop",
                ])
                .unwrap()
                .into(),
            4..7 => format!("INFO {} {number}", key.unwrap()).into_bytes(),
            7..9 => (0..rng.u8(..)).map(|_| rng.u8(..)).collect(),
            _ => format!("TURN {x},{y}").into_bytes(),
        });
    }
    input.extend(b"\nABOUT");
    let lines = transcript(&["--nodes", "200", "--table", "1000"], input);
    assert!(lines.iter().filter(|line| line.starts_with("MESSAGE")).count() > 100);
    assert!(lines.last().unwrap().starts_with("name="));
}

#[test]
fn a_manager_that_stops_listening_ends_it_quietly() {
    let mut child = pbrain(QUICK).spawn().unwrap();
    drop(child.stdout.take());
    writeln!(child.stdin.as_ref().unwrap(), "ABOUT").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_bench_repeats_its_nodes_and_reports_a_speed() {
    let [first, second] = [(); 2].map(|()| transcript(&["bench", "--depth", "4"], ""));
    let [set, positions @ .., total, speed] = &first[..] else { panic!("{first:?}") };
    assert_eq!(*set, format!("Instruction set: {}", gomoku256_core::engine::instruction_set()));
    let nodes =
        |line: &String| line.split_whitespace().nth_back(1).unwrap().parse::<u64>().unwrap();
    assert_eq!(*total, format!("Nodes: {}", positions.iter().map(nodes).sum::<u64>()));
    assert!(speed.strip_prefix("Nodes a second: ").unwrap().parse::<u64>().unwrap() > 0);
    assert_eq!(first[..first.len() - 1], second[..second.len() - 1]);
}
