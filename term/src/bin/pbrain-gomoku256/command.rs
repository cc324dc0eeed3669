//! The lines that a manager sends.

use std::error::Error;

/// The text of an `ERROR` reply.
pub(crate) type Refusal = Box<dyn Error>;

/// A line split into its keyword and the rest.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// In upper case.
    pub(crate) keyword: String,
    pub(crate) argument: String,
}

impl Command {
    pub(crate) fn parse(line: &str) -> Self {
        let (keyword, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Self { keyword: keyword.to_ascii_uppercase(), argument: argument.trim().to_owned() }
    }

    /// What follows this line. Some of these commands are only read past.
    pub(crate) fn sequel(&self) -> Sequel {
        match self.keyword.as_str() {
            "YXEDITTEXTDATABASE" if ends_list(&self.argument) => Sequel::Nothing,
            "BOARD"
            | "SWAP2BOARD"
            | "YXBOARD"
            | "YXBLOCK"
            | "YXBLOCKUNDO"
            | "YXBLOCKPATH"
            | "YXBLOCKPATHUNDO"
            | "YXCLEARBESTMOVEDATABASE"
            | "YXDELETEDATABASEALL"
            | "YXDELETEDATABASEONE"
            | "YXEDITLABELDATABASE"
            | "YXEDITTEXTDATABASE"
            | "YXEDITTVDDATABASE"
            | "YXSETBESTMOVEDATABASE"
            | "YXSOOSORVSTEP2"
            | "YXSOOSORVSTEP3"
            | "YXSOOSORVSTEP4"
            | "YXSOOSORVSTEP5"
            | "YXSOOSORVSTEP6" => Sequel::List,
            query if is_database_query(query) => Sequel::List,
            "YXDBMERGE" | "YXDBSPLIT" | "YXDBTOLIB" | "YXDBTOPOS" | "YXDBTOTXT"
            | "YXDBTOTXTALL" | "YXHASHDUMP" | "YXHASHLOAD" | "YXLIBTODB" | "YXSETDATABASE"
            | "YXTXTTODB"
                if self.argument.is_empty() =>
            {
                Sequel::Path
            }
            _ => Sequel::Nothing,
        }
    }
}

/// The lines that belong to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    Nothing,
    /// One line, with a file's name.
    Path,
    /// Lines up to `DONE`.
    List,
}

/// Yixin-Board breaks no line after a quoted comment.
pub(crate) fn ends_list(line: &str) -> bool {
    line.rsplit('"').next().is_some_and(|end| end.eq_ignore_ascii_case("DONE"))
}

pub(crate) fn is_database_query(keyword: &str) -> bool {
    keyword.starts_with("YXQUERYDATABASE")
}

/// Exactly `N` whole numbers with commas between them.
pub(crate) fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
