//! The table holds together.

use super::*;

#[test]
fn no_key_or_word_has_two_meanings_in_a_scope() {
    for (index, first) in COMMANDS.iter().enumerate() {
        let meets = |other: &&UserCommand| other.scopes.iter().any(|s| first.scopes.contains(s));
        for second in COMMANDS[..index].iter().filter(meets) {
            let shares = first.keys.iter().any(|key| second.keys.contains(key))
                || first.words.iter().any(|word| second.words.contains(word))
                || first.control.is_some() && first.control == second.control;
            assert!(!shares, "{:?} and {:?}", first.label, second.label);
        }
    }
}

#[test]
fn every_command_can_be_reached_and_speaks_both_languages() {
    for command in COMMANDS {
        let (label @ [english, chinese], words) = (command.label, command.words);
        assert!(english.is_ascii() && !chinese.is_ascii(), "{label:?}");
        assert!(words.is_empty() || words[0].is_ascii() && !words.concat().is_ascii(), "{label:?}");
        let needs_no_word = command.key_name().is_some() || command.menu != Listing::Nowhere;
        match command.run {
            Run::Plain(_) => assert!(needs_no_word || !words.is_empty(), "{label:?}"),
            Run::Number(_) | Run::Text(..) => assert!(!needs_no_word && !words.is_empty()),
        }
    }
}

#[test]
fn the_manual_names_every_typed_word() {
    let pages = ["playing", "learning"].map(|page| {
        std::fs::read_to_string(format!("{}/../docs/{page}.md", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    });
    for word in COMMANDS.iter().filter_map(|command| command.words.first()) {
        assert!(pages.concat().contains(&format!("`{word}")), "{word}");
    }
}
